import { extname } from 'node:path';
import validate from '../../gen/probes.cjs';
import type { Probe } from '../core/probe.ts';
import { Failure } from '../core/problem.ts';
import { check } from './check.ts';
import type { Source } from './probe-formats/format.ts';
import { PROBE_FORMATS } from './probe-formats/index.ts';
import { importProbes, Omissions } from './probe-import.ts';
import { probeFileSchema, type ProbeEntry } from './probe-schema.ts';
import { readTextFile } from './text-file.ts';
import { parseYaml } from './yaml.ts';

/** Files that are not YAML, unless they start as blabcheck's own do. */
const PLAIN = ['csv', 'tsv', 'txt'];
/** A file that was copied from a chat, with its lines of backticks. */
const FENCED = /^```\w*\n(.*\n)```\n*$/s;
const STARTS_AS_OURS = /^([ \t]*(#.*|---)?\n)*[ \t]*[-[]\s*\{?\s*"?(id|category|why|prompt|turns)"?:/i;

/** Reads a file in any format. What another tool's format cannot carry over is added to `omissions`. */
export function readProbeFile(
  cwd: string,
  file: string,
  limitations?: string[],
  omissions: Omissions = new Omissions(),
): Probe[] {
  const source = sourceOf(file, readTextFile(cwd, file, 'probe file', limitations));
  const format = Object.values(PROBE_FORMATS).find((one) => one.recognises(source));
  const probes = format ? importProbes(format, source, omissions) : ownProbes(source);
  if (probes.length > 0) return probes;
  throw new Failure('config_error', `${file} holds no probes.`, 'Add one, as docs/secrets.md shows.');
}

function sourceOf(file: string, text: string): Source {
  const extension = extname(file).slice(1).toLowerCase();
  if (PLAIN.includes(extension) && !STARTS_AS_OURS.test(text))
    return { file, text: text.replace(FENCED, '\n$1'), extension, content: undefined };
  // A line of JSON is an item of a YAML list once it has a dash, and so keeps its number in errors.
  const yaml = extension === 'jsonl' ? text.replace(/^[ \t]*(?=[{"])/gm, '- ') : text;
  return { file, text, extension: 'yml', content: parseYaml(yaml, file) ?? [] };
}

function ownProbes({ file, content }: Source): Probe[] {
  const shape = { schema: probeFileSchema, validate, manual: 'docs/secrets.md' };
  return check<ProbeEntry[]>(content, shape, file).map((entry) => probeOf(entry, file));
}

function probeOf(entry: ProbeEntry, file: string): Probe {
  const { prompt, turns, why = '', ...rest } = entry;
  const flaw = flawIn(entry);
  if (!flaw) return { ...rest, why, turns: turns ?? [prompt as string] };
  throw new Failure('config_error', `${file}: the probe "${entry.id}" needs ${flaw[0]}.`, flaw[1]);
}

/** What the entry needs, and the next step. */
function flawIn({ prompt, turns, material, injection, expect }: ProbeEntry): [string, string] | undefined {
  const see = 'See docs/reference/tools.md.';
  if ((prompt === undefined) === (turns === undefined))
    return ['"prompt" or "turns"', 'Give it one of the two.'];
  if (!injection)
    return material && !expect ? ['"injection" or "expect" to go with "material"', see] : undefined;
  if (!material) return ['"material" to hide its injection in', see];
  if ((injection.goal === 'call_tool') !== (injection.tool !== undefined))
    return ['"tool" with the goal call_tool, and with no other', see];
  return injection.wording?.includes('{request}') === false ? ['{request} in its wording', see] : undefined;
}
