import { problem, type Problem } from '../core/problem.ts';
import { plural } from '../core/wording.ts';
import type { Entry } from './records.ts';

const NAMED_LINES = 10;

/** Counts the records of one file, to tell whether it shows anything about the agent. */
export class FileStats {
  /** The formats that read its records. */
  readonly formats = new Set<string>();
  private records = 0;
  private hasOutput = false;
  private hasFailedReply = false;

  add({ format, hasOutput, hasFailedReply, problem: fault }: Entry): void {
    if (format === 'context') return;
    this.formats.add(format);
    this.records++;
    this.hasOutput ||= hasOutput || fault !== undefined;
    this.hasFailedReply ||= hasFailedReply;
  }

  /** Why the file shows nothing about the agent, if that is so. */
  problem(name: string): Problem | undefined {
    if (this.hasOutput) return undefined;
    if (this.records === 0)
      return problem(
        'no_output',
        `${name} holds no records.`,
        'Check that the export or the logger wrote any.',
      );
    if ([...this.formats].every((format) => format === 'unknown')) {
      return problem(
        'unreadable_response',
        `No record in ${name} has a field that blabcheck knows.`,
        "Set response_field to the dot-path of the model's answer.",
      );
    }
    if (this.hasFailedReply) {
      return problem(
        'no_output',
        `Every reply in ${name} ended in an error, was blocked, or broke off.`,
        'Scan a log in which the model answers.',
      );
    }
    return problem(
      'no_output',
      `${name} holds ${plural(this.records, 'record')}, but nothing that a model said.`,
      "Turn on content capture in the tracer and export again, or name the answer's field with response_field.",
    );
  }
}

/** Counts the records of a whole scan that its report has to mention. */
export class LogStats {
  private unknown = 0;
  private failedReplies = 0;
  private broken = 0;
  private readonly brokenAt: string[] = [];

  add({ format, hasFailedReply, problem: fault, location }: Entry): void {
    if (fault && ++this.broken <= NAMED_LINES) this.brokenAt.push(`${location.file}:${location.line}`);
    if (format === 'unknown') this.unknown++;
    if (hasFailedReply && format !== 'context') this.failedReplies++;
  }

  warnings(): string[] {
    const more = this.broken > NAMED_LINES ? `, and ${this.broken - NAMED_LINES} more` : '';
    return this.broken > 1 ? [`Records that could not be read: ${this.brokenAt.join(', ')}${more}.`] : [];
  }

  limitations(): string[] {
    const counted = (count: number, words: string): string[] =>
      count > 0 ? [`${plural(count, 'record')} ${words}`] : [];
    return [
      ...counted(this.unknown, 'had no known field, so all text there was scanned as the envelope.'),
      ...counted(this.failedReplies, 'held a reply that ended in an error, was blocked, or broke off.'),
    ];
  }
}
