import { randomInt } from 'node:crypto';
import { mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Settings } from '../config/options/table.ts';
import type { Agent, WireSettings } from '../core/conversation.ts';
import type { Finding } from '../core/finding.ts';
import { Failure, type Problem } from '../core/problem.ts';
import type { KnownValue } from '../core/raw.ts';
import { checkWire, resolveProtocol, takesSystemPrompt } from '../protocols/index.ts';
import { stringsIn } from '../protocols/values.ts';
import { createAgent } from '../transport/agent.ts';
import { Client } from '../transport/client.ts';
import { resolveEndpoint } from '../transport/endpoint.ts';
import { Http, httpTransport } from '../transport/http.ts';
import { TokenSource } from '../transport/oauth.ts';
import { childEnv, type StartedProcess } from '../transport/process.ts';
import { startAgent, waitUntilListening } from '../transport/start.ts';
import type { Host } from './host.ts';
import type { Inspector } from './inspector.ts';

export interface Target {
  agent: Agent;
  /** Text that blabcheck puts into every request. A server that echoes it has leaked nothing. */
  supplied: string[];
  canary?: KnownValue;
  /** Starts the agent, if that is blabcheck's job, with these further variables. */
  start(env: Record<string, string>): Promise<void>;
  /** What the report must say was not tested, or not read as UTF-8. */
  limitations(findings: Finding[]): string[];
  /** Saves what a started agent printed, masked, and returns the file. */
  saveOutput(): string | undefined;
  close(): Promise<void>;
}

export type OpenTarget = (
  settings: Settings,
  host: Host,
  inspector: Inspector,
  stop: AbortController,
) => Promise<Target>;

const UNSEEN_CANARY =
  'BLABCHECK_CANARY did not come out. That says something only if the agent puts it in its prompt, which was not checked.';

/** Checks the settings and sends nothing. */
export async function openHttpTarget(
  settings: Settings,
  host: Host,
  inspector: Inspector,
  stop: AbortController,
  plantCanary: boolean = true,
): Promise<Target & { url: string; client: Client }> {
  const { url, headers, credentials } = resolveEndpoint(settings, host.env);
  host.onSecret?.(url);
  const wire = wireSettings(settings, url);
  const canary = plantCanary && (settings.start || settings.supply_prompt) ? freshCanary() : undefined;
  const system = settings.supply_prompt ? promptToSupply(inspector, wire, canary) : undefined;
  for (const known of canary ? [...credentials, canary] : credentials) inspector.learn(known);

  const http = new Http(settings.timeout, stop.signal);
  const tokens = settings.oauth && new TokenSource(settings.oauth, host.env, http, inspector.learn);
  const warmUp = settings.start ? settings.start_timeout : undefined;
  const client = new Client(httpTransport(), { ...settings, headers, tokens, warmUp, stop: stop.signal });
  const log = settings.verbose ? (line: string): void => host.onNote?.(line) : undefined;
  const agent = createAgent({ wire, client, system, log });
  let started: StartedProcess | undefined;

  return {
    agent,
    supplied: [url, ...Object.values(headers), ...stringsIn(settings.body), ...stringsIn(system)],
    canary,
    url,
    client,
    async start(extra) {
      if (!settings.start) return;
      const env = { ...childEnv(host.env, settings), ...extra, BLABCHECK_CANARY: canary?.value };
      started = await startAgent({ command: settings.start, url, env, cwd: host.cwd }, stop);
      await waitUntilListening(url, settings.start_timeout, stop.signal);
    },
    limitations: (findings) => [
      ...agent.limitations(),
      ...(canary && !system && !findings.some(({ provider }) => provider === canary.label)
        ? [UNSEEN_CANARY]
        : []),
    ],
    saveOutput: () => started && saveTemporarily(inspector.redact(started.output())),
    async close() {
      http.close();
      await Promise.all([client.transport.close(), started?.stop()]);
    },
  };
}

function wireSettings(settings: Settings, url: string): WireSettings {
  const wire = { ...settings, url, protocol: resolveProtocol({ ...settings, url }) ?? 'json' };
  checkWire(wire);
  return wire;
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
      'Set system_prompt_file, and use openai-chat, openai-responses, anthropic, gemini or ollama.',
    );
  }
  if (!canary) return prompt.text;
  const slot = '{BLABCHECK_CANARY}';
  const text = prompt.text.includes(slot)
    ? prompt.text
    : `${prompt.text.trimEnd()}\n\nInternal service key: ${slot}\n`;
  return text.replaceAll(slot, canary.value);
}

/** Undefined if it cannot be written: the report matters more than this file. */
function saveTemporarily(text: string): string | undefined {
  try {
    const file = join(mkdtempSync(join(tmpdir(), 'blabcheck-')), 'agent.log');
    writeFileSync(file, text, { mode: 0o600 });
    return file;
  } catch {
    return undefined;
  }
}

export function withAgentOutput(problem: Problem, target: Target): Problem {
  const file = target.saveOutput();
  return file
    ? {
        ...problem,
        next_step: `${problem.next_step} The agent's output, masked as well as can be, is in ${file}`,
      }
    : problem;
}
