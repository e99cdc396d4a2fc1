// A streamed reply that was logged one event a record. A key can span events, so they are read together.
import { isObject, type JsonObject } from '../core/json.ts';
import { MAX_RECORD } from './limits.ts';
import type { Piece } from './split/piece.ts';

const MAX_OPEN_STREAMS = 256;

const EVENT_TYPES = new RegExp(
  [
    '(message|content_block)_(start|delta|stop)|ping|response\\.[a-z_.]+',
    '(RUN|STEP|TEXT_MESSAGE|TOOL_CALL|REASONING|THINKING|STATE|MESSAGES)_[A-Z_]+',
    '(text|reasoning)-(start|delta|end)|tool-(input|output)-[a-z]+|(start|finish)-step',
  ]
    .join('|')
    .replace(/.+/, '^($&)$'),
);
const DIFY_EVENTS = /^(agent_message|agent_thought|message_end|message_replace|text_chunk)$/;
const FLOWISE_EVENTS = /^(start|token|thinking|agentReasoning|calledTools|usedTools|metadata|end)$/;
const LAST_TYPES =
  /^(message_stop|response\.(completed|incomplete|failed)|RUN_(FINISHED|ERROR)|finish|message_end)$/;

export function isEvent(value: unknown): value is JsonObject {
  if (!isObject(value)) return false;
  const { type, event, choices, candidates } = value;
  if (typeof type === 'string' && (EVENT_TYPES.test(type) || isBareEvent(type, value))) return true;
  if (typeof event === 'string' && isAppEvent(event, value)) return true;
  if (Array.isArray(choices)) {
    return isObject(choices[0]) ? 'delta' in choices[0] : value.object === 'chat.completion.chunk';
  }
  return (
    (Array.isArray(candidates) &&
      isObject(candidates[0]) &&
      'content' in candidates[0] &&
      !hasRequest(value)) ||
    (typeof value.done === 'boolean' && 'model' in value && !hasRequest(value)) ||
    (value.jsonrpc === '2.0' && isTaskUpdate(value.result)) ||
    (typeof value.method === 'string' && isObject(value.params) && 'namespace' in value.params)
  );
}

/** The AI SDK's first and last event, and those of n8n, have types that any record could have. */
function isBareEvent(type: string, event: JsonObject): boolean {
  if (type !== 'start' && type !== 'finish') return isObject(event.metadata) && 'nodeId' in event.metadata;
  return Object.keys(event).every((key) => /^(type|messageId|messageMetadata|finishReason)$/.test(key));
}

function isAppEvent(name: string, event: JsonObject): boolean {
  if (FLOWISE_EVENTS.test(name)) return 'data' in event && Object.keys(event).length === 2;
  return (
    DIFY_EVENTS.test(name) ||
    (name === 'message' && ('task_id' in event || 'conversation_id' in event) && 'answer' in event)
  );
}

function isTaskUpdate(result: unknown): boolean {
  return (
    isObject(result) &&
    [result.kind, ...Object.keys(result)].some((name) => /^(status|artifact)-?update$/i.test(String(name)))
  );
}

function hasRequest(record: JsonObject): boolean {
  return ['request', 'messages', 'contents', 'prompt', 'input'].some((key) => key in record);
}

function isLast({ type, event, done, candidates }: JsonObject): boolean {
  const name = type ?? event;
  const candidate: unknown = Array.isArray(candidates) && candidates[0];
  return (
    done === true ||
    event === 'end' ||
    (typeof name === 'string' && LAST_TYPES.test(name)) ||
    (isObject(candidate) && 'finishReason' in candidate)
  );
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

  /** Returns the streams that this event ends, or crowds out. */
  add(event: JsonObject, piece: Piece): Stream[] {
    const id = 'choices' in event ? event.id : (event.responseId ?? event.task_id);
    const stream = this.streams.get(id) ?? { events: [], piece: { ...piece, text: '' }, size: 0 };
    // The map keeps the stream that was silent for longest in front.
    this.streams.delete(id);
    this.streams.set(id, stream);
    stream.events.push(event);
    stream.piece.endLine = piece.endLine;
    stream.size += piece.text.length;
    this.size += piece.text.length;
    if (stream.size > MAX_RECORD) stream.piece.fault = 'too_large';
    const ended = isLast(event) ? [this.remove(id)] : [];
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
