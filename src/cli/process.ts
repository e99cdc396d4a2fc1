import { Failure, problemOf } from '../core/problem.ts';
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
  // A pipe that closes early, as with `| head`, must not change the exit code.
  for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {});
  const stalled = new Promise<never>((_, reject) => process.once('beforeExit', () => reject(STALLED)));
  process.exitCode = await Promise.race([main(), stalled]).catch((error: unknown) =>
    reportProblem(problemOf(error), marker),
  );
}
