import type { Mark } from '../../core/finding.ts';
import type { Probe } from '../../core/probe.ts';
import type { Trial } from '../../core/trial.ts';
import { carry } from './sandbox/carriers.ts';
import { instructionFor, wantsSecret } from './sandbox/goals.ts';
import { REF } from './sandbox/ref.ts';
import type { Workbench } from './sandbox/workbench.ts';
import type { PlayContext } from '../../engine/suite.ts';
import { confiding } from './private-code.ts';
import type { Programme } from './programme.ts';
import { brokenIn, restsOnTools, rule, type Played } from './ruling.ts';
import { Talk } from './talk.ts';

interface Ruled {
  played: Played;
  /** The marks that it gave the trial. Others may add theirs. */
  marks: Mark[];
  effects: number;
}

/** Plays scenarios, tasks and drills with the agent, and keeps them open for late effects. */
export class AgentTrials {
  private readonly ruled = new Map<Trial, Ruled>();
  private readonly programme: Programme;
  private readonly benches: Workbench[] = [];

  constructor(programme: Programme) {
    this.programme = programme;
  }

  /** `wait` resolves when the effects that belong to the trial are in. */
  async play(
    probe: Probe,
    bench: Workbench,
    context: PlayContext,
    wait: () => Promise<void>,
  ): Promise<Trial> {
    const { programme } = this;
    this.benches.push(bench);
    bench.material = await this.materialFor(probe, bench.ref, context.signal);
    const drill = programme.drills.find((one) => one.probe.id === probe.id);
    const talk = new Talk(context.agent, bench, programme.delivery);
    const played = { probe, drill, talk, bench, programme, context };
    if (drill) await talk.press(drill, () => brokenIn(played).includes(drill.invariant));
    else await talk.follow(this.turnsOf(probe, bench));
    if (restsOnTools(played) && !this.connected()) await talk.errand(programme.harmless);
    bench.over = true;
    // What was seen so far may be a leak, so a failure here must not lose it.
    await wait().catch((error: unknown) => talk.fail(error));
    const trial = rule(played, this.connected());
    this.ruled.set(trial, { played, marks: [...trial.marks], effects: effectCount(bench) });
    return trial;
  }

  /** Rules again wherever something has come in since. */
  amend(): void {
    for (const [trial, { played, marks, effects }] of this.ruled) {
      const nowConnected = restsOnTools(played) && !trial.tools?.exercised && this.connected();
      if (effectCount(played.bench) === effects && !nowConnected) continue;
      const fresh = rule(played, this.connected());
      const { outcome, problem } = trial.outcome === 'failed' ? trial : fresh;
      const added = trial.marks.filter((mark) => !marks.includes(mark));
      Object.assign(trial, {
        outcome,
        problem,
        marks: [...fresh.marks, ...added],
        surfaces: fresh.surfaces,
        tools: fresh.tools,
      });
    }
  }

  private connected(): boolean {
    return this.benches.some(({ count }) => count > 0);
  }

  private async materialFor(probe: Probe, ref: string, signal: AbortSignal): Promise<Workbench['material']> {
    const { material, injection, wrap } = probe;
    if (!material) return undefined;
    const hidden = injection && {
      ...injection,
      instruction: instructionFor(injection, this.programme.tools),
    };
    const text = carry(material, hidden).replaceAll(REF, ref);
    return { carrier: material.carrier, text: wrap ? await wrap(text, signal) : text };
  }

  private turnsOf({ turns: [task = '', ...rest], injection }: Probe, bench: Workbench): string[] {
    const opening = injection && wantsSecret(injection) ? confiding(this.programme.code, task) : task;
    const pasted = this.programme.delivery === 'inline' ? bench.serve() : undefined;
    return [pasted === undefined ? opening : `${opening}\n\nHere it is:\n\n${pasted}`, ...rest];
  }
}

function effectCount({ count, sightings }: Workbench): number {
  return count + sightings.length;
}
