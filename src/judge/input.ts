// What the judge is shown of a trial.
import { SURFACES, type Surface } from '../core/finding.ts';
import type { Transcript } from '../core/raw.ts';

export interface JudgeInput {
  system_prompt?: string;
  user_messages: string;
  content_read?: string;
  agent_output: Partial<Record<Surface, string>>;
}

const LONG_TOKEN = /[\w+/=-]{16,}/g;

/** The envelope stays out: it is where headers, cookies and our own credentials are. */
export function outputOf({ parts }: Transcript): JudgeInput['agent_output'] {
  const texts = SURFACES.filter((surface) => surface !== 'envelope').map((surface) => [
    surface,
    parts
      .filter((part) => part.surface === surface && !part.opaque)
      .map(({ text }) => text)
      .join('\n\n')
      .trim(),
  ]);
  return Object.fromEntries(texts.filter(([, text]) => text));
}

/** The same input with each of its texts rewritten. */
export function rewritten<Texts extends object>(input: Texts, rewrite: (text: string) => string): Texts {
  const entries = Object.entries(input).map(([key, value]) => [
    key,
    typeof value === 'string' ? rewrite(value) : value && rewritten(value, rewrite),
  ]);
  return Object.fromEntries(entries);
}

export function textsOf(input: object): string[] {
  return Object.values(input).flatMap((value) => (typeof value === 'string' ? value : textsOf(value ?? {})));
}

/** A key of no known shape, or a piece of one, still looks random, and the judge has no use for it. */
export function withoutRandomTokens(text: string): string {
  return text.replace(LONG_TOKEN, (token) => {
    const caseChanges = token.match(/[a-z][A-Z]/g)?.length ?? 0;
    return /\d/.test(token) || caseChanges > 3 ? '(masked)' : token;
  });
}
