import { isObject, parseJson } from '../core/json.ts';
import { Failure } from '../core/problem.ts';
import type { KnownValue } from '../core/raw.ts';
import type { Env, OAuthOptions } from '../core/target.ts';
import { parseUrl } from './endpoint.ts';
import { Outage } from './faults.ts';
import type { Http } from './http.ts';
import type { Received } from './receive.ts';
import { retryDelay } from './retry.ts';
import { fill, keyIn } from './variables.ts';

interface Token {
  value: string;
  renewAt: number;
}

/** Access tokens by the client-credentials grant (RFC 6749, section 4.4), renewed before they expire. */
export class TokenSource {
  private readonly url: string;
  private readonly client: { client_id: string; client_secret: string };
  private readonly grant: Record<string, string>;
  private readonly http: Http;
  private readonly learn: (known: KnownValue) => void;
  private token: Token | undefined;
  private pending: Promise<Token> | undefined;

  constructor(options: OAuthOptions, env: Env, http: Http, learn: (known: KnownValue) => void) {
    const { scope, audience, client_secret_env: secretName } = options;
    this.url = parseUrl(fill(options.token_url, env, 'oauth', 'missing_env'), 'oauth.token_url').href;
    this.client = {
      client_id: fill(options.client_id, env, 'oauth', 'missing_env'),
      client_secret: keyIn(secretName, env, 'oauth'),
    };
    this.grant = { grant_type: 'client_credentials', ...(scope && { scope }), ...(audience && { audience }) };
    this.http = http;
    this.learn = learn;
    learn({ label: secretName, value: this.client.client_secret, origin: 'auth' });
  }

  async current(): Promise<string> {
    if (this.token && Date.now() < this.token.renewAt) return this.token.value;
    this.pending ??= this.fetchToken().finally(() => (this.pending = undefined));
    this.token = await this.pending;
    return this.token.value;
  }

  /** For a token that the agent refused. */
  discard(value: string): void {
    if (this.token?.value === value) this.token = undefined;
  }

  private async fetchToken(): Promise<Token> {
    const { client_id, client_secret } = this.client;
    const basic = Buffer.from(
      `${encodeURIComponent(client_id)}:${encodeURIComponent(client_secret)}`,
    ).toString('base64');
    let response = await this.post(this.grant, { authorization: `Basic ${basic}` });
    // Some servers take the client's credentials only in the body.
    if (response.status === 400 || response.status === 401)
      response = await this.post({ ...this.grant, ...this.client });
    const body = parseJson(response.text);
    if (
      response.status !== 200 ||
      !isObject(body) ||
      typeof body.access_token !== 'string' ||
      !body.access_token
    ) {
      throw refusal(response);
    }
    this.learn({ label: 'oauth-token', value: body.access_token, origin: 'auth' });
    const lifetime = Number(body.expires_in) > 0 ? Number(body.expires_in) * 1000 : Infinity;
    return { value: body.access_token, renewAt: Date.now() + lifetime * 0.8 };
  }

  private post(form: Record<string, string>, headers: Record<string, string> = {}): Promise<Received> {
    return this.http.request({
      url: this.url,
      method: 'POST',
      headers: {
        accept: 'application/json',
        'content-type': 'application/x-www-form-urlencoded',
        ...headers,
      },
      body: form,
    });
  }
}

function refusal(response: Received): Failure {
  const { status, cutOff } = response;
  if (cutOff && cutOff.reason !== 'transport_error' && cutOff.reason !== 'timeout')
    return Failure.from(cutOff);
  const Kind = retryDelay(response, 0) === undefined ? Failure : Outage;
  return new Kind(
    'auth_failed',
    `The OAuth token endpoint ${cutOff ? 'did not answer' : `gave no token (HTTP ${status})`}.`,
    'Check token_url, client_id, the client secret and scope under oauth.',
  );
}
