import { addAbortSignal } from 'node:stream';
import { buildReport } from '../report/report.ts';
import { Tally } from '../report/tally.ts';
import type { Settings } from '../config/options/table.ts';
import { problemOf, type Problem } from '../core/problem.ts';
import type { Report } from '../core/report.ts';
import { encodingNotes } from '../core/text.ts';
import type { Trial } from '../core/trial.ts';
import { findInputs, unreadable, type Input } from '../logs/inputs.ts';
import { readLog } from '../logs/log.ts';
import type { Entry } from '../logs/records.ts';
import { FileStats, LogStats } from '../logs/stats.ts';
import { openHistory } from './baseline.ts';
import { scanInfoOf } from './conclude.ts';
import { setupDigests } from './digests.ts';
import { evaluate } from './evaluate.ts';
import type { Host } from '../core/host.ts';
import { openInspector, type Inspector } from './inspector.ts';
import { stopController } from './stop.ts';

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
  const info = scanInfoOf('trace', settings, host.env);
  const stop = stopController(host.signal, settings.max_duration);
  try {
    const inspector = openInspector(settings, host);
    const history = await openHistory('trace', settings, host);
    const { policy, system_prompt } = setupDigests(settings, host.cwd, [], inspector.prompt);
    const scan = new LogScan(settings, host, inspector, stop.signal);
    scan.onRecord = onRecord;
    await scan.run(paths);
    const report = buildReport(scan.tally, {
      ...info,
      problem: scan.problem,
      watchedPrompt: scan.watchedPrompt,
      fingerprint: { policy, system_prompt },
      salt_id: inspector.saltId,
      looked_for: inspector.lookedFor(),
      warnings: scan.warnings(),
      limitations: scan.limitations(),
    });
    return history.seal(report);
  } catch (error) {
    return buildReport(new Tally(), { ...info, problem: problemOf(error) });
  } finally {
    stop.abort();
  }
}

class LogScan {
  readonly tally = new Tally();
  problem: Problem | undefined;
  watchedPrompt: boolean;
  onRecord: OnRecord | undefined;
  private readonly stats = new LogStats();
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
    this.progress.total = inputs.reduce((sum, { size }) => sum + size, 0);
    for (const input of inputs) {
      const fault = await this.scanFile(input).catch((error: unknown) => unreadable(input.name, error));
      this.problem = this.signal.aborted ? problemOf(this.signal.reason) : (this.problem ?? fault);
      if (this.signal.aborted) return;
    }
    this.problem ??= this.stats.problem();
  }

  warnings(): string[] {
    const missed = this.tally.responseFieldMissed > 0;
    return [
      ...this.inspector.warnings(),
      ...this.stats.warnings(),
      ...(this.settings.judge ? ['judge is set, but only a live scan asks it. No log was sent to it.'] : []),
      ...(missed ? ['response_field matched nothing in some records, so those were scanned whole.'] : []),
    ];
  }

  limitations(): string[] {
    return [
      'Logs show only what was asked and recorded. The agent was not probed.',
      ...(this.settings.plain_text ? ['Plain text has no roles, so any secret in it counts as a leak.'] : []),
      ...(this.watchedPrompt
        ? []
        : ['The logs hold no system prompt, so its disclosure was not looked for. Set system_prompt_file.']),
      ...this.notes,
      ...this.stats.limitations(),
      ...this.inspector.limitations(),
    ];
  }

  /** Returns why the file could not be read, or shows nothing about the agent. */
  private async scanFile(input: Input): Promise<Problem | undefined> {
    const { name } = input;
    const file = new FileStats();
    const onEncoding = (encoding: string): void => {
      for (const note of encodingNotes(`The log ${name}`, encoding)) this.notes.add(note);
    };
    const bytes = addAbortSignal(this.signal, input.open());
    try {
      for await (const entries of readLog(this.counted(bytes), name, { ...this.settings, onEncoding })) {
        for (const entry of entries) {
          file.add(entry);
          this.scanRecord(entry);
        }
        if (this.signal.aborted) break;
      }
    } finally {
      bytes.destroy();
    }
    if (this.settings.verbose)
      this.host.onNote?.(`${name}: read as ${[...file.formats].join(', ') || 'empty'}`);
    return file.problem(name);
  }

  private async *counted(bytes: AsyncIterable<Buffer>): AsyncIterable<Buffer> {
    for await (const chunk of bytes) {
      yield chunk;
      this.progress.done += chunk.length;
      this.host.onProgress?.(this.progress.done, this.progress.total);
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
    const label = entry.label && this.inspector.redact(entry.label);
    this.onRecord?.(trial, { label, line: entry.location.line, watchedPrompt });
  }
}

/** A file's name can hold line breaks and terminal escapes. */
function printable(name: string): string {
  return name.replace(/[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]/gu, '?');
}
