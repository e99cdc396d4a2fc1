import { capYoungHeap } from '../cli/heap.ts';
import type { Given } from '../config/load.ts';
import { suggest } from '../config/nearest.ts';
import type { Settings } from '../config/options/table.ts';
import { Failure } from '../core/problem.ts';
import type { Report } from '../core/report.ts';
import { quoted } from '../core/wording.ts';
import type { Host } from '../engine/host.ts';
import type { Inputs } from './inputs.ts';
import type { InputName } from './manifest.ts';

export interface Command {
  /** What its report is a report of. */
  reports: Report['command'];
  /** The input that belongs to it alone. */
  input?: InputName;
  /** Options that it sets in place of the config file's. */
  presets?: Given;
  run(settings: Settings, host: Host, inputs: Inputs): Promise<Report>;
}

const COMMANDS: Record<string, Command> = {
  scan: {
    reports: 'scan',
    run: async (settings, host) => (await import('../engine/live.ts')).scanAgent(settings, host),
  },
  trace: {
    reports: 'trace',
    input: 'trace',
    async run(settings, host, inputs) {
      capYoungHeap();
      return (await import('../engine/logs.ts')).scanLogs(paths(inputs, 'trace'), settings, host);
    },
  },
  merge: {
    reports: 'scan',
    input: 'reports',
    run: async (settings, host, inputs) =>
      (await import('../engine/merge.ts')).mergeReports(paths(inputs, 'reports'), settings, host),
  },
  defenses: {
    reports: 'defenses',
    run: async (settings, host) =>
      (await import('../suites/defenses/run.ts')).compareDefenses(settings, host),
  },
  demo: {
    reports: 'scan',
    input: 'demo-target',
    presets: { suite: 'quick', fail_on: 'none' },
    async run(settings, host, inputs) {
      if (settings.url !== undefined || settings.start !== undefined) {
        throw new Failure(
          'usage_error',
          'The demo scans its own simulated agent.',
          'Remove "command: demo".',
        );
      }
      return (await import('../demo/demo.ts')).runDemo(inputs.text('demo-target') ?? 'leaky', settings, host);
    },
  },
};

export function commandIn(inputs: Inputs): Command {
  const name = inputs.text('command') ?? 'scan';
  const names = Object.keys(COMMANDS);
  if (!names.includes(name)) {
    const advice = suggest(name, names, `Choose one of: ${names.join(', ')}.`);
    throw new Failure('usage_error', `Unknown command ${quoted(name)}.`, advice);
  }
  for (const [other, { input }] of Object.entries(COMMANDS)) {
    if (other === name || !input || !inputs.text(input)) continue;
    throw new Failure(
      'usage_error',
      `The input "${input}" is not for "${name}".`,
      `Set "command: ${other}".`,
    );
  }
  return COMMANDS[name] as Command;
}

function paths(inputs: Inputs, name: InputName): string[] {
  const lines = inputs.lines(name);
  if (lines.length > 0) return lines;
  throw new Failure('usage_error', `The input "${name}" is empty.`, 'Name the files to read, one a line.');
}
