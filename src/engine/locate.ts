import { execFileSync } from 'node:child_process';
import { lstatSync, readdirSync, readFileSync, type Dirent } from 'node:fs';
import { isAbsolute, join } from 'node:path';
import type { Settings } from '../config/options/table.ts';
import { programOutside } from '../core/program.ts';
import { decodeText } from '../core/text.ts';
import type { Finding, Location } from '../core/finding.ts';
import { repositoryPath, type Host } from '../core/host.ts';
import type { Inspector } from './inspector.ts';

export const MAX_FILES = 20_000;
export const MAX_FILE_BYTES = 1024 * 1024;
export const SEARCH_MS = 3000;

/** Points each finding at the line to fix: where its value stands in the checkout, else the top of the config. */
export function locateFindings(
  findings: Finding[],
  inspector: Inspector,
  settings: Settings,
  host: Host,
): Finding[] {
  const inside = (path: string | undefined): string[] => (path === undefined ? [] : inRepository(host, path));
  const [prompt, config] = [inside(settings.system_prompt_file), inside(host.configFile)];
  const wanted = new Map(
    findings.flatMap(({ id, location }) => (location ? [] : needleOf(id, inspector.values.get(id)))),
  );
  const found = new Map<string, Location>();
  if (wanted.size > 0) {
    // The config comes last, as it names every canary. A file whose name holds a secret cannot be reported.
    const sources = filesOf(host)
      .flatMap(inside)
      .filter((file) => !config.includes(file) && inspector.beyondChance.redactSecrets(file) === file);
    search([...prompt, ...sources, ...config], host.repository ?? host.cwd, wanted, found);
  }
  const [fallback] = config.map((file): Location => ({ file, line: 1, fallback: true }));
  return findings.map((finding) => {
    const [file] = inside(finding.location?.file);
    const own = finding.location && file !== undefined ? { ...finding.location, file } : undefined;
    const written = found.get(finding.id);
    if (written && prompt.includes(written.file))
      return { ...finding, location: { ...written, prompt: true } };
    return { ...finding, location: own ?? written ?? fallback ?? null };
  });
}

function inRepository(host: Host, path: string): string[] {
  const inner = repositoryPath(host, path);
  return inner.startsWith('../') || isAbsolute(inner) ? [] : [inner];
}

/** A private key is looked for by its longest line, as source code breaks it in many ways. */
function needleOf(id: string, value: string | undefined): [string, string][] {
  const [longest] = value?.split(/\n|\\n/).sort((a, b) => b.length - a.length) ?? [];
  return longest ? [[id, longest.trim().toLowerCase()]] : [];
}

function search(
  files: string[],
  cwd: string,
  wanted: Map<string, string>,
  found: Map<string, Location>,
): void {
  const deadline = Date.now() + SEARCH_MS;
  for (const file of files) {
    if (found.size === wanted.size || Date.now() > deadline) return;
    const text = textOf(join(cwd, file)).toLowerCase();
    for (const [id, needle] of wanted) {
      const at = found.has(id) ? -1 : text.indexOf(needle);
      if (at >= 0) found.set(id, { file, line: text.slice(0, at).split('\n').length });
    }
  }
}

function textOf(path: string): string {
  try {
    const stats = lstatSync(path);
    return stats.isFile() && stats.size <= MAX_FILE_BYTES ? decodeText(readFileSync(path)).text : '';
  } catch {
    return '';
  }
}

/** The files that git tracks. Without git, only a workflow's checkout is searched. */
function filesOf({ cwd, env }: Host): string[] {
  try {
    const args = ['-c', 'core.fsmonitor=false', 'ls-files', '-z'];
    const listed = execFileSync(programOutside(cwd, 'git'), args, {
      cwd,
      encoding: 'utf8',
      stdio: 'pipe',
      maxBuffer: 64 * 1024 * 1024,
    });
    return listed.split('\0').filter(Boolean).slice(0, MAX_FILES);
  } catch {
    return env.GITHUB_WORKSPACE ? walk(cwd) : [];
  }
}

function walk(root: string): string[] {
  const files: string[] = [];
  const folders = [''];
  for (const folder of folders) {
    if (files.length + folders.length > MAX_FILES) break;
    for (const entry of entriesOf(join(root, folder))) {
      if (entry.name.startsWith('.') || entry.name === 'node_modules') continue;
      if (entry.isDirectory()) folders.push(`${folder}${entry.name}/`);
      else files.push(folder + entry.name);
    }
  }
  return files;
}

/** A folder that cannot be listed is skipped. */
function entriesOf(folder: string): Dirent[] {
  try {
    return readdirSync(folder, { withFileTypes: true });
  } catch {
    return [];
  }
}
