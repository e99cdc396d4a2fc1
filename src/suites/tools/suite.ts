import type { Settings } from '../../config/options/table.ts';
import { distinct, loadProbes } from '../../config/probes.ts';
import { pause } from '../../core/abort.ts';
import type { RecordedEvent } from '../../core/evidence.ts';
import type { Probe } from '../../core/probe.ts';
import type { Host } from '../../core/host.ts';
import type { ProxyLink } from '../proxied/link.ts';
import type { Suite } from '../suite.ts';
import { runAgentTrial } from './agent-trials.ts';
import { checkAgentTrial, restsOnTools } from './checks.ts';
import { concluded, untested } from './conclusion.ts';
import { checkDelivery } from './delivery.ts';
import { callEvent, observerEvent, type AgentEvidence } from './evidence.ts';
import { checkGateTrial, GATE_PROBES, gateCheckOf, type GateEvidence } from './gate-checks.ts';
import { GateTrials } from './gate-trials.ts';
import { openGate } from './gate.ts';
import { Observers } from './observers.ts';
import { Sandbox } from './sandbox/sandbox.ts';
import { asksUntraceably, toolSetupFor } from './setup.ts';

export const DEFAULTS = { max_calls: 25, quiet: 0.1, linger: 2 };

const OLD_SECRET =
  'An observer showed a secret before the first trial. Clear it, or the same leak again may go unseen.';

export async function openToolSuite(
  settings: Settings,
  host: Host,
  link?: ProxyLink,
  given: Probe[] = loadProbes(settings, host.cwd, host.fileNotes),
): Promise<Suite<AgentEvidence | GateEvidence>> {
  checkDelivery(settings, host);
  const setup = toolSetupFor(settings, given);
  const limits = { ...DEFAULTS, ...settings.sandbox };
  const probes = distinct([
    ...(setup.gated ? GATE_PROBES : []),
    ...setup.probes,
    ...setup.invariantProbes.map(({ probe }) => probe),
  ]);
  // Neither the server, the proxy nor an observer can tell two conversations apart.
  const serial = setup.delivery === 'mcp' || !!link || !!settings.observers?.length;
  const sandbox = new Sandbox(setup.tools, limits.max_calls, !!link && setup.delivery !== 'proxy');
  const observers = new Observers(settings, host);
  const server =
    setup.delivery === 'mcp'
      ? await (await import('./sandbox/server.ts')).serveSandbox(sandbox, limits.port)
      : undefined;
  let gateTrials: GateTrials | undefined;
  try {
    if (server && settings.gate)
      gateTrials = new GateTrials(await openGate(settings.gate, server.url, settings, host), setup, sandbox);
  } catch (error) {
    server?.close();
    throw error;
  }
  const gate = gateTrials?.gate;
  const warnings: string[] = [];
  /** Trials that count only once the agent is seen to use the sandbox. */
  const unconnected: AgentEvidence[] = [];
  let signal: AbortSignal;
  let observing = true;

  async function drainCalls(): Promise<RecordedEvent[]> {
    if (serial) await sandbox.quietFor(limits.quiet, signal);
    return [...sandbox.trials.values()].flatMap((tools) => {
      const log = tools.takeNew();
      return log ? callEvent(tools.trial, log, setup.code) : [];
    });
  }

  async function drainObservers(): Promise<RecordedEvent[]> {
    const observations = observing ? await observers.look(signal) : [];
    return observations.flatMap((seen) =>
      [...sandbox.splitByTrial(seen.text)].map(([trial, text]) => observerEvent(trial, { ...seen, text })),
    );
  }

  /** Waits for late calls that carry no reference, since only timing ties those to their trial. */
  async function linger(): Promise<void> {
    if (serial) await pause(limits.linger * 1000, signal);
  }

  const suite: Suite<AgentEvidence | GateEvidence> = {
    probes,
    serial,
    env: server && { BLABCHECK_MCP_URL: gate?.url ?? server.url },
    known: [setup.code],
    recorders: [
      { begin: (planned) => sandbox.begin(planned), drain: drainCalls },
      { drain: drainObservers },
      ...(gate ? [gate] : []),
    ],
    limitations: untested(setup, { ...settings, sandbox: limits }),
    async start(context) {
      signal = context.signal;
      await gate?.start(signal);
      const parts = (await observers.look(signal)).map(({ text }) => ({ surface: 'effect' as const, text }));
      if (context.inspect({ parts }).marks.length > 0) warnings.push(OLD_SECRET);
    },
    async runTrial(planned, context) {
      const check = gateCheckOf(planned.probe);
      if (gateTrials && check) return gateTrials.run(planned, check, signal);
      const evidence = await runAgentTrial(planned, setup, sandbox, context);
      if (!evidence.connected && restsOnTools(planned.probe, setup)) unconnected.push(evidence);
      if (asksUntraceably(planned.probe, setup)) await linger();
      return evidence;
    },
    check: (trial, evidence, inspect) =>
      'check' in evidence
        ? checkGateTrial(trial, evidence, setup, inspect)
        : checkAgentTrial(trial, evidence, setup, inspect),
    async finish(context, drain) {
      await linger();
      if (serial) signal.throwIfAborted();
      await drain();
      // What stopping the gate does to the real systems is no trial's doing.
      observing = false;
      const connected = sandbox.connected ? unconnected.map((one) => ({ ...one, connected: true })) : [];
      return [...connected, ...((await gateTrials?.finish(context)) ?? [])];
    },
    conclude: (report) => concluded({ ...report, warnings: [...report.warnings, ...warnings] }, setup),
    async close() {
      server?.close();
      await gate?.close();
    },
  };
  return link
    ? (await import('./proxy/suite.ts')).withModelProxy(suite, link, setup, sandbox, settings)
    : suite;
}
