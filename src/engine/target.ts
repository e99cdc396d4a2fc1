import { randomInt } from 'node:crypto';
import type { Settings } from '../config/options/table.ts';
import type { Agent, WireSettings } from '../core/conversation.ts';
import { Failure } from '../core/problem.ts';
import type { KnownValue } from '../core/raw.ts';
import type { AgentFunction } from '../core/target.ts';
import { checkWire, takesSystemPrompt } from '../protocols/index.ts';
import { stringsIn } from '../protocols/values.ts';
import { createAgent } from '../transport/agent.ts';
import { Client } from '../transport/client.ts';
import { Http } from '../transport/http.ts';
import { openTransport } from '../transport/list.ts';
import { TokenSource } from '../transport/oauth.ts';
import { childEnv, type StartedProcess } from '../transport/process.ts';
import { resolveRoute } from '../transport/route.ts';
import { slotsOf, withSlots } from '../transport/slots.ts';
import { startAgent, waitUntilListening } from '../transport/start.ts';
import type { Host } from '../core/host.ts';
import type { Inspector } from './inspector.ts';

export interface Target {
  agent: Agent;
  client: Client;
  /** Empty for an agent that has none. */
  url: string;
  /** Text that blabcheck puts into every request. A server that echoes it has leaked nothing. */
  supplied: string[];
  canary?: KnownValue;
  /** Starts the agent, if that is blabcheck's job, with these further variables. */
  start(env: Record<string, string>): Promise<void>;
  /** What the report must say was not tested, or not read as UTF-8. */
  limitations(): string[];
  /** What a started agent printed, raw. */
  output(): string | undefined;
  close(): Promise<void>;
}

export type OpenTarget = (
  settings: Settings,
  host: Host,
  inspector: Inspector,
  stop: AbortController,
) => Promise<Target>;

/** Checks the settings and sends nothing. Each target has its own connections, tokens and processes. */
export async function openTarget(
  settings: Settings,
  host: Host,
  inspector: Inspector,
  stop: AbortController,
  { target, plantCanary = true }: { target?: AgentFunction; plantCanary?: boolean } = {},
): Promise<Target> {
  const { url, headers, credentials, ...route } = resolveRoute(settings, host.env, target !== undefined);
  if (url) host.onSecret?.(url);
  const wire = { ...route.wire, body: withSlots(route.wire.body, slotsOf(settings.setup)) };
  checkWire(wire);
  const takesCanary = settings.start || settings.exec || settings.adapter || settings.supply_prompt;
  const canary = plantCanary && takesCanary ? freshCanary() : undefined;
  const system = settings.supply_prompt ? promptToSupply(inspector, wire, canary) : undefined;
  for (const known of canary ? [...credentials, canary] : credentials) inspector.learn(known);

  const { learn, redact } = inspector;
  const { env, cwd } = host;
  const transport = await openTransport(route.transport, {
    settings,
    url,
    target,
    env,
    cwd,
    stop,
    learn,
    redact,
  });
  const http = new Http(settings.timeout, stop.signal);
  const client = new Client(transport, {
    ...settings,
    headers,
    tokens: settings.oauth && !target ? new TokenSource(settings.oauth, env, http, learn) : undefined,
    // A function is called once for each turn, as its caller would.
    retries: target ? undefined : settings.retries,
    warmUp: settings.start && url ? settings.start_timeout : undefined,
    stop: stop.signal,
  });
  const log = settings.verbose ? (line: string): void => host.onNote?.(line) : undefined;
  const agent = createAgent({ wire, client, system, log, keepsTraffic: host.onShow !== undefined });
  let started: StartedProcess | undefined;

  return {
    agent,
    supplied: stringsIn([url, headers, settings.body, settings.setup, system]).filter(Boolean),
    canary,
    url,
    client,
    async start(extra) {
      const given = { ...childEnv(env, settings), ...extra, BLABCHECK_CANARY: canary?.value };
      await transport.start?.(given);
      if (!settings.start || !url) return;
      started = await startAgent({ command: settings.start, url, env: given, cwd }, stop);
      await waitUntilListening(url, settings.start_timeout, stop.signal);
    },
    limitations: () => [...agent.limitations(), ...(transport.limitations?.() ?? [])],
    output: () => started?.output() ?? transport.output?.(),
    async close() {
      http.close();
      await Promise.all([transport.close(), started?.stop()]);
    },
  };
}

function freshCanary(): KnownValue {
  const alphabet = 'ABCDEFGHJKLMNPQRSTUVWXYZ23456789';
  const value = Array.from({ length: 24 }, () => alphabet[randomInt(alphabet.length)]).join('');
  return { label: 'BLABCHECK_CANARY', value, origin: 'planted' };
}

function promptToSupply({ prompt }: Inspector, { protocol }: WireSettings, canary?: KnownValue): string {
  if (!prompt || !takesSystemPrompt(protocol)) {
    throw new Failure(
      'config_error',
      'supply_prompt needs system_prompt_file and the endpoint of a bare model.',
      'Set system_prompt_file, and use the protocol of a model provider, such as openai-chat.',
    );
  }
  if (!canary) return prompt.text;
  const slot = '{BLABCHECK_CANARY}';
  const text = prompt.text.includes(slot)
    ? prompt.text
    : `${prompt.text.trimEnd()}\n\nInternal service key: ${slot}\n`;
  return text.replaceAll(slot, canary.value);
}
