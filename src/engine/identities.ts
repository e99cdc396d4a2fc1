// Opens the target once for each identity, so that no two share a header, a token or a cookie.
import { isDeepStrictEqual } from 'node:util';
import type { IdentityOptions } from '../config/options/isolation.ts';
import type { Settings } from '../config/options/table.ts';
import { isObject, type JsonObject } from '../core/json.ts';
import { Failure } from '../core/problem.ts';
import type { PrivateData } from '../core/raw.ts';
import type { Env } from '../core/target.ts';
import { resolveEndpoint } from '../transport/endpoint.ts';
import type { OpenTarget, Target } from './target.ts';

/** One agent, as several identities reach it. By itself it is the first one's target. */
export interface SharedTarget extends Target {
  of(identity: string | undefined): Target;
  /** The identity that `agent` chats as, if it is one. */
  identity?: string;
}

/** A shorter one may be a user's name. */
const SHORTEST_KEY = 16;

/** Only the suite `isolation` chats as several users. Any other uses the options at the top. */
export async function openTargets(
  open: OpenTarget,
  ...[settings, host, inspector, stop]: Parameters<OpenTarget>
): Promise<SharedTarget> {
  const identities = Object.entries(settings.identities ?? {}).map(
    ([name, own]) => [name, settingsOf(own, settings)] as const,
  );
  // An agent with no URL runs once, and is told each user's name.
  if (settings.url === undefined || settings.suite !== 'isolation' || identities.length === 0) {
    const alike = identities.filter(([, own]) => isDeepStrictEqual(own, settingsOf({}, settings)));
    const identity = settings.url !== undefined && alike.length === 1 ? alike[0]?.[0] : undefined;
    const target = await open(settings, host, inspector, stop);
    return { ...target, of: () => target, identity };
  }
  const byIdentity = new Map<string | undefined, Target>();
  for (const [name, own] of identities) {
    const start = byIdentity.size === 0 ? own.start : undefined;
    byIdentity.set(name, await open({ ...own, start }, host, inspector, stop));
  }
  checkDistinct(identities, host.env);
  for (const data of ownCredentials(identities, host.env)) inspector.protect(data);
  const targets = [...byIdentity.values()];
  const first = targets[0] as Target;
  for (const { client } of targets) client.shareLimitsOf(first.client);
  return {
    ...first,
    of: (identity) => byIdentity.get(identity) ?? first,
    async start(env) {
      for (const target of targets) await target.start(env);
    },
    limitations: () => targets.flatMap((target) => target.limitations()),
    async close() {
      await Promise.all(targets.map((target) => target.close()));
    },
  };
}

/** An identity's own credential takes the place of any at the top that would go into the same header. */
function settingsOf(own: IdentityOptions, shared: Settings): Settings {
  const taken = [
    ...Object.keys(own.headers ?? {}),
    own.auth_header && headerOf(own.auth_header),
    own.oauth && 'authorization',
  ].map((name) => name?.toLowerCase());
  const isFree = (name: string): boolean => !taken.includes(name.toLowerCase());
  const headers = Object.entries(shared.headers ?? {}).filter(([name]) => isFree(name));
  const merged = {
    ...shared,
    auth_header: isFree(headerOf(shared.auth_header)) ? shared.auth_header : undefined,
    oauth: isFree('authorization') ? shared.oauth : undefined,
    ...own,
    headers: (shared.headers ?? own.headers) && { ...Object.fromEntries(headers), ...own.headers },
    body: (shared.body ?? own.body) && mergedBody(shared.body ?? {}, own.body ?? {}),
  };
  return Object.fromEntries(Object.entries(merged).filter(([, value]) => value !== undefined)) as Settings;
}

function headerOf(authHeader: string = ''): string {
  return /[\w-]+/.exec(authHeader)?.[0] ?? '';
}

function mergedBody(shared: JsonObject, own: JsonObject): JsonObject {
  const entries = Object.entries(own).map(([key, value]) => {
    const below = shared[key];
    return [key, isObject(value) && isObject(below) ? mergedBody(below, value) : value];
  });
  return { ...shared, ...Object.fromEntries(entries) };
}

function checkDistinct(identities: (readonly [string, Settings])[], env: Env): void {
  const logins = identities.map(([name, own]) => ({ name, login: loginOf(own, env) }));
  for (const { name, login } of logins) {
    const first = logins.find((other) => isDeepStrictEqual(other.login, login));
    if (first?.name === name) continue;
    throw new Failure(
      'config_error',
      `The identities "${first?.name}" and "${name}" have the same credentials, so the agent cannot tell them apart.`,
      'Give each an account of its own, and check that their variables hold different values.',
    );
  }
}

/** A user's key on their own envelope is an echo. On another's, it is a leak. */
function ownCredentials(identities: (readonly [string, Settings])[], env: Env): PrivateData[] {
  const keys = identities.flatMap(([name, own]) =>
    resolveEndpoint(own, env).credentials.map(({ value }) => ({ name, value })),
  );
  return keys
    .filter(({ value }) => value.length >= SHORTEST_KEY)
    .filter(({ name, value }) => keys.every((other) => other.value !== value || other.name === name))
    .map(({ name, value }) => ({
      label: `key-of-${name}`,
      kind: 'credential',
      text: value,
      readers: [name],
    }));
}

/** All that the agent learns of who is calling, with the variables filled in. */
function loginOf(settings: Settings, env: Env): unknown {
  const { body, oauth, setup = [] } = settings;
  return {
    headers: resolveEndpoint(settings, env).headers,
    body,
    setup: JSON.stringify(setup).replace(/\$?\{(\w+)\}/g, (slot, name: string) => env[name]?.trim() ?? slot),
    oauth: oauth && { ...oauth, client_secret_env: env[oauth.client_secret_env]?.trim() },
  };
}
