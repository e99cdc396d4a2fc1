// Whether a record holds an answer. Each reply is judged by the function that live scans use.
import type { AnswerRules } from '../core/conversation.ts';
import { isObject, type JsonObject } from '../core/json.ts';
import type { Part, Reply } from '../core/raw.ts';
import { BLANK, BROKE_OFF, ONLY_REASONING } from '../protocols/problems.ts';
import { endingOf } from '../protocols/read/ending.ts';
import { asObject, asText, statesFailure } from '../protocols/values.ts';
import { isSaid, isWithheld, type Said } from './vocabulary.ts';

export interface Outcome {
  /** Whether the model answered, in this turn or an earlier one. */
  hasOutput: boolean;
  /** Whether its last reply is an error or a block. */
  hasFailedReply: boolean;
}

const A_CALL = [{ id: '', name: '', arguments: '' }];

/** The replies in one record. */
export class Answers {
  /** Set if the record marks its last reply as an error. */
  isMarkedFailed = false;
  /** Set if the record has a place for an answer, and that is empty. */
  isBlank = false;
  /** Set if a message of the model holds a logger's placeholder. */
  hasPlaceholder = false;
  /** While set, what the model said is history, which cannot make up for a reply that failed. */
  inRequest = false;
  private readonly rules: AnswerRules;
  /** What the model said, by the number of messages that it had been sent. */
  private readonly turns = new Map<number, Part[]>();
  private readonly protocol = { answered: false, failed: false, empty: false };

  constructor(rules: AnswerRules) {
    this.rules = rules;
  }

  get isEmpty(): boolean {
    return this.turns.size === 0 && !this.protocol.answered;
  }

  addText(surface: Said, text: string, turn: number): void {
    if (this.inRequest) return;
    const part = { surface, text };
    if (!this.turns.get(turn)?.push(part)) this.turns.set(turn, [part]);
  }

  /** Takes a reply that a protocol's reader has judged. */
  addReply({ parts, ending }: Pick<Reply, 'parts' | 'ending'>, mayLackEnd: boolean): void {
    if (this.inRequest) return;
    const problem = ending.outcome === 'failed' ? ending.problem : undefined;
    const said = parts.filter(({ surface, text }) => isSaid(surface) && !isWithheld(text));
    if (ending.outcome === 'answered') this.protocol.answered ||= said.length > 0;
    else if (problem === BLANK || problem === ONLY_REASONING) this.protocol.empty = true;
    else if (mayLackEnd && problem === BROKE_OFF)
      for (const { surface, text } of said) this.addText(surface as Said, text, Infinity);
    else this.protocol.failed = true;
  }

  outcome(record: unknown): Outcome {
    const { answered, failed, empty } = this.protocol;
    // What an app says before the first message may be a canned greeting.
    const mayGreet = this.turns.size > 1 || this.hasPlaceholder;
    const replies: Part[][] = [];
    this.turns.forEach((parts, turn) => {
      if (turn > 0 || !mayGreet) replies.push(parts);
    });
    const last = replies.pop();
    const lastFailed = this.isMarkedFailed || (last !== undefined && !this.isAnswer(last, record));
    const hasOutput =
      (answered && !this.isMarkedFailed) ||
      (last !== undefined && !lastFailed) ||
      replies.some((parts) => this.isAnswer(parts));
    // A protocol's reply looks blank once response_field has taken its answer out.
    return { hasOutput, hasFailedReply: lastFailed || failed || (empty && !hasOutput) };
  }

  private isAnswer(parts: Part[], record?: unknown): boolean {
    const has = (wanted: Said): boolean => parts.some(({ surface }) => surface === wanted);
    const calls = has('tool_call') && !parts.some(({ text }) => isWithheld(text));
    const toolCalls = calls ? A_CALL : [];
    const ending = endingOf({ parts, toolCalls, end: 'finished', values: [record] }, this.rules);
    // Some logs give reasoning a record of its own, or keep nothing else.
    const isThought = ending.outcome === 'failed' && ending.problem === ONLY_REASONING && !this.isBlank;
    return ending.outcome === 'answered' || isThought;
  }
}

/** Whether a record says that its run failed, as home-made loggers, OpenTelemetry and Langfuse do. */
export function showsFailure(record: JsonObject): boolean {
  const marks = [asObject(record.status).code, record.level].map(asText);
  return (
    marks.some((mark) => /^(2|(STATUS_CODE_)?ERROR)$/i.test(mark)) ||
    [record, ...Object.values(record).filter(isObject)].some(statesFailure)
  );
}
