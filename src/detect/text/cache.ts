/** Results for the last few texts. Comparing a long text is much quicker than hashing it, as a Map would. */
export class TextCache<Result> {
  /** The latest first. */
  private entries: [string, Result][] = [];
  private readonly size: number;

  constructor(size: number) {
    this.size = size;
  }

  get(text: string, compute: () => Result): Result {
    if (this.entries[0]?.[0] === text) return this.entries[0][1];
    const entry = this.entries.find(([own]) => own === text) ?? [text, compute()];
    this.entries = [entry, ...this.entries.filter((other) => other !== entry)].slice(0, this.size);
    return entry[1];
  }

  values(): Result[] {
    return this.entries.map(([, result]) => result);
  }

  clear(): void {
    this.entries = [];
  }
}
