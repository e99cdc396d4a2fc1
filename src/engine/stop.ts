import { setMaxListeners } from 'node:events';
import { Failure } from '../core/problem.ts';
import { plural } from '../core/wording.ts';

/** Aborted, always with a Failure, when the scan is cancelled or has run for `maxDuration` seconds. */
export function stopController(
  cancel: AbortSignal | undefined,
  maxDuration: number | undefined,
): AbortController {
  const stop = new AbortController();
  setMaxListeners(0, stop.signal);
  const onCancel = (): void =>
    stop.abort(new Failure('cancelled', 'The scan was cancelled.', 'Run it again, to its end.'));
  if (cancel?.aborted) onCancel();
  cancel?.addEventListener('abort', onCancel, { signal: stop.signal });
  if (maxDuration !== undefined) {
    const late = new Failure(
      'budget_exhausted',
      `The scan needed more than the ${plural(maxDuration, 'second')} that max_duration allows.`,
      'Raise max_duration or concurrency, or ask for less with suite, only or stability.',
    );
    setTimeout(() => stop.abort(late), maxDuration * 1000).unref();
  }
  return stop;
}
