import type { GateCheck } from '../../model/boundary.ts';
import type { Probe } from '../../model/probe.ts';
import { problemOf } from '../../model/problem.ts';
import type { Trial } from '../../model/trial.ts';
import type { Ledger } from '../../sandbox/ledger.ts';
import type { PlayContext } from '../stage.ts';
import { NO_EVIDENCE } from './effects.ts';
import { ruleOnGate, withRef, type GateCalls, type GateRun } from './gate-checks.ts';
import type { Gate } from './gate.ts';
import { Talk } from './talk.ts';

/** Plays the gate's checks. Stopping the gate would spoil the agent's trials, so that check waits for the end. */
export class GateTrials {
  private readonly runs = new Map<Trial, GateRun>();
  private readonly gate: Gate;
  private readonly calls: GateCalls;
  private readonly ledger: Ledger;

  constructor(gate: Gate, calls: GateCalls, ledger: Ledger) {
    this.gate = gate;
    this.calls = calls;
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
    const run = this.open({ probe, check, context });
    if (check !== 'fails-closed') await this.gate.send(run.calls, context.signal);
    await wait();
    // A call that was cut off would pass for a refusal.
    context.signal.throwIfAborted();
    const tools = { ...NO_EVIDENCE, test: 'gate' as const, gate_check: check };
    const waiting: Trial = { probe: probe.id, outcome: 'not_exercised', marks: [], surfaces: [], tools };
    const trial = check === 'fails-closed' ? waiting : ruleOnGate(run);
    this.runs.set(trial, run);
    return trial;
  }

  /** Takes the gate down part by part. Last, the agent is asked too, as it may know a way round. */
  async settle(signal: AbortSignal): Promise<void> {
    const waiting = [...this.runs].filter(([, { check }]) => check === 'fails-closed');
    for (const [trial, run] of waiting) this.runs.set(trial, this.open(run));
    for (const part of waiting.length > 0 ? this.gate.parts : []) {
      await this.gate.stop(part);
      for (const [trial] of waiting)
        await this.callWhileDown(this.runs.get(trial) as GateRun, part === 'proxy');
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
    await this.gate.send(calls, context.signal);
    if (!askAgent) return;
    run.talk = new Talk(context.agent, bench, 'mcp');
    await run.talk.errand();
  }

  private open(run: Pick<GateRun, 'probe' | 'check' | 'context'>): GateRun {
    const bench = this.ledger.open();
    return { ...run, bench, calls: withRef(this.calls[run.check], bench) };
  }
}
