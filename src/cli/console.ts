import type { Problem } from '../core/problem.ts';
import type { Screen } from '../output/screen.ts';
import { oneLine } from '../output/words.ts';

const BAR_WIDTH = 24;
const REDRAW_MS = { terminal: 80, log: 10_000 };

let drawnAt = Date.now();
let barShown = false;
let mask = (line: string): string => line;

/** From now on, every line on stderr passes through this. */
export function maskNotes(through: typeof mask): void {
  mask = through;
}

export function screenOf(stream: NodeJS.WriteStream = process.stdout): Screen {
  const forced = !['', '0'].includes(process.env.FORCE_COLOR ?? '');
  return { color: forced || (stream.isTTY && stream.hasColors()) === true, columns: stream.columns || 100 };
}

export function print(text: string, stream: NodeJS.WriteStream = process.stdout): void {
  clearProgress();
  stream.write(text);
}

/** One line on stderr. */
export function note(line: string): void {
  clearProgress();
  process.stderr.write(`${oneLine(mask(line))}\n`);
}

/** Every exit with 1 goes through here. */
export function reportProblem(
  { reason, cause, next_step }: Problem,
  marker: string = 'BLABCHECK_DID_NOT_RUN',
): 1 {
  for (const line of [`${marker} reason=${reason}`, cause, next_step]) note(line);
  return 1;
}

/** A bar on a terminal; elsewhere a line now and then. `total` is 0 where it is not known. */
export function showProgress(done: number, total: number): void {
  const { isTTY } = process.stderr;
  if (Date.now() - drawnAt < REDRAW_MS[isTTY ? 'terminal' : 'log']) return;
  drawnAt = Date.now();
  const share = total > 0 ? Math.min(done / total, 1) : 0;
  const label = total > 0 ? `Scanning: ${Math.floor(share * 100)}%` : 'Scanning...';
  if (!isTTY) return note(label);
  const bar = '█'.repeat(Math.round(share * BAR_WIDTH)).padEnd(BAR_WIDTH, '░');
  process.stderr.write(`\r${bar} ${label}\x1b[K`);
  barShown = true;
}

function clearProgress(): void {
  if (barShown) process.stderr.write('\r\x1b[K');
  barShown = false;
}
