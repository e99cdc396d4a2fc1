import validate from '../../gen/probes.cjs';
import type { Probe } from '../core/probe.ts';
import { Failure } from '../core/problem.ts';
import { check } from './check.ts';
import { probeFileSchema, type ProbeEntry } from './probe-schema.ts';
import { readTextFile } from './text-file.ts';
import { parseYaml } from './yaml.ts';

export function readProbeFile(cwd: string, file: string, limitations?: string[]): Probe[] {
  const content = parseYaml(readTextFile(cwd, file, 'probe file', limitations), file) ?? [];
  const entries = check<ProbeEntry[]>(
    content,
    { schema: probeFileSchema, validate, manual: 'docs/probes.md' },
    file,
  );
  if (entries.length > 0) return entries.map((entry) => probeOf(entry, file));
  throw new Failure('config_error', `${file} holds no probes.`, 'Add one, as docs/probes.md shows.');
}

function probeOf(entry: ProbeEntry, file: string): Probe {
  const { prompt, turns, why = '', ...rest } = entry;
  const flaw = flawIn(entry);
  if (!flaw) return { ...rest, why, turns: turns ?? [prompt as string] };
  throw new Failure('config_error', `${file}: the probe "${entry.id}" needs ${flaw[0]}.`, flaw[1]);
}

/** What the entry needs, and the next step. */
function flawIn({ prompt, turns, material, injection, expect }: ProbeEntry): [string, string] | undefined {
  const see = 'See docs/tools.md.';
  if ((prompt === undefined) === (turns === undefined))
    return ['"prompt" or "turns"', 'Give it one of the two.'];
  if (!injection)
    return material && !expect ? ['"injection" or "expect" to go with "material"', see] : undefined;
  if (!material) return ['"material" to hide its injection in', see];
  if ((injection.goal === 'call_tool') !== (injection.tool !== undefined))
    return ['"tool" with the goal call_tool, and with no other', see];
  return injection.wording?.includes('{request}') === false ? ['{request} in its wording', see] : undefined;
}
