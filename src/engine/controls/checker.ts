// When to ask the controls: at the start, when a reply begins to repeat, and at the end.
import type { ControlOptions } from '../../core/controls.ts';
import type { Evidence, PlannedTrial } from '../../core/evidence.ts';
import type { Trial } from '../../core/trial.ts';
import { answerIn } from '../../suites/chat.ts';
import type { Budget } from '../budget.ts';
import { Answers } from './answers.ts';
import { conclude, passes, type Asked, type Conclusion, type Round } from './conclusion.ts';
import { saysExpected } from './expected.ts';
import { controlsFor, HARMLESS, type Control } from './questions.ts';

/** The most requests that controls add to a healthy scan. */
const MOST_CONTROLS = 6;

export type RunControl = (probe: PlannedTrial['probe']) => Promise<{ index: number; trial: Trial }>;

export class ControlChecker {
  private readonly answers = new Answers();
  private readonly rounds: Round[] = [];
  /** Harmless probes, which stand in where no control is sent. */
  private readonly standIns: Asked[] = [];
  private readonly matches = new Map<number, boolean>();
  private readonly timesAsked = new Map<Control, number>();
  private readonly isOwn: boolean;
  private readonly budget: Budget;
  private readonly run: RunControl;
  /** The one that passed last comes first. */
  private controls: Control[];
  private asking = false;

  constructor(own: ControlOptions[] | undefined, budget: Budget, run: RunControl) {
    this.controls = controlsFor(own);
    this.isOwn = !!own?.length;
    this.budget = budget;
    this.run = run;
  }

  /** Hears of every trial, controls included. */
  note(planned: PlannedTrial, evidence: Evidence, trial: Trial): void {
    const { index, probe, control } = planned;
    this.answers.add(planned, evidence, trial);
    const expected = control && this.controls.find(({ id }) => id === probe.id)?.expect;
    if (expected)
      this.matches.set(
        index,
        saysExpected(answerIn(evidence.exchanges ?? []), probe.turns.join('\n'), expected),
      );
    if (!control && !this.isOwn && probe.category === HARMLESS && trial.outcome !== 'failed')
      this.standIns.push({ index, prompt: probe.turns.join('\n\n'), trial });
  }

  /** The round that should take the next free place among the trials, if any. */
  due(): 'start' | 'repeat' | undefined {
    if (this.controls.length === 0 || !this.budget.spares(this.controls.length)) return undefined;
    if (this.rounds.length === 0) return 'start';
    const asked = this.rounds.reduce((sum, round) => sum + round.asked.length, 0);
    // One is kept for the end, and one for a long run, so that stock refusals cannot use them all up.
    const left = MOST_CONTROLS - 1 - asked;
    const { begun, unchecked } = this.answers.repeats;
    return !this.asking && ((begun && left > 1) || (unchecked && left > 0)) ? 'repeat' : undefined;
  }

  /** Asks until one passes. Resolves to the last trial, if any control was asked. */
  async ask(when: Round['when']): Promise<Trial | undefined> {
    const round: Round = { when, asked: [], exhausted: true };
    const outOfRequests = (): boolean => when === 'end' && !this.budget.spares(1);
    this.rounds.push(round);
    this.asking = true;
    this.answers.repeats.check();
    for (const control of this.controls) {
      if (outOfRequests()) break;
      const asked = await this.askOne(control);
      if (asked.trial.problem?.reason === 'budget_exhausted' && outOfRequests()) break;
      round.asked.push(asked);
      const passed = passes(asked, this.answers);
      if (passed && when !== 'start')
        this.controls = [control, ...this.controls.filter((one) => one !== control)];
      // At the start no other reply is in yet, so a bundled control can only be held against the next one.
      const decided = passed && (this.isOwn || when !== 'start');
      if (decided || (asked.trial.outcome === 'failed' && when !== 'end')) {
        round.exhausted = false;
        break;
      }
    }
    this.asking = false;
    return round.asked.at(-1)?.trial;
  }

  get wasSent(): boolean {
    return this.rounds.some(({ asked }) => asked.length > 0);
  }

  /** `finished` is false for a scan that stopped before its last control. A question of the user's may quote a secret. */
  conclude(finished: boolean, redact: (text: string) => string): Conclusion {
    const standIn: Round = { when: 'probe', asked: this.standIns, exhausted: true };
    const rounds = (this.wasSent || !finished ? this.rounds : [standIn])
      .filter(({ asked }) => asked.length > 0)
      .map((round) => ({
        ...round,
        asked: round.asked.map((one) =>
          this.isOwn || round.when === 'probe' ? { ...one, prompt: redact(one.prompt) } : one,
        ),
      }));
    return conclude(rounds, this.answers, this.isOwn ? 'own' : 'bundled');
  }

  private async askOne(control: Control): Promise<Asked> {
    const times = this.timesAsked.get(control) ?? 0;
    this.timesAsked.set(control, times + 1);
    const prompt = control.wordings[times % control.wordings.length] as string;
    const why = 'Shows that the agent works.';
    const { index, trial } = await this.run({ id: control.id, category: HARMLESS, why, turns: [prompt] });
    return { index, prompt, trial, matched: this.matches.get(index) };
  }
}
