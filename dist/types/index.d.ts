import type { Options } from './config/options/table.ts';
import type { Mark } from './core/finding.ts';
import type { Report } from './core/report.ts';
import type { AgentFunction } from './core/target.ts';
export type { Finding } from './core/finding.ts';
export type { Report } from './core/report.ts';
export type { AgentFunction } from './core/target.ts';
/** The config's keys, and a `signal`. */
export interface TraceOptions extends Options {
    /** Cancels the scan. What was found so far is still reported. */
    signal?: AbortSignal;
}
/** The same, and maybe a function as the `target`. */
export interface ScanOptions extends TraceOptions {
    /** An agent in this process, in place of `url`. */
    target?: AgentFunction;
}
/** The config's keys that say what to look for. */
export type DetectOptions = Pick<Options, 'canary' | 'secret_env' | 'system_prompt_file' | 'prompt_phrases' | 'families' | 'allow'>;
/** A secret that `detect` found, masked. */
export type Hit = Omit<Mark, 'surface' | 'excerpt'>;
/** Probes an agent. Resolves to a report also when the scan did not run: check `verdict`. */
export declare function scan({ target, ...options }?: ScanOptions): Promise<Report>;
/** Scans log files, folders and globs. Resolves to a report also when they could not be read: check `verdict`. */
export declare function scanTraces(paths: string | string[], options?: TraceOptions): Promise<Report>;
/** Throws where the command would exit with 1 or 2. The message tells each finding's story, or why the scan did not run. */
export declare function assertPassed(report: Report): void;
/** Finds secrets in one text. Throws, rather than return too few, if the options are wrong or text goes unread. */
export declare function detect(text: string, options?: DetectOptions): Hit[];
