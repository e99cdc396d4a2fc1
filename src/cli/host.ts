import type { Host } from '../core/host.ts';
import { note, showProgress } from './console.ts';

/** The first signal lets the scan report what it has found; the same one again ends the process. */
export function openHost(): Host {
  const cancel = new AbortController();
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.once(signal, () => cancel.abort());
  return {
    env: process.env,
    cwd: process.cwd(),
    signal: cancel.signal,
    onProgress: showProgress,
    onNote: note,
  };
}
