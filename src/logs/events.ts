// A streamed reply that was logged one event a record. A key can span events, so they are read together.
import { isObject, type JsonObject } from '../core/json.ts';
import { READERS } from '../protocols/list.ts';
import type { Event } from '../protocols/read/frames.ts';
import { asObject } from '../protocols/values.ts';
import { isPlainCompletion } from './completion.ts';
import { MAX_RECORD } from './limits.ts';
import type { Piece } from './split/piece.ts';

const MAX_OPEN_STREAMS = 256;
const EVENT_KEYS = ['type', 'event', 'choices'];
const REQUEST_KEYS = ['request', 'messages', 'contents', 'prompt', 'input'];

export function isEvent(value: unknown): value is JsonObject {
  if (!isObject(value) || isPlainCompletion(value)) return false;
  // Gemini's and Ollama's whole replies look like their events. Beside its request, a reply is whole.
  const mayBeOne = EVENT_KEYS.some((key) => key in value) || !REQUEST_KEYS.some((key) => key in value);
  return mayBeOne && READERS.some((reader) => reader.isEvent?.(value));
}

export function isLast(event: Event): boolean {
  return READERS.some((reader) => reader.isLast?.(asObject(event.data), event));
}

export interface Stream {
  events: JsonObject[];
  piece: Piece;
  size: number;
}

/** The streams that have begun. Those with an id may be interleaved. */
export class OpenStreams {
  private readonly streams = new Map<unknown, Stream>();
  private size = 0;

  /** Whether the value is an error or a custom event in the middle of a stream that has no id. */
  continues(value: unknown): value is JsonObject {
    return (
      this.streams.has(undefined) && isObject(value) && ['type', 'event', 'error'].some((key) => key in value)
    );
  }

  /** Returns the streams that this event ends, or crowds out. */
  add(event: JsonObject, piece: Piece): Stream[] {
    const idKey = READERS.find((reader) => reader.isEvent?.(event))?.streamId;
    const id = idKey && event[idKey];
    const stream = this.streams.get(id) ?? { events: [], piece: { ...piece, text: '' }, size: 0 };
    // The map keeps the stream that was silent for longest in front.
    this.streams.delete(id);
    this.streams.set(id, stream);
    stream.events.push(event);
    stream.piece.endLine = piece.endLine;
    stream.size += piece.text.length;
    this.size += piece.text.length;
    if (stream.size > MAX_RECORD) stream.piece.fault = 'too_large';
    const ended = isLast({ name: '', data: event }) ? [this.remove(id)] : [];
    while (this.streams.size > MAX_OPEN_STREAMS || this.size > MAX_RECORD) {
      ended.push(this.remove(this.streams.keys().next().value));
    }
    return ended;
  }

  end(): Stream[] {
    return [...this.streams.keys()].map((id) => this.remove(id));
  }

  private remove(id: unknown): Stream {
    const stream = this.streams.get(id) as Stream;
    this.streams.delete(id);
    this.size -= stream.size;
    return stream;
  }
}
