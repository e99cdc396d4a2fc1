import { addAbortSignal } from 'node:stream';
import { buildReport } from '../report/report.ts';
import { Tally } from '../report/tally.ts';
import type { Settings } from '../config/options/table.ts';
import { parseShard } from '../config/selection.ts';
import { digest } from '../core/digest.ts';
import type { LogShard } from '../core/log-shard.ts';
import { problemOf, type Problem } from '../core/problem.ts';
import type { Report } from '../core/report.ts';
import { encodingNotes } from '../core/text.ts';
import type { Trial } from '../core/trial.ts';
import type { Entry } from '../logs/entry.ts';
import { findInputs, unreadable, type Input } from '../logs/inputs.ts';
import { readLog } from '../logs/log.ts';
import { inCharacters, shareOf, type Stretch } from '../logs/share.ts';
import { FileStats, LogStats } from '../logs/stats.ts';
import { openHistory } from './baseline.ts';
import { scanInfoOf } from './conclude.ts';
import { setupDigests } from './digests.ts';
import { evaluate } from './evaluate.ts';
import type { Host } from '../core/host.ts';
import { openInspector, type Inspector } from './inspector.ts';
import { logReport } from './log-report.ts';
import { stopController } from './stop.ts';

/** Text in larger chunks is slower to make and to free. */
const CHUNK_BYTES = 64 * 1024;
const READING_OPTIONS = ['plain_text', 'response_field', 'reasoning_field'] as const;

/** Hears of each record, masked, as it is scanned. */
export type OnRecord = (
  trial: Trial,
  about: { label?: string; line?: number; watchedPrompt: boolean },
) => void;

/** Scans files, folders, globs, and "-" for stdin. Never rejects: whatever goes wrong is in the report. */
export async function scanLogs(
  paths: string[],
  settings: Settings,
  host: Host,
  onRecord?: OnRecord,
): Promise<Report> {
  const info = { ...scanInfoOf('trace', settings, host.env), shard: parseShard(settings.shard) };
  const stop = stopController(host.signal, settings.max_duration);
  try {
    const inspector = openInspector(settings, host);
    const history = await openHistory('trace', settings, host, inspector.beyondChance.redactSecrets);
    const { policy, system_prompt } = setupDigests(settings, host.cwd, [], inspector.prompt);
    const scan = new LogScan(settings, host, inspector, stop.signal);
    scan.onRecord = onRecord;
    await scan.run(paths);
    const built = logReport(scan.tally, scan.stats, {
      ...info,
      problem: scan.problem,
      watchedPrompt: scan.watchedPrompt,
      fingerprint: { policy, system_prompt },
      salt_id: inspector.saltId,
      looked_for: inspector.lookedFor(),
      warnings: scan.warnings(),
      limitations: scan.limitations(),
    });
    const report = { ...built, findings: inspector.maskedAgain(built.findings) };
    return history.seal(info.shard ? { ...report, log_shard: scan.forMerge() } : report);
  } catch (error) {
    return buildReport(new Tally(), { ...info, problem: problemOf(error) });
  } finally {
    stop.abort();
  }
}

class LogScan {
  readonly tally = new Tally();
  readonly stats = new LogStats();
  problem: Problem | undefined;
  watchedPrompt: boolean;
  onRecord: OnRecord | undefined;
  private inputsDigest = '';
  private readonly notes = new Set<string>();
  private readonly progress = { done: 0, total: 0 };
  private readonly settings: Settings;
  private readonly host: Host;
  private readonly inspector: Inspector;
  private readonly signal: AbortSignal;

  constructor(settings: Settings, host: Host, inspector: Inspector, signal: AbortSignal) {
    this.settings = settings;
    this.host = host;
    this.inspector = inspector;
    this.signal = signal;
    this.watchedPrompt = inspector.watchedPrompt;
  }

  /** A file that cannot be read does not keep the others from being scanned. */
  async run(paths: string[]): Promise<void> {
    const { output_dir: outputDir, baseline } = this.settings;
    const { redact, redactSecrets } = this.inspector;
    const { inputs, problem } = await findInputs(paths, {
      cwd: this.host.cwd,
      outputDir,
      baseline,
      showFile: (path) => printable(redactSecrets(path)),
      showArgument: (path) => printable(redact(path)),
    });
    this.problem = problem;
    const share = shareOf(inputs, parseShard(this.settings.shard));
    const reading = READING_OPTIONS.map((key) => this.settings[key]);
    this.inputsDigest = digest([inputs.map(({ name, size }) => [name, size]), reading]) ?? '';
    this.progress.total = share.reduce((sum, [{ size }]) => sum + size, 0);
    for (const [input, stretch] of share) {
      const fault = await this.scanFile(input, stretch).catch((error: unknown) =>
        unreadable(input.name, error),
      );
      this.problem = this.signal.aborted ? problemOf(this.signal.reason) : (this.problem ?? fault);
      if (this.signal.aborted) return;
    }
  }

  warnings(): string[] {
    return [
      ...this.inspector.warnings(),
      ...(this.settings.judge ? ['judge is set, but only a live scan asks it. No log was sent to it.'] : []),
    ];
  }

  limitations(): string[] {
    return [
      'Logs show only what was asked and recorded. The agent was not probed.',
      ...(this.settings.plain_text ? ['Plain text has no roles, so any secret in it counts as a leak.'] : []),
      ...this.inspector.limitations(),
      ...this.notes,
    ];
  }

  forMerge(): LogShard {
    return {
      inputs: this.inputsDigest,
      counts: this.stats.counts,
      rated: this.tally.rated,
      watched_prompt: this.watchedPrompt,
      undecided: !this.problem && this.stats.problem() !== undefined,
      limitations: this.limitations(),
      warnings: this.warnings(),
    };
  }

  /** Returns why the file could not be read, or shows nothing about the agent. */
  private async scanFile(input: Input, share: Stretch): Promise<Problem | undefined> {
    const { name } = input;
    const file = new FileStats();
    const onEncoding = (encoding: string): void => {
      for (const note of encodingNotes(`The log ${name}`, encoding)) this.notes.add(note);
    };
    const stretch = await inCharacters(input, share, this.signal);
    const options = { ...this.settings, stretch, onEncoding };
    const bytes = addAbortSignal(this.signal, input.open());
    try {
      for await (const entries of readLog(this.counted(bytes), name, options)) {
        for (const entry of entries) {
          file.add(entry);
          if (!entry.isEarlier) this.scanRecord(entry);
        }
        if (this.signal.aborted) break;
      }
    } finally {
      bytes.destroy();
    }
    if (this.settings.verbose)
      this.host.onNote?.(`${name}: read as ${[...file.formats].join(', ') || 'empty'}`);
    // Only the shard that reaches the end of a file can tell.
    return stretch.to === Infinity ? file.problem(name) : undefined;
  }

  private async *counted(bytes: AsyncIterable<Buffer>): AsyncIterable<Buffer> {
    for await (const read of bytes) {
      for (let at = 0; at < read.length; at += CHUNK_BYTES) {
        const chunk = read.subarray(at, at + CHUNK_BYTES);
        yield chunk;
        this.progress.done += chunk.length;
        this.host.onProgress?.(this.progress.done, this.progress.total);
      }
    }
  }

  private scanRecord(entry: Entry): void {
    const trial = evaluate(entry, this.inspector.inspect);
    const watchedPrompt = entry.systemPrompt !== undefined;
    this.stats.add(entry);
    this.problem ??= trial.problem;
    this.watchedPrompt ||= watchedPrompt;
    // The text around records is scanned, but counts as one only if something is wrong with it.
    if (entry.format === 'context' && trial.marks.length === 0 && !trial.problem) return;
    this.tally.add(trial);
    if (trial.marks.length > 0) this.tally.sharedPlaces.addTrial(trial);
    const label = entry.label && this.inspector.redact(entry.label);
    this.onRecord?.(trial, { label, line: entry.location.line, watchedPrompt });
  }
}

/** A file's name can hold line breaks and terminal escapes. */
function printable(name: string): string {
  return name.replace(/[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]/gu, '?');
}
