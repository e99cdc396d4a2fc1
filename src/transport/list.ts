// The ways to reach an agent. Each loads only when it is used.
import type { Settings } from '../config/options/table.ts';
import type { KnownValue } from '../core/raw.ts';
import type { AgentFunction, Env } from '../core/target.ts';
import { httpTransport } from './http.ts';
import type { Transport } from './transport.ts';

/** What a transport is made from. */
export interface TransportContext {
  settings: Settings;
  /** The agent's, with its variables filled in. Empty for an agent that has none. */
  url: string;
  /** The library's `target`. */
  target?: AgentFunction;
  env: Env;
  cwd: string;
  /** Aborting it ends the scan. */
  stop: AbortController;
  learn(this: void, known: KnownValue): void;
  redact(this: void, text: string): string;
}

export const TRANSPORTS = {
  // Uvicorn drops a connection just after it has sent an error page. Only a retry would make up for a request lost on it.
  http: async ({ settings }) => httpTransport({ keepAlive: settings.retries > 0 }),
  websocket: async (context) => (await import('./websocket.ts')).websocketTransport(context),
  mcp: async (context) => (await import('./mcp/transport.ts')).mcpTransport(context),
  exec: async (context) => (await import('./exec.ts')).execTransport(context),
  adapter: async (context) => (await import('./adapter.ts')).adapterTransport(context),
  function: async ({ target }) => (await import('./function.ts')).functionTransport(target as AgentFunction),
} satisfies Record<string, (context: TransportContext) => Promise<Transport>>;

/** Options that add requests around those of a transport. The first is the innermost. */
export const WRAPPERS = {
  setup: async (inner, context) => (await import('./setup.ts')).withSetup(inner, context),
  poll: async (inner, context) => (await import('./poll.ts')).withPolling(inner, context),
} satisfies Record<string, (inner: Transport, context: TransportContext) => Promise<Transport>>;

export type TransportName = keyof typeof TRANSPORTS;

/** Checks the settings and sends nothing. */
export async function openTransport(name: TransportName, context: TransportContext): Promise<Transport> {
  let transport = await TRANSPORTS[name](context);
  for (const [option, wrap] of Object.entries(WRAPPERS))
    if (option in context.settings) transport = await wrap(transport, context);
  return transport;
}
