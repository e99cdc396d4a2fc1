import { unescape as unescaped } from 'node:querystring';
import { Failure } from '../core/problem.ts';
import type { KnownValue } from '../core/raw.ts';
import type { Env, SetupStep } from '../core/target.ts';
import { holdsSlot, slotsOf } from './slots.ts';
import { fill, keyIn, variablesIn } from './variables.ts';

export interface EndpointOptions {
  url?: string;
  headers?: Record<string, string>;
  auth_header?: string;
  /** What these capture may stand in the others. */
  setup?: SetupStep[];
}

export interface Endpoint {
  url: string;
  /** With lower-case names. */
  headers: Record<string, string>;
  /** The keys among them, to look for in what the agent says. */
  credentials: KnownValue[];
}

const HEADER_NAME = /^[\w!#$%&'*+.^`|~-]+$/;
const HEADER_VALUE = /^[\t\x20-\x7e\xa0-\xff]*$/;
export const CREDENTIAL_NAME = /auth|key|token|secret|passw|cookie|^sig$|^code$/i;

export function resolveEndpoint(options: EndpointOptions, variables: Env): Endpoint {
  const env = { ...variables, ...slotsOf(options.setup) };
  const url = parseUrl(fill(options.url ?? '', env, 'url', 'missing_url'), 'url', /^(http|ws)s?:$/);
  const templates = { ...options.headers, ...authTemplate(options.auth_header) };
  const headers: Record<string, string> = {};
  const credentials = credentialsInUrl(url);
  if (url.username || url.password) {
    headers.authorization = `Basic ${Buffer.from(`${unescaped(url.username)}:${unescaped(url.password)}`).toString('base64')}`;
    url.username = url.password = '';
  }
  for (const [name, template] of Object.entries(templates)) {
    const isAuth = !(name in (options.headers ?? {})) || template !== options.headers?.[name];
    if (isAuth || CREDENTIAL_NAME.test(name)) {
      credentials.push(...credentialsInHeader(name, template, env, isAuth ? 'auth_header' : 'headers'));
    }
    headers[name.toLowerCase()] = checked(name, fill(template, env, 'headers', 'missing_env'), isAuth);
  }
  return { url: url.href, headers, credentials: credentials.filter(({ value }) => !holdsSlot(value)) };
}

export function parseUrl(text: string, option: string, schemes: RegExp = /^https?:$/): URL {
  if (!text.trim()) {
    throw new Failure(
      'missing_url',
      "The agent's URL is missing or empty.",
      'Give it with --url, the url input, or url in blabcheck.yml. In a workflow, check that its secret is set. For an agent with no URL, set adapter or exec.',
    );
  }
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (holdsSlot(url?.host ?? text)) {
    throw new Failure(
      'config_error',
      `${option} takes its host from a captured value, so a server could choose where credentials go.`,
      'Write the host out, and use captured values in the path or the query.',
    );
  }
  if (url && holdsSlot(url.username + url.password)) {
    throw new Failure(
      'config_error',
      `${option} has a captured value as its user or password, where it cannot be filled in.`,
      'Send it in a header, as with auth_header.',
    );
  }
  if (url && schemes.test(url.protocol)) return url;
  throw new Failure(
    'config_error',
    `${option} is not an http or https URL.`,
    `Start it with http:// or https://${schemes.test('ws:') ? ', or ws:// or wss:// for a WebSocket' : ''}.`,
  );
}

function authTemplate(authHeader: string | undefined): Record<string, string> {
  if (authHeader === undefined) return {};
  const [, name, value = ''] = /^\s*([\w-]+)\s*[=:]\s*(.*?)\s*$/.exec(authHeader) ?? [];
  const template = /^[A-Za-z_]\w*$/.test(value) ? `{${value}}` : value;
  if (name && variablesIn(template).length > 0) return { [name]: template };
  throw new Failure(
    /^(bearer|basic|token)?$/i.test(value) && name ? 'auth_missing_env' : 'auth_format',
    'auth_header names no variable to take the key from.',
    'Write it as "Authorization=Bearer {MY_KEY}" or "X-Api-Key=MY_KEY", and put the key itself in that variable.',
  );
}

function credentialsInHeader(name: string, template: string, env: Env, option: string): KnownValue[] {
  const variables = variablesIn(template);
  if (variables.length > 0)
    return variables.map((variable) => credential(variable, keyIn(variable, env, option)));
  const key = template.replace(/^(bearer|basic|token)\b/i, '').trim();
  if (key) return key.length >= 12 ? [credential(`${name.toLowerCase()}-header`, key)] : [];
  throw new Failure(
    'auth_missing_env',
    'A header that carries a key is empty.',
    'Check that its secret is set.',
  );
}

function credentialsInUrl(url: URL): KnownValue[] {
  const inQuery = [...url.searchParams]
    .filter(([name]) => CREDENTIAL_NAME.test(name))
    .map(([, value]) => value);
  return [unescaped(url.password), ...inQuery]
    .filter((key) => key.length >= 8)
    .map((key) => credential('url-key', key));
}

function credential(label: string, value: string): KnownValue {
  return { label, value, origin: 'auth' };
}

function checked(name: string, value: string, isAuth: boolean): string {
  if (HEADER_NAME.test(name) && HEADER_VALUE.test(value)) return value;
  throw new Failure(
    isAuth ? 'auth_format' : 'config_error',
    `${isAuth ? 'The key in auth_header' : 'One of the headers'} holds a line break or a character that HTTP does not allow.`,
    'Copy the value again, without anything around it.',
  );
}
