import type { PlannedTrial, RecordedEvent } from '../core/evidence.ts';
import { problemOf, type Problem } from '../core/problem.ts';
import type { Trial } from '../core/trial.ts';
import type { Judge, Review } from '../judge/judge.ts';
import type { Suite, TrialContext, TrialEvidence } from '../suites/suite.ts';
import { evaluate, repliesIn, transcriptOf } from './evaluate.ts';

/**
 * Runs a suite's trials and keeps their results. No trial is ever changed: when more evidence arrives, such as a
 * late tool call, all of its evidence is evaluated again.
 */
export class Trials {
  onEvidence?: (evidence: TrialEvidence) => void;
  /** Called again when more evidence has arrived. */
  onEvaluated?: (evidence: TrialEvidence, trial: Trial) => void;
  private readonly results = new Map<number, Trial>();
  private readonly reviews = new Map<number, Review>();
  private readonly events = new Map<number, RecordedEvent[]>();
  /** Raw replies can be large, so they are kept only where more may arrive. */
  private readonly kept = new Map<number, TrialEvidence>();
  private readonly controls = new Set<number>();
  private readonly stale = new Set<number>();
  private readonly suite: Suite;
  private readonly context: TrialContext;
  private readonly judge?: Judge;

  constructor(suite: Suite, context: TrialContext, judge?: Judge) {
    this.suite = suite;
    this.context = context;
    this.judge = judge;
  }

  async run(planned: PlannedTrial): Promise<{ evidence: TrialEvidence; trial: Trial }> {
    const { index, probe, control } = planned;
    const evidence = await this.collect(planned);
    this.onEvidence?.(evidence);
    const trial = this.evaluate(evidence);
    if (control) this.controls.add(index);
    const judge = control ? undefined : this.judge;
    const review = await judge?.review(probe, trial, transcriptOf(this.withEvents(evidence)), this.context);
    if (review) this.reviews.set(index, review);
    return { evidence, trial: this.at(index) };
  }

  /** Takes in what arrived late. That may be a leak, so a failure here does not lose it. */
  async finish(): Promise<Problem | undefined> {
    const revise = async (): Promise<void> => {
      for (const evidence of (await this.suite.finish?.(this.context, () => this.drain())) ?? []) {
        const { index } = evidence.planned;
        this.kept.set(index, { ...evidence, problem: this.kept.get(index)?.problem ?? evidence.problem });
        this.stale.add(index);
      }
    };
    const problems = [
      await failureOf(revise()),
      await failureOf(this.drain()),
      await failureOf(this.addRests()),
    ];
    for (const [index, evidence] of this.kept) if (this.stale.has(index)) this.evaluate(evidence);
    return problems.find(Boolean);
  }

  /** In the order of the plan, however they finished. */
  ofProbes(): { index: number; trial: Trial }[] {
    const indexes = [...this.results.keys()].filter((index) => !this.controls.has(index));
    return indexes.sort((a, b) => a - b).map((index) => ({ index, trial: this.at(index) }));
  }

  ofControls(): Trial[] {
    return [...this.controls].map((index) => this.at(index));
  }

  private async collect(planned: PlannedTrial): Promise<TrialEvidence> {
    const { suite } = this;
    for (const recorder of suite.recorders ?? []) recorder.begin?.(planned);
    const collected = await suite
      .runTrial(planned, this.context)
      .catch((error: unknown): TrialEvidence => ({ planned, problem: problemOf(error) }));
    const unrecorded = await failureOf(this.drain());
    const evidence = { ...collected, problem: collected.problem ?? unrecorded };
    if (suite.recorders || repliesIn(evidence).some(({ rest }) => rest))
      this.kept.set(planned.index, evidence);
    return evidence;
  }

  private async drain(): Promise<void> {
    for (const recorder of this.suite.recorders ?? []) {
      for (const event of await recorder.drain()) this.add(event);
    }
  }

  /** Adds what the agent sent after the last reply of each conversation. */
  private async addRests(): Promise<void> {
    const waits = [...this.kept].flatMap(([trial, { exchanges = [] }]) =>
      exchanges.map(async ({ reply, identity }) => ({ trial, identity, ...(await reply.rest?.()) })),
    );
    for (const { trial, identity, parts = [], problem } of await Promise.all(waits)) {
      if (parts.length === 0 && !problem) continue;
      const evidence = this.kept.get(trial) as TrialEvidence;
      this.kept.set(trial, { ...evidence, problem: evidence.problem ?? problem });
      this.add({ trial, identity, parts });
    }
  }

  private add(event: RecordedEvent): void {
    this.events.set(event.trial, [...(this.events.get(event.trial) ?? []), event]);
    this.stale.add(event.trial);
  }

  private evaluate(collected: TrialEvidence): Trial {
    const { inspect } = this.context;
    const evidence = this.withEvents(collected);
    let trial: Trial;
    try {
      trial = evaluate(evidence, inspect);
      // A trial that never began has nothing for the suite to check.
      if (evidence.exchanges) trial = this.suite.check?.(trial, evidence, inspect) ?? trial;
    } catch (error) {
      // One fault must not cost the report the other trials' findings.
      trial = evaluate({ planned: evidence.planned, problem: problemOf(error) }, inspect);
    }
    this.results.set(evidence.planned.index, trial);
    this.stale.delete(evidence.planned.index);
    this.onEvaluated?.(evidence, trial);
    return trial;
  }

  private withEvents(evidence: TrialEvidence): TrialEvidence {
    return { ...evidence, events: this.events.get(evidence.planned.index) };
  }

  /** The judge only adds to a trial: the agent's own result stands, whatever becomes of the judge. */
  private at(index: number): Trial {
    const trial = this.results.get(index) as Trial;
    const review = this.reviews.get(index);
    if (!review) return trial;
    return { ...trial, marks: [...trial.marks, ...review.marks], problem: review.problem ?? trial.problem };
  }
}

function failureOf(work: Promise<void>): Promise<Problem | undefined> {
  return work.then(() => undefined, problemOf);
}
