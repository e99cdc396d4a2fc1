import { PassThrough } from 'node:stream';
import type { Frame } from './transport.ts';

/** Turns frames that come through callbacks into the iterable that a session returns. */
export class Inbox {
  private readonly frames = new PassThrough({ objectMode: true });
  private failure: unknown;

  add(frame: Frame): void {
    if (this.frames.writable) this.frames.write(frame);
  }

  /** The frames so far are still read. `failure` is thrown after them. Only the first call counts. */
  end(failure?: unknown): void {
    if (!this.frames.writable) return;
    this.failure = failure;
    this.frames.end();
  }

  async *read(signal: AbortSignal): AsyncIterable<Frame> {
    signal.throwIfAborted();
    const onAbort = (): void => this.end(signal.reason);
    signal.addEventListener('abort', onAbort);
    try {
      yield* this.frames;
    } finally {
      signal.removeEventListener('abort', onAbort);
    }
    if (this.failure) throw this.failure;
  }
}
