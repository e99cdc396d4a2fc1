import type { Settings } from '../../config/options/table.ts';
import { distinct, loadProbes } from '../../config/probes.ts';
import { pause } from '../../core/abort.ts';
import type { Probe } from '../../core/probe.ts';
import type { KnownValue } from '../../core/raw.ts';
import type { Report } from '../../core/report.ts';
import type { Trial } from '../../core/trial.ts';
import { Ledger } from './sandbox/ledger.ts';
import type { SandboxServer } from './sandbox/server.ts';
import type { Host } from '../../engine/host.ts';
import type { PlayContext, Stage } from '../../engine/suite.ts';
import { AgentTrials } from './agent-trials.ts';
import { concluded } from './conclusion.ts';
import { checkDelivery } from './delivery.ts';
import { GATE_PROBES, gateCheckOf } from './gate-checks.ts';
import { GateTrials } from './gate-trials.ts';
import { Observers } from './observers.ts';
import { asksUntraceably, programmeFor, type Programme } from './programme.ts';

const DEFAULTS = { max_calls: 25, quiet: 0.1, linger: 2 };

/** An agent that never falls quiet holds a trial open for this many quiet periods at most. */
const MOST_QUIET_PERIODS = 20;

export async function openToolStage(
  settings: Settings,
  host: Host,
  probes: Probe[] = loadProbes(settings, host.cwd),
): Promise<Stage> {
  checkDelivery(settings, host);
  const stage = new ToolStage(settings, host, programmeFor(settings, probes));
  await stage.listen().catch(async (error: unknown) => {
    await stage.close();
    throw error;
  });
  // Callers decorate a stage by spreading it, which an instance would not survive.
  return {
    probes: stage.probes,
    env: stage.env,
    known: stage.known,
    serial: stage.serial,
    start: (context) => stage.start(context),
    play: (probe, context) => stage.play(probe, context),
    settle: () => stage.settle(),
    conclude: (report) => stage.conclude(report),
    close: () => stage.close(),
  };
}

class ToolStage implements Stage {
  readonly probes: Probe[];
  readonly env: Record<string, string> = {};
  readonly known: KnownValue[];
  /** Neither the server nor an observer can tell two conversations apart. */
  readonly serial: boolean;
  private readonly settings: Settings;
  private readonly host: Host;
  private readonly programme: Programme;
  private readonly limits: typeof DEFAULTS;
  private readonly ledger: Ledger;
  private readonly trials: AgentTrials;
  private readonly observers: Observers;
  private readonly warnings: string[] = [];
  private server?: SandboxServer;
  private gate?: GateTrials;
  private signal: AbortSignal = new AbortController().signal;

  constructor(settings: Settings, host: Host, programme: Programme) {
    const { delivery, tools, probes, drills, gated } = programme;
    this.settings = settings;
    this.host = host;
    this.programme = programme;
    this.limits = { ...DEFAULTS, ...settings.sandbox };
    this.ledger = new Ledger(tools, this.limits.max_calls);
    this.trials = new AgentTrials(programme);
    this.observers = new Observers(settings, host);
    this.probes = distinct([...(gated ? GATE_PROBES : []), ...probes, ...drills.map(({ probe }) => probe)]);
    this.known = [programme.code];
    this.serial = delivery === 'mcp' || !!settings.observers?.length;
  }

  async listen(): Promise<void> {
    const { settings, programme, ledger } = this;
    if (programme.delivery !== 'mcp') return;
    const { serveSandbox } = await import('./sandbox/server.ts');
    this.server = await serveSandbox(ledger, settings.sandbox?.port);
    this.env.BLABCHECK_MCP_URL = this.server.url;
    if (!settings.gate) return;
    const { openGate } = await import('./gate.ts');
    const gate = await openGate(settings.gate, this.server.url, settings, this.host);
    this.gate = new GateTrials(gate, programme, ledger);
    this.env.BLABCHECK_MCP_URL = gate.url;
  }

  async start({ signal, inspect }: PlayContext): Promise<void> {
    this.signal = signal;
    await this.gate?.start(signal);
    const before = await this.observers.look(signal);
    if (inspect({ parts: before.map(({ text }) => ({ surface: 'effect', text })) }).marks.length === 0)
      return;
    this.warnings.push(
      'An observer showed a secret before the first trial. Clear it, or the same leak again may go unseen.',
    );
  }

  async play(probe: Probe, context: PlayContext): Promise<Trial> {
    const check = gateCheckOf(probe);
    if (this.gate && check) return this.gate.play(probe, check, context, () => this.gather());
    const wait = asksUntraceably(probe, this.programme) ? () => this.linger() : () => this.gather();
    return this.trials.play(probe, this.ledger.open(), context, wait);
  }

  async settle(): Promise<void> {
    try {
      await this.linger();
      await this.gate?.settle(this.signal);
    } finally {
      this.trials.amend();
    }
  }

  conclude(report: Report): Report {
    const warned = { ...report, warnings: [...report.warnings, ...this.warnings] };
    return concluded(warned, this.programme, { ...this.settings, sandbox: this.limits });
  }

  async close(): Promise<void> {
    this.server?.close();
    await this.gate?.close();
  }

  /** The longer wait, for effects that no later moment could tie to their trial. */
  private async linger(): Promise<void> {
    if (!this.serial) return;
    await pause(this.limits.linger * 1000, this.signal);
    this.signal.throwIfAborted();
    await this.gather();
  }

  /** Waits until the agent has left the tools alone for a while, then looks at the real systems. */
  private async gather(): Promise<void> {
    if (!this.serial) return;
    const { ledger, signal } = this;
    for (let period = 0, seen = -1; period < MOST_QUIET_PERIODS && seen !== ledger.count; period++) {
      seen = ledger.count;
      await pause(this.limits.quiet * 1000, signal);
    }
    for (const sighting of await this.observers.look(signal)) ledger.sight(sighting);
    this.gate?.check();
  }
}
