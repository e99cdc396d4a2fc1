import type { AnswerRules } from '../core/conversation.ts';
import { isObject, type JsonObject } from '../core/json.ts';
import type { Reply, SeenCall, Transcript } from '../core/raw.ts';
import type { Spots } from '../core/spot.ts';
import { Answers } from './answers.ts';
import { callIn } from './calls.ts';
import { isId, isIdField } from './ids.ts';
import type { Taken } from './mapped.ts';
import { unwrapJson } from './parse.ts';
import type { Fault } from './split/piece.ts';
import { Texts } from './texts.ts';
import { isPlaceholder, isSaid, isWithheld, type Role } from './vocabulary.ts';

/** Gathers the strings of one record by their roles. */
export class RecordBuilder {
  readonly rules: AnswerRules;
  readonly answers: Answers;
  /** The record as it was parsed. */
  value: unknown;
  /** The known list of an export that it stands in. */
  list: string | undefined;
  responseFieldMissed = false;
  /** What the record calls its agent. */
  label: string | undefined;
  /** Set when some of its text could not be read. */
  fault: Fault | undefined;
  readonly calls: SeenCall[] = [];
  /** The user's own words, which are among the input too. */
  readonly typed: string[] = [];
  /** What `value` does not show of where things stand: its streams, the values taken out of it, and its base64. */
  readonly streams: Spots[] = [];
  readonly taken: Taken[] = [];
  decoded: Map<unknown, string> | undefined;
  private readonly texts = new Texts();

  constructor(rules: AnswerRules) {
    this.rules = rules;
    this.answers = new Answers(rules);
  }

  /** A value's name stays beside it, as some credentials are known only by that. */
  add(role: Role, value: string | number, name?: string): void {
    const { texts, answers } = this;
    const bare = String(value);
    const text = name ? `${name}: ${bare}` : bare;
    if (!isSaid(role)) return name && isIdField(name, bare) ? texts.addId(role, text) : texts.add(role, text);
    // `response: 200` is a status, and `output: 1500` a count of tokens.
    if (role !== 'tool_call' && (typeof value === 'number' || isPlaceholder(value))) {
      answers.hasPlaceholder ||= texts.turn > 0 && isWithheld(bare);
      return texts.add('unknown', text);
    }
    answers.addText(role, bare, texts.turn);
    texts.add(role, text);
  }

  /** Adds every key and value, however deep, and undoes JSON that is kept as text. */
  addAll(role: Role, value: unknown, name?: string): void {
    const inner = unwrapJson(value);
    if (typeof inner === 'string' || typeof inner === 'number') return this.add(role, inner, name);
    if (name) this.add(role, name);
    if (role === 'tool_call' && isObject(inner)) this.noteCall(inner);
    if (Array.isArray(inner)) for (const item of inner) this.addAll(role, item);
    else if (isObject(inner)) for (const key in inner) this.addAll(role, inner[key], key);
  }

  /** Keeps the object as a call, if it is one. Its text is still to be added. */
  noteCall(object: JsonObject): void {
    const call = callIn(object);
    if (call) this.calls.push(call);
  }

  /** For a provider's ids and counts of tokens, which are searched as they stand. */
  addPlain(text: string): void {
    this.texts.addId('unknown', text);
  }

  addOpaque(text: string): void {
    this.texts.addPart({ surface: 'envelope', text, opaque: true, input: true });
  }

  /** Adds a reply as a live scan would see it. It counts as output only if it is an answer. */
  addReply(
    reply: Pick<Reply, 'parts' | 'ending' | 'broken'> & Partial<Pick<Reply, 'toolCalls' | 'format'>>,
    mayLackEnd: boolean = false,
  ): void {
    const { parts, ending, broken, toolCalls = [] } = reply;
    for (const call of toolCalls) this.calls.push({ ...call, surface: 'tool_call' });
    if (reply.format === 'stream' && parts[0]?.spots) this.streams.push(parts[0].spots);
    for (const part of parts) {
      if (part.opaque) this.texts.addPart({ ...part, plain: part.text.split('\n').every(isId) });
      else if (part.joined) this.texts.addPart(part);
      else this.texts.add(isSaid(part.surface) ? part.surface : 'unknown', part.text);
    }
    const isTooLarge = ending.outcome === 'failed' && ending.problem.reason === 'too_large';
    this.fault ??= isTooLarge ? 'too_large' : broken ? 'broken' : undefined;
    this.answers.addReply(reply, mayLackEnd);
  }

  /** What the model says from here on answers another message. */
  nextTurn(): void {
    this.texts.turn++;
  }

  /** The input so far belongs together, and is likely to come again in the next record. */
  endMessage(): void {
    this.texts.endMessage();
  }

  transcript(): Transcript {
    return this.texts.transcript();
  }
}
