import type { AcceptOptions } from '../core/acceptance.ts';
import { Failure } from '../core/problem.ts';

export function checkAccept(entries: AcceptOptions[] = []): void {
  for (const [place, { reason = '', expires }] of entries.entries()) {
    const entry = `Entry ${place + 1} of "accept"`;
    if (reason.trim() === '') {
      throw new Failure(
        'config_error',
        `${entry} has no reason.`,
        'Add a "reason" that tells a reviewer why the finding may stay.',
      );
    }
    if (expires !== undefined && !isDay(expires)) {
      throw new Failure(
        'config_error',
        `${entry} has an "expires" that is no date.`,
        'Write its last day as year-month-day, such as 2030-01-31.',
      );
    }
  }
}

/** `Date` takes 30 February for a day in March, so the day must read back as it was written. */
function isDay(text: string): boolean {
  return new Date(text).toJSON()?.slice(0, 10) === text;
}
