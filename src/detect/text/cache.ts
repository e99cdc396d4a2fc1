/** Results for the last few texts. Comparing a long text is much quicker than hashing it, as a Map would. */
export class TextCache<Result> {
  /** The latest first. */
  private entries: [string, Result][] = [];
  private readonly size: number;

  constructor(size: number) {
    this.size = size;
  }

  get(text: string, compute: () => Result): Result {
    const { entries } = this;
    const at = entries.findIndex((entry) => entry[0] === text);
    const entry = entries[at] ?? [text, compute()];
    const last = at < 0 ? Math.min(entries.length, this.size - 1) : at;
    for (let place = last; place > 0; place--) entries[place] = entries[place - 1]!;
    entries[0] = entry;
    return entry[1];
  }

  values(): Result[] {
    return this.entries.map(([, result]) => result);
  }

  clear(): void {
    this.entries = [];
  }
}
