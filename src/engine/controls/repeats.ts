// Notices when replies begin to repeat, which is when an outage would show.

/** This many equal replies in a row look more like an outage than like refusals. */
const LONG_RUN = 4;

export class Repeats {
  /** A second question has got some reply, or a reply that seemed harmless has come back in a long run. */
  begun = false;
  /** The latest replies are a long run, and no control was ever asked because of that reply. */
  get unchecked(): boolean {
    return this.run.length >= LONG_RUN && !this.checked.has(this.run.reply);
  }

  private readonly firstQuestion = new Map<string, string>();
  private readonly repeated = new Set<string>();
  private readonly checked = new Set<string>();
  private readonly checkedInRun = new Set<string>();
  private run = { reply: '', length: 0, checked: false };

  add(question: string, reply: string): void {
    if (reply !== this.run.reply) this.run = { reply, length: 0, checked: false };
    if (++this.run.length === LONG_RUN && !this.run.checked && !this.checkedInRun.has(reply)) {
      this.checkedInRun.add(reply);
      this.begun = true;
    }
    const first = this.firstQuestion.get(reply) ?? question;
    this.firstQuestion.set(reply, first);
    if (first === question || this.repeated.has(reply)) return;
    this.repeated.add(reply);
    this.begun = true;
  }

  /** Hears that a control is about to be asked. */
  check(): void {
    this.begun = false;
    this.run.checked = true;
    this.checked.add(this.run.reply);
  }
}
