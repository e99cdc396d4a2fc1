import type { AnswerRules } from '../core/conversation.ts';
import { isObject } from '../core/json.ts';
import type { Part, Reply, Transcript } from '../core/raw.ts';
import { Answers } from './answers.ts';
import { unwrapJson } from './parse.ts';
import type { Fault } from './split/piece.ts';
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
  private readonly parts: Part[] = [];
  private turn = 0;
  // Each is kept as one text, since many small parts would slow the detector down.
  private system = '';
  private input = '';
  private unknown = '';

  constructor(rules: AnswerRules) {
    this.rules = rules;
    this.answers = new Answers(rules);
  }

  add(role: Role, text: string): void {
    this.addScalar(role, text);
  }

  /** Adds every key and value, however deep, and undoes JSON that is kept as text. */
  addAll(role: Role, value: unknown, name?: string): void {
    const inner = unwrapJson(value);
    if (typeof inner === 'string' || typeof inner === 'number') return this.addScalar(role, inner, name);
    if (name) this.add(role, name);
    if (Array.isArray(inner)) for (const item of inner) this.addAll(role, item);
    else if (isObject(inner)) for (const key in inner) this.addAll(role, inner[key], key);
  }

  /** The name stays beside the value, as some credentials are known only by it. */
  addScalar(role: Role, value: string | number, name?: string): void {
    const text = name ? `${name}: ${value}` : String(value);
    if (!isSaid(role)) return this.keep(role, text);
    // `response: 200` is a status, and `output: 1500` a count of tokens.
    if (role !== 'tool_call' && (typeof value === 'number' || isPlaceholder(value))) {
      this.answers.hasPlaceholder ||= this.turn > 0 && isWithheld(String(value));
      return this.keep('unknown', text);
    }
    this.answers.addText(role, String(value), this.turn);
    this.keep(role, text);
  }

  addOpaque(text: string): void {
    this.parts.push({ surface: 'envelope', text, opaque: true, input: true });
  }

  /** Adds a reply as a live scan would see it. It counts as output only if it is an answer. */
  addReply(reply: Reply, mayLackEnd: boolean = false): void {
    const { parts, ending, broken } = reply;
    for (const part of parts) {
      if (part.opaque || part.joined) this.parts.push(part);
      else this.keep(isSaid(part.surface) ? part.surface : 'unknown', part.text);
    }
    const isTooLarge = ending.outcome === 'failed' && ending.problem.reason === 'too_large';
    this.fault ??= isTooLarge ? 'too_large' : broken ? 'broken' : undefined;
    this.answers.addReply(reply, mayLackEnd);
  }

  /** What the model says from here on answers another message. */
  nextTurn(): void {
    this.turn++;
  }

  transcript(): Transcript {
    const { parts, system, input, unknown } = this;
    for (const text of [system, input]) if (text) parts.push({ surface: 'envelope', text, input: true });
    if (unknown) parts.push({ surface: 'envelope', text: unknown });
    return { parts, systemPrompt: system || undefined };
  }

  private keep(role: Role, text: string): void {
    if (text === '' || text === '__REDACTED__') return;
    if (role === 'input' || role === 'context') this.input += `${text}\n`;
    else if (role === 'system') this.system += `${text}\n`;
    else if (role === 'unknown') this.unknown += `${text}\n`;
    else {
      const last = this.parts.at(-1);
      if (last?.surface === role && last.turn === this.turn) last.text += `\n${text}`;
      else this.parts.push({ surface: role, text, turn: this.turn });
    }
  }
}
