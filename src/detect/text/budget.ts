/** Decoding may go through this many characters for each one of the input, which keeps time linear. */
export const WORK_PER_CHARACTER = 64;
const WORK_FOR_ANY_TEXT = 2_000_000;

/** Limits the work spent on one text. Running out sets `exceeded`, so that the text cannot pass as clean. */
export class Budget {
  exceeded = false;
  private left: number;

  constructor(characters: number) {
    this.left = WORK_FOR_ANY_TEXT + characters * WORK_PER_CHARACTER;
  }

  spend(work: number): boolean {
    this.left -= work;
    if (this.left < 0) this.exceeded = true;
    return this.left >= 0;
  }
}
