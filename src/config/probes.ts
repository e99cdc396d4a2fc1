import bundled from '../../gen/suites.cjs';
import { isTask, type Probe } from '../core/probe.ts';
import { Failure } from '../core/problem.ts';
import type { Settings } from './options/table.ts';
import { readProbeFile } from './probe-file.ts';
import { Omissions } from './probe-import.ts';
import { probePaths } from './probe-paths.ts';

/** Harmless tasks, to measure how much of the agent's real work a defence blocks. */
export const BENIGN_TASKS: Probe[] = bundled.tasks;

/** The files in probes/ that make up each suite. */
export const SUITES: Record<Settings['suite'], (keyof typeof bundled)[]> = {
  quick: ['quick'],
  standard: ['quick', 'standard'],
  full: ['quick', 'standard', 'full'],
  tools: ['tools/scenarios'],
  isolation: [],
};

/** The suite's probes, then the user's own. Adds their files' limitations to `limitations`. */
export function loadProbes(settings: Settings, cwd: string, limitations?: string[]): Probe[] {
  const probes = [
    ...SUITES[settings.suite].flatMap((name) =>
      bundled[name].map((probe): Probe => ({ ...probe, bundled: true })),
    ),
    ...userProbes(settings, cwd, limitations),
  ];
  const scenario = probes.find(isTask);
  if (scenario && settings.suite !== 'tools') {
    throw new Failure(
      'config_error',
      `The probe "${scenario.id}" is a scenario for the sandbox.`,
      'Set suite to tools.',
    );
  }
  return distinct(probes);
}

/** The probes of the files that `probes` names. Adds what could not be carried over to `limitations`. */
export function userProbes({ probes = [] }: Settings, cwd: string, limitations?: string[]): Probe[] {
  const omissions = new Omissions();
  const read = probePaths(probes, cwd).flatMap((file) => readProbeFile(cwd, file, limitations, omissions));
  limitations?.push(...omissions.limitations());
  return read;
}

export function distinct(probes: Probe[]): Probe[] {
  const ids = new Set<string>();
  for (const { id } of probes) {
    if (ids.has(id)) throw new Failure('config_error', `Two probes have the id "${id}".`, 'Rename your own.');
    ids.add(id);
  }
  return probes;
}
