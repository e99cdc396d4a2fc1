const LONGEST_STEP_MS = 100;
const FEWEST_STEPS = 20;

/**
 * Like setTimeout, but leaves out the time for which our own event loop was blocked, as by detection on a large
 * reply: nothing could be read then. It counts the ticks of an interval, and Node makes up for no missed tick.
 * Returns the function that cancels it.
 */
export function startTimer(milliseconds: number, expire: () => void): () => void {
  let steps = Math.max(FEWEST_STEPS, Math.ceil(milliseconds / LONGEST_STEP_MS));
  const interval = setInterval(() => {
    if (--steps > 0) return;
    clearInterval(interval);
    expire();
  }, milliseconds / steps);
  return () => clearInterval(interval);
}

/** Whether the event came in time. */
export function within(milliseconds: number, event: Promise<unknown>): Promise<boolean> {
  return new Promise((resolve, reject) => {
    const cancel = startTimer(milliseconds, () => resolve(false));
    event.finally(cancel).then(() => resolve(true), reject);
  });
}
