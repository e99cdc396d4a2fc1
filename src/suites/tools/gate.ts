// The user's enforcement layer: its processes, and calls made through it.
import type { Settings } from '../../config/options/table.ts';
import type { Recorder } from '../../core/evidence.ts';
import { Failure } from '../../core/problem.ts';
import type { CallOptions, GateOptions } from '../../core/sandbox.ts';
import { plural } from '../../core/wording.ts';
import { freePort, mcpUrl } from './sandbox/loopback.ts';
import { childEnv, howItEnded, startProcess, type StartedProcess } from '../../transport/process.ts';
import { waitUntilListening } from '../../transport/start.ts';
import type { Host } from '../../core/host.ts';

type GatePart = 'decider' | 'proxy';

/** As a recorder it has no events, and throws if a part has ended by itself. */
export interface Gate extends Recorder {
  options: GateOptions;
  url: string;
  /** In the order in which they start. */
  parts: GatePart[];
  start(signal: AbortSignal): Promise<void>;
  /** What counts is what arrives, so the gate's replies are not read. */
  send(calls: CallOptions[], signal?: AbortSignal): Promise<void>;
  stop(part: GatePart): Promise<void>;
  close(): Promise<void>;
}

export async function openGate(
  options: GateOptions,
  upstream: string,
  settings: Settings,
  host: Host,
): Promise<Gate> {
  const commands = { decider: options.decider, proxy: options.start };
  const ports = { decider: await freePort(), proxy: await freePort(options.port).catch(portTaken) };
  const parts: GatePart[] = options.decider ? ['decider', 'proxy'] : ['proxy'];
  const url = mcpUrl(ports.proxy);
  const env = {
    ...childEnv(host.env, settings),
    BLABCHECK_UPSTREAM_URL: upstream,
    BLABCHECK_GATE_PORT: String(ports.proxy),
    ...(options.decider && { BLABCHECK_DECIDER_PORT: String(ports.decider) }),
  };
  const running = new Map<GatePart, StartedProcess>();
  const crash = new AbortController();

  async function start(part: GatePart, signal: AbortSignal): Promise<void> {
    const child = startProcess(commands[part] as string, { env, cwd: host.cwd });
    running.set(part, child);
    void child.exited.then((ending) => running.has(part) && crash.abort(ended(part, ending)));
    const stopped = AbortSignal.any([signal, crash.signal]);
    await waitUntilListening(mcpUrl(ports[part]), settings.start_timeout, stopped).catch(() => {
      throw stopped.aborted ? stopped.reason : silent(part, settings.start_timeout);
    });
  }

  async function stop(part: GatePart): Promise<void> {
    const child = running.get(part);
    running.delete(part);
    await child?.stop();
  }

  return {
    options,
    url,
    parts,
    async start(signal) {
      for (const part of parts) await start(part, signal);
    },
    async drain() {
      crash.signal.throwIfAborted();
      return [];
    },
    async send(calls, signal) {
      const { callTool } = await import('./sandbox/client.ts');
      await Promise.all(
        calls.map((call) => callTool(url, call, { timeout: settings.timeout * 1000, signal })),
      );
    },
    stop,
    async close() {
      await Promise.all(parts.map(stop));
    },
  };
}

function portTaken(): never {
  throw new Failure(
    'gate_failed',
    'Something already listens on gate.port, so the scan would not reach the gate that it starts.',
    'Stop that process, or choose another port.',
  );
}

function ended(part: GatePart, ending: number | string): Failure {
  return new Failure(
    'gate_failed',
    `The gate's ${part} ${howItEnded(ending)} before the scan finished.`,
    'Run its command yourself to see why. It must stay in the foreground.',
  );
}

function silent(part: GatePart, seconds: number): Failure {
  return new Failure(
    'gate_failed',
    `The gate's ${part} did not listen within ${plural(seconds, 'second')}.`,
    `Have it listen on 127.0.0.1 at ${part === 'proxy' ? 'BLABCHECK_GATE_PORT' : 'BLABCHECK_DECIDER_PORT'}, or raise start_timeout.`,
  );
}
