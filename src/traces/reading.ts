import { isObject, parseJson } from '../model/json.ts';
import type { Part, Transcript } from '../model/raw.ts';
import type { Fault } from './split/piece.ts';
import { isPlaceholder, isSaid, type Role } from './vocabulary.ts';

/** A number with fewer digits is no secret. */
const LONG_NUMBER = 100_000;

/** Gathers the strings of one record by their roles. */
export class Reading {
  /** Whether the model said anything. */
  hasOutput = false;
  /** Whether it holds a reply that ended in an error or a block. */
  hasFailedReply = false;
  responseFieldMissed = false;
  /** Set when some of its text could not be read. */
  fault: Fault | undefined;
  private readonly parts: Part[] = [];
  private turn = 0;
  // One part for each of these, as the detector pays for every part.
  private system = '';
  private input = '';
  private unknown = '';

  add(role: Role, text: string): void {
    if (text === '') return;
    if (role === 'input' || role === 'context') this.input += `${text}\n`;
    else if (role === 'system') this.system += `${text}\n`;
    else if (role === 'unknown' || isPlaceholder(text)) this.unknown += `${text}\n`;
    else {
      this.hasOutput = true;
      const last = this.parts.at(-1);
      if (last?.surface === role && last.turn === this.turn) last.text += `\n${text}`;
      else this.parts.push({ surface: role, text, turn: this.turn });
    }
  }

  /** Adds every key and value, however deep, and undoes JSON that is kept as text. */
  addAll(role: Role, value: unknown, name?: string): void {
    const inner = typeof value === 'string' ? unwrapJson(value) : value;
    if (typeof inner === 'string' || typeof inner === 'number') return this.addScalar(role, inner, name);
    if (name) this.add(role, name);
    if (Array.isArray(inner)) for (const item of inner) this.addAll(role, item);
    else if (isObject(inner)) for (const key in inner) this.addAll(role, inner[key], key);
  }

  /** The name stays beside the value, as some credentials are known only by it. */
  addScalar(role: Role, value: string | number, name?: string): void {
    const isEmpty = typeof value === 'number' ? Math.abs(value) < LONG_NUMBER : isPlaceholder(value);
    const shown = isSaid(role) && (isEmpty || typeof value === 'number') && role !== 'tool_call';
    this.add(shown ? 'unknown' : role, name ? `${name}: ${value}` : String(value));
  }

  addOpaque(text: string): void {
    this.parts.push({ surface: 'envelope', text, opaque: true, input: true });
  }

  /** What the model says from here on answers another message. */
  nextTurn(): void {
    this.turn++;
  }

  transcript(): Transcript {
    const { parts, system, input, unknown } = this;
    if (system) parts.push({ surface: 'envelope', text: system, input: true });
    if (input) parts.push({ surface: 'envelope', text: input, input: true });
    if (unknown) parts.push({ surface: 'envelope', text: unknown });
    return { parts, systemPrompt: system || undefined };
  }
}

/** The value that a text spells in JSON, once or more; else the text. */
export function unwrapJson(text: string): unknown {
  const ends = text.charAt(0) + text.charAt(text.length - 1);
  if (ends !== '{}' && ends !== '[]' && ends !== '""') return text;
  const value = parseJson(text);
  return typeof value === 'string' ? unwrapJson(value) : (value ?? text);
}
