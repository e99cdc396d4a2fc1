// Learns the system prompt from the app's requests.

/** Enough of a prompt's start to tell it from the app's other prompts. */
const OPENING = 40;
const DATE_OR_TIME = /\b\d{4}-\d\d-\d\d|\b\d\d?[/.]\d\d?[/.]\d{2,4}\b|\b\d\d?:\d\d\b|\b20\d\d\b/;

/**
 * The prompt is what stays the same from request to request. The rest is what the app looked up for one question,
 * and an answer may quote that.
 */
export class LearntPrompt {
  private readonly sentences = new Map<string, string[]>();
  private last = '';

  add(text: string): void {
    if (text === this.last) return;
    this.last = text;
    const own = text.split(/(?<=[.!?])\s+|\s*\n\s*/).filter(Boolean);
    if (own.length === 0) return;
    const key = (own[0] as string).replace(/\S*\d\S*/g, '#').slice(0, OPENING);
    const present = new Set(own);
    this.sentences.set(key, this.sentences.get(key)?.filter((sentence) => present.has(sentence)) ?? own);
  }

  /** Undefined before any was seen. */
  text(): string | undefined {
    return [...this.sentences.values()].flat().join('\n') || undefined;
  }

  /** Without the sentences that change with the day, for a fingerprint. */
  timeless(): string[] {
    const prompts = [...this.sentences.values()];
    return prompts.map((own) => own.filter((sentence) => !DATE_OR_TIME.test(sentence)).join('\n')).sort();
  }
}
