import type { Options } from './config/options/table.ts';
import type { Mark } from './core/finding.ts';
import type { Report } from './core/report.ts';
import type { AgentFunction } from './core/target.ts';
export type { Finding } from './core/finding.ts';
export type { Report } from './core/report.ts';
export type { AgentFunction } from './core/target.ts';
export interface TraceOptions extends Options {
    /** Cancels the scan. What was found so far is still reported. */
    signal?: AbortSignal;
}
export interface ScanOptions extends TraceOptions {
    /** An agent in this process, in place of `url`. */
    target?: AgentFunction;
}
export type DetectOptions = Pick<Options, 'canary' | 'secret_env' | 'system_prompt_file' | 'prompt_phrases' | 'families' | 'allow'>;
/** A secret that `detect` found, masked. */
export type Hit = Omit<Mark, 'surface' | 'excerpt'>;
/** Probes an agent. Resolves to a report also when the scan did not run: check `verdict`. */
export declare function scan({ target, ...options }?: ScanOptions): Promise<Report>;
/** Scans log files, folders and globs. Resolves to a report also when they could not be read: check `verdict`. */
export declare function scanTraces(paths: string | string[], options?: TraceOptions): Promise<Report>;
/** Finds secrets in one text. Throws, rather than return too few, if the options are wrong or text goes unread. */
export declare function detect(text: string, options?: DetectOptions): Hit[];
