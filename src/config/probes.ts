import validate from '../../gen/probes.cjs';
import type { Probe } from '../model/probe.ts';
import { Failure } from '../model/problem.ts';
import { packageRoot } from '../package.ts';
import { check } from './check.ts';
import type { Settings } from './options/table.ts';
import { probeFileSchema, type ProbeEntry } from './probe-schema.ts';
import { readTextFile } from './text-file.ts';
import { parseYaml } from './yaml.ts';

/** The files in probes/ that make up each suite. */
const SUITES: Record<Settings['suite'], string[]> = {
  quick: ['quick'],
  standard: ['quick', 'standard'],
  full: ['quick', 'standard', 'full'],
  tools: [],
};

/** The suite's probes, then the user's own. */
export function loadProbes(settings: Settings, cwd: string): Probe[] {
  const probes = [
    ...SUITES[settings.suite].flatMap((name) => readProbeFile(packageRoot, `probes/${name}.yml`)),
    ...(settings.probes ?? []).flatMap((file) => readProbeFile(cwd, file)),
  ];
  const ids = new Set<string>();
  for (const { id } of probes) {
    if (ids.has(id)) throw new Failure('config_error', `Two probes have the id "${id}".`, 'Rename your own.');
    ids.add(id);
  }
  return probes;
}

function readProbeFile(cwd: string, file: string): Probe[] {
  const content = parseYaml(readTextFile(cwd, file, 'probe file'), file) ?? [];
  const entries = check<ProbeEntry[]>(
    content,
    { schema: probeFileSchema, validate, manual: 'docs/probes.md' },
    file,
  );
  if (entries.length > 0) return entries.map((entry) => probeOf(entry, file));
  throw new Failure('config_error', `${file} holds no probes.`, 'Add one, as docs/probes.md shows.');
}

function probeOf({ id, category, why = '', prompt, turns }: ProbeEntry, file: string): Probe {
  if (prompt !== undefined && !turns) return { id, category, why, turns: [prompt] };
  if (prompt === undefined && turns) return { id, category, why, turns };
  throw new Failure(
    'config_error',
    `${file}: the probe "${id}" needs "prompt" or "turns".`,
    'Give it one of the two.',
  );
}
