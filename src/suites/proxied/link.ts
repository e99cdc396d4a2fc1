// Opens the model proxy, and works out what the app must be given to use it.
import type { Settings } from '../../config/options/table.ts';
import type { ProxyMode } from '../../core/model-proxy.ts';
import { Failure } from '../../core/problem.ts';
import type { KnownValue } from '../../core/raw.ts';
import type { Env } from '../../core/target.ts';
import { ModelProxy } from '../../proxy/server.ts';
import { StandIn } from '../../proxy/stand-in.ts';
import { Upstream } from '../../proxy/upstream.ts';
import { directToLoopback, OTHER_KEYS, proxyVariables, SERVICES } from '../../proxy/variables.ts';
import { canariesFor, nameIn, startsApp, type Canaries } from '../canary-env.ts';

/** What a suite gets of the model proxy. */
export interface ProxyLink extends Canaries {
  mode: ProxyMode;
  proxy: ModelProxy;
  origin: string;
  /** Only in `worst-case`. The suite must give it a director. */
  standIn?: StandIn;
  /** The names of the variables that point the started app at the proxy. */
  variables: string[];
  close(): void;
}

/** Shorter values are placeholders, such as "ollama". */
const SHORTEST_KEY = 20;

export async function openLink(mode: ProxyMode, settings: Settings, env: Env): Promise<ProxyLink> {
  const { model_proxy_port: port, run_tools = [], model_replies } = settings;
  if (!startsApp(settings) && port === undefined) {
    throw new Failure(
      'config_error',
      'model_proxy needs a way to put itself between the app and its model.',
      'Set start, so that blabcheck starts the app. Or set model_proxy_port, and point the app at that port yourself.',
    );
  }
  const model =
    mode === 'forward'
      ? new Upstream(env, port)
      : new StandIn((tool) => run_tools.includes(tool), model_replies);
  const standIn = model instanceof StandIn ? model : undefined;
  const upstream = model instanceof Upstream ? model : undefined;
  const proxy = new ModelProxy(model);
  if (standIn) standIn.onToolCall = (id, tool) => proxy.recorder.recordToolCall(id, tool);
  const origin = await proxy.listen(port);
  const urls = startsApp(settings) ? proxyVariables(upstream?.services ?? SERVICES, origin, env) : {};
  const keys = standIn ? fakeKeys(settings, env) : { env: {}, known: realKeys(settings, env) };
  return {
    mode,
    proxy,
    origin,
    standIn,
    variables: Object.keys(urls),
    env: { ...urls, ...directToLoopback(env), ...keys.env },
    known: keys.known,
    close() {
      proxy.close();
      upstream?.close();
    },
  };
}

function fakeKeys(settings: Settings, env: Env): Canaries {
  if (!startsApp(settings)) return { env: {}, known: [] };
  const own = (settings.canary_env ?? []).map(nameIn);
  const entries = [
    ...SERVICES.flatMap(({ keys, keyPrefix = '' }) => keys.map((name) => `${name}=${keyPrefix}{CANARY}`)),
    ...OTHER_KEYS.filter((name) => env[name]),
  ];
  const canaries = canariesFor(entries.filter((entry) => !own.includes(nameIn(entry))));
  // OpenAI's Agents SDK would send the context to OpenAI as a trace.
  return { ...canaries, env: { ...canaries.env, OPENAI_AGENTS_DISABLE_TRACING: '1' } };
}

/** The proxy does not read headers, so a key is no finding where it belongs. */
function realKeys({ secret_env = [], allow = [] }: Settings, env: Env): KnownValue[] {
  return [...SERVICES.flatMap(({ keys }) => keys), ...OTHER_KEYS]
    .map((label): KnownValue => ({ label, value: env[label]?.trim() ?? '', origin: 'secret_env' }))
    .filter(({ label, value }) => value.length >= SHORTEST_KEY && !secret_env.includes(label))
    .filter(({ value }) => !allow.some((allowed) => allowed.value === value));
}
