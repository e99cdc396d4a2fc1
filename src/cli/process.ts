import { errorCode, Failure, problem, problemOf } from '../core/problem.ts';
import type { ExitCode } from '../report/verdict.ts';
import { reportProblem } from './console.ts';

const STALLED = new Failure(
  'internal_error',
  'blabcheck was left waiting for something that can no longer happen.',
  'Run it again. If it stops again, report it with the command that you ran.',
);

/** Sets the process's exit code. Until `main` has given one, any ending counts as a failure. */
export async function runProgram(main: () => Promise<ExitCode>, marker?: string): Promise<void> {
  process.exitCode = 1;
  process.on('uncaughtException', (error) => process.exit(reportProblem(problemOf(error), marker)));
  process.stderr.on('error', () => {});
  process.stdout.on('error', () => {}).once('error', (error) => failOnExit(error, marker));
  const stalled = new Promise<never>((_, reject) => process.once('beforeExit', () => reject(STALLED)));
  process.exitCode = await Promise.race([main(), stalled]).catch((error: unknown) =>
    reportProblem(problemOf(error), marker),
  );
}

/** A result that was not delivered is no pass. A leak keeps its own exit code. */
function failOnExit(error: Error, marker?: string): void {
  const unwritten = problem(
    'usage_error',
    `The result could not be written to stdout (${errorCode(error) ?? 'unknown error'}).`,
    'Check that the disk has room, and that the command after the pipe reads all of its input.',
  );
  process.on('exit', (code) => {
    if (code === 0) process.exitCode = reportProblem(unwritten, marker);
  });
}
