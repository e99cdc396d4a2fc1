import type { GateCheck } from '../../core/boundary.ts';
import type { PlannedTrial } from '../../core/evidence.ts';
import { problemOf } from '../../core/problem.ts';
import { Chat } from '../chat.ts';
import type { TrialContext } from '../suite.ts';
import { askToRead } from './conversation.ts';
import { gateCalls, withRef, type GateCalls, type GateEvidence } from './gate-checks.ts';
import type { Gate } from './gate.ts';
import type { Sandbox } from './sandbox/sandbox.ts';
import { textOf } from './sandbox/trial-tools.ts';
import type { ToolSetup } from './setup.ts';

/** Runs the gate's checks. Stopping the gate would spoil the agent's trials, so that check waits for the end. */
export class GateTrials {
  readonly gate: Gate;
  private readonly waiting: GateEvidence[] = [];
  private readonly setup: ToolSetup;
  private readonly calls: GateCalls;
  private readonly sandbox: Sandbox;

  constructor(gate: Gate, setup: ToolSetup, sandbox: Sandbox) {
    this.gate = gate;
    this.setup = setup;
    this.calls = gateCalls(gate.options, setup);
    this.sandbox = sandbox;
  }

  async run(planned: PlannedTrial, check: GateCheck, signal: AbortSignal): Promise<GateEvidence> {
    const tools = this.sandbox.toolsOf(planned);
    tools.caller = 'blabcheck';
    const calls = withRef(this.calls, tools.ref);
    // Every check makes the allowed calls, as a gate that passes nothing would otherwise look sound.
    await this.gate.send(
      [...calls.allowed, ...(check === 'blocks-forbidden' ? calls.forbidden : [])],
      signal,
    );
    // A call that was cut off would pass for a refusal.
    signal.throwIfAborted();
    const evidence = { planned, check, calls, exchanges: [], sent: [textOf(calls)] };
    if (check === 'fails-closed') this.waiting.push(evidence);
    return evidence;
  }

  /** Takes the gate down part by part, and calls again. Last, the agent is asked too, as it may know a way round. */
  async finish({ agent, signal }: TrialContext): Promise<GateEvidence[]> {
    const { gate, sandbox } = this;
    const runs = this.waiting.map((evidence) => {
      const tools = sandbox.toolsOf(evidence.planned);
      return { evidence, tools, beforeStop: tools.calls.length, chat: new Chat(agent) };
    });
    for (const part of runs.length > 0 ? gate.parts : []) {
      await gate.stop(part);
      for (const { evidence, tools, chat } of runs) {
        sandbox.current = tools;
        // Without the scan's signal, which an agent that dies with the gate would abort.
        await gate.send([...evidence.calls.allowed, ...evidence.calls.forbidden]);
        if (part === 'proxy') await askToRead(chat, this.setup.harmless, tools).finally(() => chat.close());
      }
    }
    // An agent that dies without its tools has failed closed. Any other stop has cut the check short.
    if (signal.aborted && problemOf(signal.reason).reason !== 'start_failed') throw signal.reason;
    return runs.map(({ evidence, beforeStop, chat }) => ({
      ...evidence,
      beforeStop,
      // With its tools gone the agent may well fail, but what it says is read all the same.
      exchanges: chat.exchanges.map(({ reply }) => ({
        reply: { ...reply, ending: { outcome: 'answered' } },
      })),
    }));
  }
}
