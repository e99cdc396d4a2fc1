import type { Evidence } from '../core/evidence.ts';
import type { Location } from '../core/finding.ts';
import { problem, type Problem } from '../core/problem.ts';
import { asObject } from '../protocols/values.ts';
import { showsFailure, type Outcome } from './answers.ts';
import type { RecordBuilder } from './builder.ts';
import { TRANSCRIPTS } from './formats/index.ts';
import { MAX_NESTING, MAX_RECORD } from './limits.ts';
import type { Fault, Piece } from './split/piece.ts';
import { addSpots } from './spots.ts';

/** One record of a log, ready to evaluate. */
export interface Entry extends Evidence, Outcome {
  location: Location;
  /** The format that read it. `unknown` has no field that we know; `context` surrounds records and is none. */
  format: string;
  label?: string;
  /** Whether it has no output because its run failed, and not because the logger left the output out. */
  isFailedRun: boolean;
  /** Set if it stands before the shard's stretch, and was read only for what it says about the file. */
  isEarlier: boolean;
}

/** In a log of single messages, how many of the user's earlier ones a reply may repeat. */
const REMEMBERED_MESSAGES = 20;

/** Whether records of this format take their system prompt from earlier ones. */
export function sharesPrompt(format: string): boolean {
  return format === 'message' || TRANSCRIPTS.has(format);
}

/** Makes the entries of one file, and keeps what a record takes from those before it. */
export class Entries {
  /** Whether any record so far had output. */
  hasOutput = false;
  private readonly file: string;
  private count = 0;
  private systemPrompt: string | undefined;
  private typed: string[] = [];

  constructor(file: string) {
    this.file = file;
  }

  /** Counts a record that is not read. */
  skip(): void {
    this.count++;
  }

  make(piece: Piece, format: string, builder: RecordBuilder, isEarlier: boolean): Entry {
    const { answers, value } = builder;
    const { parts, systemPrompt } = builder.transcript();
    addSpots(parts, builder);
    if (sharesPrompt(format)) this.systemPrompt = systemPrompt ?? this.systemPrompt;
    const goesOn = sharesPrompt(format) && systemPrompt === undefined;
    this.typed = goesOn ? [...this.typed.slice(-REMEMBERED_MESSAGES), ...builder.typed] : builder.typed;
    const fault = piece.fault ?? builder.fault;
    const isRecord = format !== 'context';
    const { hasOutput: isAnswered, hasFailedReply } = answers.outcome(value);
    const hasOutput = isAnswered || piece.kind === 'text';
    this.hasOutput ||= hasOutput && isRecord;
    const location: Location = { file: this.file, line: piece.line };
    if (piece.endLine > piece.line) location.end_line = piece.endLine;
    if (isRecord) location.record = ++this.count;
    return {
      parts,
      systemPrompt: sharesPrompt(format) ? this.systemPrompt : systemPrompt,
      typed: this.typed,
      toolCalls: builder.calls,
      location,
      problem: fault && problemAt(fault, this.file, piece),
      format,
      label: builder.label,
      hasOutput,
      hasFailedReply,
      isFailedRun:
        !hasOutput &&
        (hasFailedReply || answers.isBlank || TRANSCRIPTS.has(format) || showsFailure(asObject(value))),
      isEarlier,
      responseFieldMissed: builder.responseFieldMissed && isRecord,
    };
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
