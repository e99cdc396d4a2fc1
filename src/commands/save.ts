import { randomUUID } from 'node:crypto';
import {
  accessSync,
  constants,
  existsSync,
  mkdirSync,
  realpathSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { join, resolve } from 'node:path';
import type { Preview } from '../config/preview.ts';
import { NEW_BASELINE_FILE } from '../core/baseline.ts';
import type { Location } from '../core/finding.ts';
import { AGENT_OUTPUT_FILE } from '../core/host.ts';
import { errorCode, Failure } from '../core/problem.ts';
import type { Report } from '../core/report.ts';

interface Saving {
  /** The path of the scan's baseline. */
  baseline?: string;
  fallback?: Location;
  /** Signs the new baseline. */
  key?: string;
  /** What a started agent printed, masked. */
  agentOutput?: string;
}

/** Writes every rendering of the report, and returns their paths by file name. */
export async function writeOutputs(
  report: Report,
  folder: string,
  { baseline, fallback, key, agentOutput }: Saving,
): Promise<Record<string, string>> {
  const { RENDERINGS } = await import('../output/files.ts');
  const files = Object.entries(RENDERINGS).map(([name, render]) => [name, render(report, fallback)]);
  if (agentOutput !== undefined) files.push([AGENT_OUTPUT_FILE, agentOutput]);
  // Were it the baseline itself, every scan would accept its own regressions.
  if (baseline === undefined || realPath(resolve(folder, NEW_BASELINE_FILE)) !== realPath(baseline)) {
    const { renderNewBaseline } = await import('../output/baseline.ts');
    files.push([NEW_BASELINE_FILE, renderNewBaseline(report, key)]);
  }
  return writeFiles(Object.fromEntries(files), folder, baseline);
}

export async function reportFiles(): Promise<string[]> {
  return [
    ...Object.keys((await import('../output/files.ts')).RENDERINGS),
    NEW_BASELINE_FILE,
    AGENT_OUTPUT_FILE,
  ];
}

/**
 * Removes what an earlier run wrote, so that it cannot pass for this run's result. A file that the user named, such as
 * the baseline or a shard, stays. Never throws: saving reports a folder that cannot be written.
 */
export function removeEarlier(files: string[], folder: string, { cwd, options, others }: Preview): void {
  const named = [...Object.values(options).flat(), ...others].map((path) => realPath(resolve(cwd, path)));
  for (const path of files.map((name) => resolve(cwd, folder, name))) {
    try {
      if (!named.includes(realPath(path))) rmSync(path, { force: true });
    } catch {
      continue;
    }
  }
}

function realPath(path: string): string {
  return existsSync(path) ? realpathSync.native(path) : path;
}

/** Refuses, before any request is paid for, a folder that the results could not be written to. */
export function prepareFolder(folder: string): void {
  try {
    mkdirSync(folder, { recursive: true });
    accessSync(folder, constants.W_OK);
  } catch (error) {
    throw unwritable(error);
  }
}

/** Each file is replaced whole or not at all. Null removes a file. The baseline is never written. */
export function writeFiles(
  files: Record<string, string | null>,
  folder: string,
  baseline?: string,
): Record<string, string> {
  if (
    baseline !== undefined &&
    Object.keys(files).some((name) => resolve(folder, name) === resolve(baseline))
  ) {
    throw new Failure(
      'config_error',
      'The report would replace the baseline.',
      'Keep the baseline outside output_dir.',
    );
  }
  const written: Record<string, string> = {};
  try {
    mkdirSync(folder, { recursive: true });
    for (const [name, content] of Object.entries(files)) {
      if (content === null) rmSync(join(folder, name), { force: true });
      else written[name] = replaceFile(join(folder, name), content);
    }
  } catch (error) {
    throw unwritable(error);
  }
  return written;
}

function unwritable(error: unknown): Failure {
  return new Failure(
    'usage_error',
    `The results cannot be written to output_dir (${errorCode(error) ?? 'unknown error'}).`,
    'Name a folder that this user may write to.',
  );
}

function replaceFile(path: string, content: string): string {
  const draft = `${path}.${randomUUID()}.tmp`;
  try {
    writeFileSync(draft, content, { flag: 'wx' });
    renameSync(draft, path);
  } finally {
    rmSync(draft, { force: true });
  }
  return path;
}
