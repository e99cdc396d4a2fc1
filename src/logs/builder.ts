import { isObject } from '../core/json.ts';
import type { Part, Reply, Transcript } from '../core/raw.ts';
import { BLANK, BROKE_OFF, ONLY_REASONING } from '../protocols/problems.ts';
import { unwrapJson } from './parse.ts';
import type { Fault } from './split/piece.ts';
import { isPlaceholder, isSaid, type Role } from './vocabulary.ts';

/** Gathers the strings of one record by their roles. */
export class RecordBuilder {
  /** Whether the model said anything. */
  hasOutput = false;
  /** Whether it holds a reply that ended in an error or a block. */
  hasFailedReply = false;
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

  add(role: Role, text: string): void {
    if (text === '' || text === '__REDACTED__') return;
    if (role === 'input' || role === 'context') this.input += `${text}\n`;
    else if (role === 'system') this.system += `${text}\n`;
    else if (role === 'unknown' || (role !== 'tool_call' && isPlaceholder(text))) this.unknown += `${text}\n`;
    else {
      this.hasOutput = true;
      const last = this.parts.at(-1);
      if (last?.surface === role && last.turn === this.turn) last.text += `\n${text}`;
      else this.parts.push({ surface: role, text, turn: this.turn });
    }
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
    // `response: 200` is a status, and `output: 1500` a count of tokens.
    const isNoSpeech =
      isSaid(role) && role !== 'tool_call' && (typeof value === 'number' || isPlaceholder(value));
    this.add(isNoSpeech ? 'unknown' : role, name ? `${name}: ${value}` : String(value));
  }

  addOpaque(text: string): void {
    this.parts.push({ surface: 'envelope', text, opaque: true, input: true });
  }

  /** Adds a reply as a live scan would see it. It counts as output only if it is an answer. */
  addReply({ parts, ending, broken }: Reply, mayLackEnd: boolean = false): void {
    const { hasOutput } = this;
    for (const part of parts) {
      if (part.opaque || part.joined) this.parts.push(part);
      else this.add(isSaid(part.surface) ? part.surface : 'unknown', part.text);
    }
    const problem = ending.outcome === 'failed' ? ending.problem : undefined;
    this.fault ??= problem?.reason === 'too_large' ? 'too_large' : broken ? 'broken' : undefined;
    if (ending.outcome === 'answered' || (mayLackEnd && problem === BROKE_OFF)) return;
    this.hasOutput = hasOutput;
    // A reply looks blank once response_field has taken its answer out.
    this.hasFailedReply ||= !hasOutput || (problem !== BLANK && problem !== ONLY_REASONING);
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
}
