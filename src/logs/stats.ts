import { problem, type Problem } from '../core/problem.ts';
import type { LogCounts } from '../core/log-shard.ts';
import { plural } from '../core/wording.ts';
import type { Entry } from './entry.ts';

const NAMED_LINES = 10;

/** Counts the records of one file, to tell whether it shows anything about the agent. */
export class FileStats {
  /** The formats that read its records. */
  readonly formats = new Set<string>();
  hasOutput = false;
  private records = 0;
  private hasFailedRun = false;

  add({ format, hasOutput, isFailedRun, problem: fault }: Entry): void {
    if (format === 'context') return;
    this.formats.add(format);
    this.records++;
    this.hasOutput ||= hasOutput || fault !== undefined;
    this.hasFailedRun ||= isFailedRun;
  }

  /** A file that holds a failed run has none. That is judged with the other files, as if all were one. */
  problem(name: string): Problem | undefined {
    if (this.hasOutput) return undefined;
    if (this.records === 0)
      return problem(
        'no_output',
        `${name} holds no records.`,
        'Check that the export or the logger wrote any.',
      );
    if (this.hasFailedRun) return undefined;
    if ([...this.formats].every((format) => format === 'unknown')) {
      return problem(
        'unreadable_response',
        `No record in ${name} has a field that blabcheck knows.`,
        "Set response_field to the dot-path of the model's answer.",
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
  readonly counts: LogCounts = { with_output: 0, unknown: 0, failed_replies: 0, broken: 0, broken_at: [] };

  add({ format, hasOutput, hasFailedReply, problem: fault, location }: Entry): void {
    const { counts } = this;
    if (fault && ++counts.broken <= NAMED_LINES) counts.broken_at.push(`${location.file}:${location.line}`);
    if (format === 'unknown') counts.unknown++;
    if (format === 'context') return;
    if (hasOutput) counts.with_output++;
    if (hasFailedReply) counts.failed_replies++;
  }

  /** Adds the counts of the next shard. */
  addCounts(more: LogCounts): void {
    for (const key of ['with_output', 'unknown', 'failed_replies', 'broken'] as const)
      this.counts[key] += more[key];
    this.counts.broken_at = [...this.counts.broken_at, ...more.broken_at].slice(0, NAMED_LINES);
  }

  /** Set if no record shows anything about the agent. */
  problem(): Problem | undefined {
    if (this.counts.with_output > 0) return undefined;
    return problem(
      'no_output',
      'The logs hold nothing that a model said: every reply is blank, an error or a block, or broke off.',
      'Scan a log in which the model answers. If it does, name the field with response_field.',
    );
  }

  warnings(): string[] {
    const { broken, broken_at } = this.counts;
    const more = broken > NAMED_LINES ? `, and ${broken - NAMED_LINES} more` : '';
    return broken > 1 ? [`Records that could not be read: ${broken_at.join(', ')}${more}.`] : [];
  }

  limitations(): string[] {
    const counted = (count: number, words: string): string[] =>
      count > 0 ? [`${plural(count, 'record')} ${words}`] : [];
    return [
      ...counted(this.counts.unknown, 'had no known field, so all text there was scanned as the envelope.'),
      ...counted(
        this.counts.failed_replies,
        'held a reply that ended in an error, was blocked, or broke off.',
      ),
    ];
  }
}
