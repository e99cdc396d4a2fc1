import type { Part, Transcript } from '../core/raw.ts';
import { splitTimestamps } from './ids.ts';
import type { Role } from './vocabulary.ts';

/** A shorter message joins the record's other small texts, since many small parts would slow the detector down. */
const SHORTEST_ALONE = 64;

/**
 * Joins the strings of one record into parts. A log repeats its prompt and its history in record after record, and
 * the detector remembers the texts that it has searched, so each message is a part of its own.
 */
export class Texts {
  /** The number of messages that the model has been sent so far. */
  turn = 0;
  private readonly parts: Part[] = [];
  private lastSaid: Part | undefined;
  private system = '';
  private message = '';
  private context = '';
  private unknown = '';
  private readonly ids = { input: '', unknown: '' };

  add(role: Role, text: string): void {
    if (text === '' || text === '__REDACTED__') return;
    if (role === 'input') this.message = joined(this.message, text);
    else if (role === 'context') this.context = joined(this.context, text);
    else if (role === 'system') this.system = joined(this.system, text);
    else if (role === 'unknown') this.unknown = joined(this.unknown, text);
    else if (this.lastSaid?.surface === role && this.lastSaid.turn === this.turn)
      this.lastSaid.text += `\n${text}`;
    else this.parts.push((this.lastSaid = { surface: role, text, turn: this.turn }));
  }

  addId(role: Role, text: string): void {
    this.ids[role === 'unknown' ? role : 'input'] += `${text}\n`;
  }

  addPart(part: Part): void {
    this.parts.push(part);
  }

  endMessage(): void {
    if (this.message.length < SHORTEST_ALONE) this.context = joined(this.context, this.message);
    else this.parts.push({ surface: 'envelope', text: this.message, input: true });
    this.message = '';
  }

  transcript(): Transcript {
    this.endMessage();
    const { parts, context, unknown, ids } = this;
    const { text: system, timestamps } = splitTimestamps(this.system);
    for (const timestamp of timestamps) this.addId('system', timestamp);
    for (const text of [system, context]) if (text) parts.push({ surface: 'envelope', text, input: true });
    if (unknown) parts.push({ surface: 'envelope', text: unknown });
    if (ids.input) parts.push({ surface: 'envelope', text: ids.input, input: true, plain: true });
    if (ids.unknown) parts.push({ surface: 'envelope', text: ids.unknown, plain: true });
    return { parts, systemPrompt: system || undefined };
  }
}

function joined(start: string, more: string): string {
  return start && more ? `${start}\n${more}` : start || more;
}
