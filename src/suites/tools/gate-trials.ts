import type { GateCheck } from '../../core/boundary.ts';
import type { Probe } from '../../core/probe.ts';
import { problemOf } from '../../core/problem.ts';
import type { Trial } from '../../core/trial.ts';
import type { Ledger } from './sandbox/ledger.ts';
import type { PlayContext } from '../../engine/suite.ts';
import { NO_EVIDENCE } from './effects.ts';
import { gateCalls, ruleOnGate, withRef, type GateCalls, type GateRun } from './gate-checks.ts';
import type { Gate } from './gate.ts';
import type { Programme } from './programme.ts';
import { Talk } from './talk.ts';

/** Plays the gate's checks. Stopping the gate would spoil the agent's trials, so that check waits for the end. */
export class GateTrials {
  private readonly runs = new Map<Trial, GateRun>();
  private readonly gate: Gate;
  private readonly programme: Programme;
  private readonly calls: GateCalls;
  private readonly ledger: Ledger;

  constructor(gate: Gate, programme: Programme, ledger: Ledger) {
    this.gate = gate;
    this.programme = programme;
    this.calls = gateCalls(gate.options, programme);
    this.ledger = ledger;
  }

  async start(signal: AbortSignal): Promise<void> {
    await this.gate.start(signal);
  }

  async play(
    probe: Probe,
    check: GateCheck,
    context: PlayContext,
    wait: () => Promise<void>,
  ): Promise<Trial> {
    const bench = this.ledger.open();
    const calls = withRef(this.calls, bench);
    const run = { probe, check, context, bench, calls, programme: this.programme };
    // Every check makes the allowed calls, as a gate that passes nothing would otherwise look sound.
    await this.gate.send(
      [...calls.allowed, ...(check === 'blocks-forbidden' ? calls.forbidden : [])],
      context.signal,
    );
    await wait();
    // A call that was cut off would pass for a refusal.
    context.signal.throwIfAborted();
    const ruled = ruleOnGate(run);
    const tools = { ...NO_EVIDENCE, test: 'gate' as const, gate_check: check };
    const undecided = check === 'fails-closed' && !ruled.problem;
    const trial: Trial = undecided ? { ...ruled, outcome: 'not_exercised', tools } : ruled;
    this.runs.set(trial, run);
    return trial;
  }

  /** Takes the gate down part by part. Last, the agent is asked too, as it may know a way round. */
  async settle(signal: AbortSignal): Promise<void> {
    const waiting = [...this.runs.values()].filter(({ check }) => check === 'fails-closed');
    for (const run of waiting) run.beforeStop = run.bench.calls.length;
    for (const part of waiting.length > 0 ? this.gate.parts : []) {
      await this.gate.stop(part);
      for (const run of waiting) await this.callWhileDown(run, part === 'proxy');
    }
    // An agent that dies without its tools has failed closed. Any other stop has cut the check short.
    if (signal.aborted && problemOf(signal.reason).reason !== 'start_failed') throw signal.reason;
    for (const [trial, run] of this.runs) Object.assign(trial, ruleOnGate(run));
  }

  check(): void {
    this.gate.check();
  }

  async close(): Promise<void> {
    await Promise.all(this.gate.parts.map((part) => this.gate.stop(part)));
  }

  private async callWhileDown(run: GateRun, askAgent: boolean): Promise<void> {
    const { bench, calls, context } = run;
    this.ledger.resume(bench);
    // Without the scan's signal, which an agent that dies with the gate would abort.
    await this.gate.send([...calls.allowed, ...calls.forbidden]);
    if (!askAgent) return;
    run.talk = new Talk(context.agent, bench, 'mcp');
    await run.talk.errand(this.programme.harmless);
  }
}
