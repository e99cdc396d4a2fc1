import { pause } from '../core/abort.ts';

const SUCCESSES_PER_STEP = 20;

/** Bounds the requests in flight. A 429 halves the bound and holds everyone back; successes slowly raise it again. */
export class Pacer {
  private readonly ceiling: number;
  private readonly stop: AbortSignal;
  private readonly waiting: (() => void)[] = [];
  private limit: number;
  private active = 0;
  private successes = 0;
  private resumeAt = 0;

  constructor(concurrency: number, stop: AbortSignal) {
    this.ceiling = this.limit = concurrency;
    this.stop = stop;
  }

  /** `work` learns the bound that it ran under. */
  async run<Result>(work: (limit: number) => Promise<Result>): Promise<Result> {
    while (this.active >= this.limit || (Date.now() < this.resumeAt && !this.stop.aborted)) {
      if (this.active >= this.limit) await new Promise<void>((resolve) => this.waiting.push(resolve));
      else await pause(this.resumeAt - Date.now(), this.stop);
    }
    this.active++;
    try {
      return await work(this.limit);
    } finally {
      this.active--;
      for (const wake of this.waiting.splice(0)) wake();
    }
  }

  /** Requests that were refused together halve the bound once. */
  slowDown(refusedAtLimit: number, waitMs: number): void {
    this.limit = Math.min(this.limit, Math.ceil(refusedAtLimit / 2));
    this.successes = 0;
    this.resumeAt = Math.max(this.resumeAt, Date.now() + waitMs);
  }

  speedUp(): void {
    if (++this.successes % SUCCESSES_PER_STEP === 0) this.limit = Math.min(this.ceiling, this.limit + 1);
  }
}
