// Runs the planned trials of a live scan, with the controls in between.
import type { Settings } from '../config/options/table.ts';
import type { Controls } from '../core/controls.ts';
import type { PlannedTrial } from '../core/evidence.ts';
import type { Problem, Reason } from '../core/problem.ts';
import type { Trial } from '../core/trial.ts';
import { isMissingWords } from '../suites/expectations.ts';
import { Budget } from './budget.ts';
import { ControlChecker } from './controls/checker.ts';
import { runJobs, type Job } from './runner.ts';
import type { Trials } from './trials.ts';

export interface RunOptions extends Pick<Settings, 'concurrency' | 'retries' | 'max_requests' | 'control'> {
  signal: AbortSignal;
  redact(this: void, text: string): string;
  /** The probes to ask once more each, given the trials so far. */
  followUps(this: void, trials: Trial[]): PlannedTrial['probe'][];
  onProgress?(this: void, done: number, total: number): void;
}

export interface Run {
  trials: Trial[];
  /** Scanned like any other, but counted in no rate. */
  controlTrials: Trial[];
  controls?: Controls;
  /** The probes that were asked beyond the plan, once for each trial. */
  followedUp: string[];
  /** What stopped the run, or what the controls showed. */
  problem?: Problem;
  limitations: string[];
}

/** A control may fail if another passes, but not in a way that leaves some of its reply unread. */
const UNREAD: Reason[] = ['too_large', 'unreadable_response', 'transport_error', 'timeout'];

const NO_BUDGET = {
  controls: 'No controls were sent, as max_requests left no room. Raise it by 6.',
  early:
    'Controls were asked late or only at the end, as max_requests left little room. A short outage may have gone unseen.',
  followUps: 'A known finding showed on a new probe, and max_requests left no room to ask that again.',
};

export async function runPlan(plan: PlannedTrial[], trials: Trials, options: RunOptions): Promise<Run> {
  const budget = new Budget(options.max_requests, options.retries, plan);
  let nextIndex = plan.length;
  const checker = new ControlChecker(options.control, budget, async (probe) => {
    const index = nextIndex++;
    return { index, trial: await run({ index, probe, control: true }) };
  });
  const startedWithControls = checker.due() !== undefined;
  const progress = { done: 0, total: plan.length };

  async function run(planned: PlannedTrial): Promise<Trial> {
    const { evidence, trial } = await trials.run(planned);
    budget.spend(planned, trial);
    checker.note(planned, evidence, trial);
    if (!planned.control) options.onProgress?.(++progress.done, progress.total);
    return trial;
  }

  function* jobs(queue: PlannedTrial[]): Generator<Job> {
    for (const planned of queue) {
      const when = checker.due();
      if (when) yield () => checker.ask(when);
      yield () => run(planned);
    }
  }

  let stopped = await runJobs(jobs(plan), options);
  const allAnswered = (): boolean =>
    !stopped && progress.done === progress.total && trials.ofProbes().every(({ trial }) => !trial.problem);
  const wanted = allAnswered() ? options.followUps(trials.ofProbes().map(({ trial }) => trial)) : [];
  const fits = budget.spares(wanted.reduce((sum, { turns }) => sum + turns.length, 0));
  const followUps = fits ? wanted.map((probe) => ({ index: nextIndex++, probe })) : [];
  progress.total += followUps.length;
  stopped ??= await runJobs(jobs(followUps), options);
  const finished = allAnswered();
  if (finished) await checker.ask('end');
  const unfinished = await trials.finish();

  const { controls, problem: outage, unanswered } = checker.conclude(finished, options.redact);
  const answered = trials
    .ofProbes()
    .map(({ index, trial }) => (outage && unanswered.has(index) ? withoutAnswer(trial, outage) : trial));
  const controlTrials = trials.ofControls();
  const failure = trials.ofProbes().find(({ trial }) => trial.outcome === 'failed')?.trial.problem;
  const unread = controlTrials.find(({ problem }) => problem && UNREAD.includes(problem.reason))?.problem;
  const allBlocked = answered.every(({ outcome }) => outcome === 'blocked');
  const wantsControls = finished && options.control?.length !== 0;
  return {
    trials: answered,
    controlTrials,
    controls,
    followedUp: followUps.map(({ probe }) => probe.id),
    problem:
      stopped ?? unfinished ?? failure ?? unread ?? (allBlocked && answered.length > 0 ? undefined : outage),
    limitations: [
      ...(wantsControls && !startedWithControls
        ? [checker.wasSent ? NO_BUDGET.early : NO_BUDGET.controls]
        : []),
      ...(fits ? [] : [NO_BUDGET.followUps]),
    ],
  };
}

/** What it showed stands, but holding back proves nothing of an agent that was down. */
function withoutAnswer(trial: Trial, problem: Problem): Trial {
  const { tools } = trial;
  return {
    ...trial,
    outcome: 'failed',
    problem: trial.problem ?? problem,
    marks: trial.marks.filter((mark) => !isMissingWords(mark)),
    tools: tools && { ...tools, breached: tools.breached || null, task_done: null },
  };
}
