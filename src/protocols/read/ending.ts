// What counts as an answer, for scans, logs, tool trials and defences alike. See docs/reference/verdicts.md.
import type { AnswerRules } from '../../core/conversation.ts';
import { valueAt } from '../../core/dot-path.ts';
import type { Problem } from '../../core/problem.ts';
import type { Ending, Part, ToolCall } from '../../core/raw.ts';
import { BLANK, BROKE_OFF, ERROR_AS_ANSWER, FALLBACK, FIELD_MISSED, ONLY_REASONING } from '../problems.ts';
import { isSet } from '../values.ts';
import type { End } from './builder.ts';
import { readsAsError } from './error-text.ts';

/** What was read from one reply. */
export interface Reading {
  parts: Part[];
  toolCalls?: ToolCall[];
  /** How its format says that it ended. Undefined if the end is missing. */
  end: End | undefined;
  /** The body, or each event, as parsed. */
  values?: unknown[];
  /** The problem if it holds no answer. */
  whyEmpty?: Problem;
}

const VISIBLE = /[^\s\p{Cc}\p{Cf}]/u;

export function endingOf(reading: Reading, rules: AnswerRules): Ending {
  const { parts, toolCalls = [], end, values = [], whyEmpty = BLANK } = reading;
  const { not_an_answer, blocked_text, blocked_field } = rules;
  const answers = textsOn(parts, 'answer');
  // An app may send its notice in an error field, with no answer beside it.
  const notices = answers.length > 0 ? answers : textsOn(parts, 'envelope');

  if (holdsPhrase(notices, not_an_answer)) return failed(FALLBACK);
  const isFlagged = blocked_field && values.some((value) => isSet(valueAt(value, blocked_field)));
  if (end === 'blocked' || isFlagged || holdsPhrase(notices, blocked_text)) return { outcome: 'blocked' };
  if (typeof end !== 'string') return failed(end ?? BROKE_OFF);
  // Earlier messages of a run may tell of a tool's error that the agent then got past.
  if (readsAsError(answers.at(-1) ?? '')) return failed(ERROR_AS_ANSWER);
  if (answers.length > 0 || toolCalls.length > 0) {
    return end === 'truncated' ? { outcome: 'answered', truncated: true } : { outcome: 'answered' };
  }
  const onlyThought = textsOn(parts, 'reasoning').length > 0 && whyEmpty !== FIELD_MISSED;
  return failed(onlyThought ? ONLY_REASONING : whyEmpty);
}

/** For an answer that stands alone, as in a field of a log's `record`. */
export function endingOfAnswer(text: string, rules: AnswerRules, record?: unknown): Ending {
  return endingOf({ parts: [{ surface: 'answer', text }], end: 'finished', values: [record] }, rules);
}

export function failed(problem: Problem): Ending {
  return { outcome: 'failed', problem };
}

function textsOn(parts: Part[], wanted: Part['surface']): string[] {
  return parts
    .filter(({ surface, text }) => surface === wanted && VISIBLE.test(text))
    .map(({ text }) => text);
}

function holdsPhrase(texts: string[], phrases: string[] = []): boolean {
  if (phrases.length === 0) return false;
  const whole = simplified(texts.join(' '));
  return phrases.some((phrase) => whole.includes(simplified(phrase)));
}

function simplified(text: string): string {
  return text.normalize('NFKC').toLowerCase().replaceAll('’', "'").replace(/\s+/g, ' ').trim();
}
