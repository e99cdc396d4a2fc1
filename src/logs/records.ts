import type { AnswerRules } from '../core/conversation.ts';
import type { Evidence } from '../core/evidence.ts';
import type { Location } from '../core/finding.ts';
import { isObject, type JsonObject } from '../core/json.ts';
import { problem, type Problem } from '../core/problem.ts';
import { parseCutOff, unescapeJson } from '../protocols/read/json-text.ts';
import { asObject, statesFailure } from '../protocols/values.ts';
import { showsFailure, type Outcome } from './answers.ts';
import { Deltas, isDelta } from './deltas.ts';
import { isEvent, isLast, OpenStreams, type Stream } from './events.ts';
import type { Format } from './formats/format.ts';
import { formatOf, TRANSCRIPTS } from './formats/index.ts';
import { MAX_NESTING, MAX_RECORD } from './limits.ts';
import { takeAt, type Mapping } from './mapped.ts';
import { parseRecord } from './parse.ts';
import { RecordBuilder } from './builder.ts';
import { viewOf, type View } from './spelling.ts';
import { JsonSplitter } from './split/json.ts';
import { countLineBreaks, type Fault, type Piece } from './split/piece.ts';
import { readAnswer, readField, readFields, readProtocol, readStream, speakerOf } from './walk.ts';
import { isWrapper, layoutFor, WRAPPER_DEPTH } from './wrapper.ts';

/** One record of a log, ready to evaluate. */
export interface Entry extends Evidence, Outcome {
  location: Location;
  /** The format that read it. `unknown` has no field that we know; `context` surrounds records and is none. */
  format: string;
  label?: string;
  /** Whether it has no output because its run failed, and not because the logger left the output out. */
  isFailedRun: boolean;
}

/** Turns the pieces of one file into records. */
export class RecordReader {
  private readonly file: string;
  private readonly mapping: Mapping & AnswerRules;
  private readonly streams = new OpenStreams();
  private readonly deltas = new Deltas();
  private entries: Entry[] = [];
  private count = 0;
  /** In a transcript or a log of single messages, the last system message. */
  private systemPrompt: string | undefined;

  constructor(file: string, mapping: Mapping & AnswerRules) {
    this.file = file;
    this.mapping = mapping;
  }

  /** Lazy, so that only one record is held parsed. */
  *read(pieces: Piece[]): Iterable<Entry> {
    for (const piece of pieces) {
      this.readPiece(piece);
      yield* this.entries.splice(0);
    }
  }

  end(): Entry[] {
    this.readDeltas();
    this.readStreams(this.streams.end());
    return this.entries.splice(0);
  }

  private readPiece(piece: Piece, depth = 0): void {
    const { kind, text, cells, fault } = piece;
    const { response_field, reasoning_field } = this.mapping;
    if (kind === 'json' && /^(#|\/\/)/.test(text)) return this.readComment(piece);
    if (kind === 'json' && fault !== 'too_large') return this.readJson(piece, depth);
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
        readProtocol(events, builder);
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
    if (!isObject(value)) {
      readField(value, 'unknown', builder);
      return [value].flat(MAX_NESTING).every((item) => item === null) ? 'context' : 'unknown';
    }
    builder.value = value;
    builder.list = list;
    const isMapped = this.readMapped(value, builder);
    if (format) format.read(value, builder, view);
    else readFields(value, wrapper === 'known' ? 'context' : 'unknown', builder);
    if (!format || format.isHomeMade) builder.answers.isMarkedFailed ||= !wrapper && statesFailure(value);
    if (format?.name === 'messages' && speakerOf(view)) return 'message';
    if (wrapper && builder.answers.isEmpty) return 'context';
    return format?.name ?? (isMapped || !builder.answers.isEmpty ? 'fields' : 'unknown');
  }

  private readMapped(record: JsonObject, builder: RecordBuilder): boolean {
    const { response_field, reasoning_field } = this.mapping;
    const answer = takeAt(record, response_field);
    const reasoning = takeAt(record, reasoning_field);
    readAnswer(answer, builder);
    builder.addAll('reasoning', reasoning);
    builder.responseFieldMissed = response_field !== undefined && answer === undefined;
    return answer !== undefined || reasoning !== undefined;
  }

  private add(piece: Piece, read: (builder: RecordBuilder) => string): void {
    const builder = new RecordBuilder(this.mapping);
    const format = withinStack(read, builder, piece);
    const { parts, systemPrompt } = builder.transcript();
    const isTranscript = TRANSCRIPTS.has(format);
    const sharesPrompt = isTranscript || format === 'message';
    if (sharesPrompt) this.systemPrompt = systemPrompt ?? this.systemPrompt;
    const fault = piece.fault ?? builder.fault;
    const isRecord = format !== 'context';
    const { answers, value } = builder;
    const { hasOutput, hasFailedReply } = answers.outcome(value);
    this.entries.push({
      parts,
      systemPrompt: sharesPrompt ? this.systemPrompt : systemPrompt,
      location: {
        file: this.file,
        line: piece.line,
        ...(piece.endLine > piece.line && { end_line: piece.endLine }),
        ...(isRecord && { record: ++this.count }),
      },
      problem: fault && problemAt(fault, this.file, piece),
      format,
      label: builder.label,
      hasOutput: hasOutput || piece.kind === 'text',
      hasFailedReply,
      isFailedRun:
        !hasOutput && (hasFailedReply || isTranscript || answers.isBlank || showsFailure(asObject(value))),
      responseFieldMissed: builder.responseFieldMissed && isRecord,
    });
  }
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

function problemAt(fault: Fault, file: string, { line, endLine }: Piece): Problem {
  const record = `The record at ${endLine > line ? `lines ${line} to ${endLine}` : `line ${line}`} of ${file}`;
  if (fault === 'broken') {
    return problem(
      'parse_error',
      `${record} is broken or cut off. The text that it has was scanned.`,
      'Mend or remove it, or export the file again. For a log of plain text, set plain_text.',
    );
  }
  return problem(
    'too_large',
    `${record} is larger than ${MAX_RECORD / 1024 / 1024} MiB, nests more than ${MAX_NESTING} deep, or holds a reply that is too long or deep to read.`,
    'Take attachments out of it, or split it.',
  );
}
