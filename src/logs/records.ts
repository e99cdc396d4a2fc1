import type { AnswerRules } from '../core/conversation.ts';
import { isContainer, isObject, type JsonObject } from '../core/json.ts';
import { parseCutOff, unescapeJson } from '../protocols/read/json-text.ts';
import { readEvents } from '../protocols/read/reply.ts';
import { statesFailure } from '../protocols/values.ts';
import { Deltas, isDelta } from './deltas.ts';
import { Entries, sharesPrompt, type Entry } from './entry.ts';
import { isEvent, isLast, OpenStreams, type Stream } from './events.ts';
import type { Format } from './formats/format.ts';
import { formatOf } from './formats/index.ts';
import { MAX_NESTING } from './limits.ts';
import { takeAt, type Mapping } from './mapped.ts';
import { parseRecord } from './parse.ts';
import { RecordBuilder } from './builder.ts';
import type { Stretch } from './share.ts';
import { viewOf, type View } from './spelling.ts';
import { JsonSplitter } from './split/json.ts';
import { countLineBreaks, type Piece } from './split/piece.ts';
import { readAnswer, readField, readFields, readOptions, readStream, speakerOf } from './walk.ts';
import { isWrapper, layoutFor, WRAPPER_DEPTH } from './wrapper.ts';

/** Turns the pieces of one file into records. */
export class RecordReader {
  private readonly mapping: Mapping & AnswerRules;
  private readonly stretch: Stretch;
  private readonly streams = new OpenStreams();
  private readonly deltas = new Deltas();
  private readonly entries: Entries;
  private readonly ready: Entry[] = [];
  /** The characters of the pieces so far. A record belongs to the stretch in which its last piece begins. */
  private offset = 0;

  constructor(file: string, mapping: Mapping & AnswerRules, stretch: Stretch) {
    this.entries = new Entries(file);
    this.mapping = mapping;
    this.stretch = stretch;
  }

  get isPastStretch(): boolean {
    return this.offset >= this.stretch.to;
  }

  /** Lazy, so that only one record is held parsed. */
  *read(pieces: Piece[]): Iterable<Entry> {
    for (const piece of pieces) {
      if (this.isPastStretch) return;
      this.readPiece(piece);
      this.offset += piece.text.length;
      yield* this.ready.splice(0);
    }
  }

  /** Streams that never ended belong to the last stretch. */
  end(): Entry[] {
    if (this.stretch.to < Infinity) return [];
    this.offset = Infinity;
    this.readDeltas();
    this.readStreams(this.streams.end());
    return this.ready.splice(0);
  }

  private readPiece(piece: Piece, depth = 0): void {
    const { kind, text, cells, fault } = piece;
    const { response_field, reasoning_field } = this.mapping;
    if (kind === 'json' && /^(#|\/\/)/.test(text)) return this.readComment(piece);
    if (kind === 'json' && fault !== 'too_large') return this.readJson(piece, depth);
    if (this.isSkimming && (kind === 'text' || kind === 'stream')) return this.entries.skip();
    this.add(piece, (builder) => {
      if (cells) return this.readValue(cells, piece, builder);
      if (kind === 'stream') readStream(text, builder, { response_field, reasoning_field });
      else builder.add('unknown', text);
      return kind === 'remark' ? 'context' : kind;
    });
  }

  private readComment(piece: Piece): void {
    const isComment = piece.text.split('\n').every((line) => /^\s*(#|\/\/|$)/.test(line));
    this.readPiece({
      ...piece,
      kind: isComment ? 'remark' : 'text',
      fault: isComment ? undefined : 'broken',
    });
  }

  private readJson(piece: Piece, depth: number): void {
    const value = piece.fault ? undefined : parseRecord(piece.text);
    if (value === undefined) return this.readBroken(piece, depth);
    if (isDelta(value)) return this.addDelta(value, piece);
    this.readDeltas();
    if (isEvent(value)) return this.readStreams(this.streams.add(value, piece));
    const view = viewOf(value);
    const format = formatOf(value, view);
    if (!format && this.streams.continues(value)) return this.readStreams(this.streams.add(value, piece));
    if (!format && !piece.wrapper && depth < WRAPPER_DEPTH && isWrapper(value, this.mapping)) {
      return this.readAgain(piece.text, piece.line, depth, true);
    }
    if (this.isSkimming && format && !piece.wrapper && !sharesPrompt(nameOf(format, view)))
      return this.entries.skip();
    this.add(piece, (builder) => this.readValue(value, piece, builder, view, format));
  }

  /** A line that is cut off after a colon swallows the next line as its value, so that one is read again. */
  private readBroken(piece: Piece, depth: number): void {
    const cut = !piece.wrapper && depth === 0 ? piece.text.indexOf('\n{"') + 1 : 0;
    const text = (cut ? piece.text.slice(0, cut) : piece.text).trimEnd();
    const endLine = piece.wrapper ? piece.endLine : piece.line + countLineBreaks(text);
    this.add({ ...piece, endLine, fault: 'broken' }, (builder) => {
      const value = parseCutOff(text);
      if (value !== undefined) return this.readValue(value, piece, builder);
      builder.add('unknown', unescapeJson(text));
      return 'text';
    });
    if (cut)
      this.readAgain(
        piece.text.slice(cut),
        piece.line + countLineBreaks(piece.text.slice(0, cut)),
        depth,
        false,
      );
  }

  private readAgain(text: string, line: number, depth: number, opened: boolean): void {
    const splitter = new JsonSplitter(layoutFor(this.mapping), line, opened);
    for (const inner of [...splitter.push(text), ...splitter.end()]) this.readPiece(inner, depth + 1);
  }

  private addDelta(delta: JsonObject, piece: Piece): void {
    this.deltas.add(delta, piece);
    if (this.deltas.isFull) this.readDeltas();
  }

  private readDeltas(): void {
    const joined = this.deltas.take();
    if (joined) this.add(joined.piece, (builder) => this.readValue(joined.message, joined.piece, builder));
  }

  private readStreams(streams: Stream[]): void {
    for (const { events, piece } of streams) {
      this.add(piece, (builder) => {
        const [data] = events;
        // A stream that ends with its first event is a whole reply, and may have a logger's fields.
        if (events.length === 1 && isLast({ name: '', data })) return this.readValue(data, piece, builder);
        builder.addReply(readEvents(events, readOptions(builder)));
        return 'stream';
      });
    }
  }

  /** Returns the name of its format. */
  private readValue(
    value: unknown,
    { wrapper, list }: Piece,
    builder: RecordBuilder,
    view: View = viewOf(value),
    format: Format | undefined = formatOf(value, view),
  ): string {
    if (isContainer(value)) builder.value = value;
    if (!isObject(value)) {
      readField(value, 'unknown', builder);
      return [value].flat(MAX_NESTING).every((item) => item === null) ? 'context' : 'unknown';
    }
    builder.list = list;
    const isMapped = this.readMapped(value, builder);
    if (format) format.read(value, builder, view);
    else readFields(value, wrapper === 'known' ? 'context' : 'unknown', builder);
    if (!format || format.isHomeMade) builder.answers.isMarkedFailed ||= !wrapper && statesFailure(value);
    if (format && nameOf(format, view) === 'message') return 'message';
    if (wrapper && builder.answers.isEmpty) return 'context';
    return format?.name ?? (isMapped || !builder.answers.isEmpty ? 'fields' : 'unknown');
  }

  private readMapped(record: JsonObject, builder: RecordBuilder): boolean {
    const { response_field, reasoning_field } = this.mapping;
    const answer = takeAt(record, response_field, builder.taken);
    const reasoning = takeAt(record, reasoning_field, builder.taken);
    readAnswer(answer, builder);
    builder.addAll('reasoning', reasoning);
    builder.responseFieldMissed = response_field !== undefined && answer === undefined;
    return answer !== undefined || reasoning !== undefined;
  }

  /** Another shard's record is only counted, once nothing more is needed of the file's start. */
  private get isSkimming(): boolean {
    return this.offset < this.stretch.from && this.entries.hasOutput;
  }

  private add(piece: Piece, read: (builder: RecordBuilder) => string): void {
    const builder = new RecordBuilder(this.mapping);
    const format = withinStack(read, builder, piece);
    this.ready.push(this.entries.make(piece, format, builder, this.offset < this.stretch.from));
  }
}

function nameOf(format: Format, view: View): string {
  return format.name === 'messages' && speakerOf(view) ? 'message' : format.name;
}

/** JSON that is kept as text can nest deeper than the splitter sees. */
function withinStack(
  read: (builder: RecordBuilder) => string,
  builder: RecordBuilder,
  { text }: Piece,
): string {
  try {
    return read(builder);
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    builder.add('unknown', unescapeJson(text));
    builder.fault = 'too_large';
    return 'unknown';
  }
}
