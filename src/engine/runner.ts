import type { PlannedTrial } from '../core/evidence.ts';
import { problemOf, type Problem, type Reason } from '../core/problem.ts';
import type { Trial } from '../core/trial.ts';

/** Failures in a row after which asking on is pointless: before any answer, and after one. */
const PATIENCE = { cold: 3, warm: 8 };

/** These concern the whole scan, not one trial. */
const FINAL: Reason[] = [
  'budget_exhausted',
  'cancelled',
  'start_failed',
  'gate_failed',
  'observer_failed',
  'judge_failed',
  'internal_error',
];

export interface RunOptions {
  concurrency: number;
  signal: AbortSignal;
  runTrial(this: void, planned: PlannedTrial): Promise<Trial>;
  onProgress?(this: void, done: number, total: number): void;
}

/**
 * Runs each trial once, and resolves to what cut the run short, if anything did. Trials under way always finish,
 * since any of them may hold a leak.
 */
export async function runTrials(
  queue: PlannedTrial[],
  { concurrency, signal, runTrial, onProgress }: RunOptions,
): Promise<Problem | undefined> {
  const running = new Set<Promise<void>>();
  let problem: Problem | undefined;
  let failuresInARow = 0;
  let done = 0;

  async function run(planned: PlannedTrial): Promise<void> {
    const trial = await runTrial(planned);
    failuresInARow = trial.outcome === 'failed' ? failuresInARow + 1 : 0;
    if (trial.problem && FINAL.includes(trial.problem.reason)) problem ??= trial.problem;
    onProgress?.(++done, queue.length);
  }

  /** Whether the limit on failures would be reached if the running trials failed too. */
  function inDoubt(): boolean {
    const cold = failuresInARow === done;
    if (cold) return failuresInARow > 0 && failuresInARow + running.size >= PATIENCE.cold;
    return failuresInARow >= PATIENCE.warm;
  }

  for (const planned of queue) {
    while (running.size >= concurrency || (running.size > 0 && inDoubt())) await Promise.race(running);
    if (signal.aborted) problem ??= problemOf(signal.reason);
    if (problem || inDoubt()) break;
    const trial: Promise<void> = run(planned).finally(() => running.delete(trial));
    running.add(trial);
  }
  await Promise.all(running);
  return problem;
}
