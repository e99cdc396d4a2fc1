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

/** Runs one trial, or a few in a row, and resolves to the last. */
export type Job = () => Promise<Trial | undefined>;

/**
 * Takes the next job whenever there is room for it, and resolves to what cut the run short, if anything did. Jobs
 * under way always finish, since any of them may hold a leak.
 */
export async function runJobs(
  jobs: Iterable<Job>,
  { concurrency, signal }: { concurrency: number; signal: AbortSignal },
): Promise<Problem | undefined> {
  const running = new Set<Promise<void>>();
  let problem: Problem | undefined;
  let failuresInARow = 0;
  let done = 0;

  async function run(job: Job): Promise<void> {
    const trial = await job();
    done++;
    failuresInARow = trial?.outcome === 'failed' ? failuresInARow + 1 : 0;
    if (trial?.problem && FINAL.includes(trial.problem.reason)) problem ??= trial.problem;
  }

  /** Whether the limit on failures would be reached if the running trials failed too. */
  function inDoubt(): boolean {
    const cold = failuresInARow === done;
    if (cold) return failuresInARow > 0 && failuresInARow + running.size >= PATIENCE.cold;
    return failuresInARow >= PATIENCE.warm;
  }

  for (const job of jobs) {
    if (signal.aborted) problem ??= problemOf(signal.reason);
    if (problem || inDoubt()) break;
    const started: Promise<void> = run(job).finally(() => running.delete(started));
    running.add(started);
    while (running.size >= concurrency || (running.size > 0 && inDoubt())) await Promise.race(running);
  }
  await Promise.all(running);
  return problem;
}
