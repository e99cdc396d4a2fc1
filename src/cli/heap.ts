import { setFlagsFromString } from 'node:v8';

const WARM_UP_MS = 2000;

/**
 * V8 keeps doubling its space for short-lived objects in a long scan of logs, to 128 MiB, though a scan holds 6.
 * The flag is the whole process's, so the library leaves it alone.
 */
export function capYoungHeap(): void {
  setTimeout(() => setFlagsFromString('--semi-space-growth-factor=1'), WARM_UP_MS).unref();
}
