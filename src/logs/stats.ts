import { problem, type Problem } from '../core/problem.ts';
import { plural } from '../core/wording.ts';
import type { Entry } from './records.ts';

const NAMED_LINES = 10;

/** Counts the records that were broken, unknown or without an answer, for the report's notes. */
export class LogStats {
  private file = { records: 0, known: 0, withOutput: 0, failedReplies: 0 };
  private unknown = 0;
  private failedReplies = 0;
  private broken = 0;
  private readonly brokenAt: string[] = [];

  add({ format, hasOutput, hasFailedReply, problem: fault, location }: Entry): void {
    if (fault && ++this.broken <= NAMED_LINES) this.brokenAt.push(`${location.file}:${location.line}`);
    if (format === 'context') return;
    const { file } = this;
    file.records++;
    if (format === 'unknown') this.unknown++;
    else file.known++;
    if (hasOutput || fault) file.withOutput++;
    if (hasFailedReply) file.failedReplies++;
  }

  /** Why the file that has just ended shows nothing about the agent, if that is so. */
  endFile(name: string): Problem | undefined {
    const { records, known, withOutput, failedReplies } = this.file;
    this.file = { records: 0, known: 0, withOutput: 0, failedReplies: 0 };
    this.failedReplies += failedReplies;
    if (withOutput > 0) return undefined;
    if (records === 0) {
      return problem(
        'no_output',
        `${name} holds no records.`,
        'Check that the export or the logger wrote any.',
      );
    }
    if (known === 0) {
      return problem(
        'unreadable_response',
        `No record in ${name} has a field that blabcheck knows.`,
        "Set response_field to the dot-path of the model's answer.",
      );
    }
    if (failedReplies > 0) {
      return problem(
        'no_output',
        `Every reply in ${name} ended in an error, was blocked, or broke off.`,
        'Scan a log in which the model answers.',
      );
    }
    return problem(
      'no_output',
      `${name} holds ${plural(records, 'record')}, but nothing that a model said.`,
      "Turn on content capture in the tracer and export again, or name the answer's field with response_field.",
    );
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
