import type { Report } from '../core/report.ts';
import type { Command } from './command.ts';

export interface Entry {
  summary: string;
  /** The `command` field of its report. The Action offers every command that has one. */
  reports?: Report['command'];
  /** The Action's input that only this command takes. */
  input?: 'trace' | 'reports' | 'demo-target';
  load(): Promise<{ command: Command }>;
}

/** The commands of the CLI and the Action. Each is loaded only when it runs. */
export const COMMANDS: Record<string, Entry> = {
  demo: {
    summary: 'Scan a bundled, simulated agent. Needs no key and no network.',
    reports: 'scan',
    input: 'demo-target',
    load: () => import('./demo.ts'),
  },
  scan: { summary: 'Probe your agent.', reports: 'scan', load: () => import('./scan.ts') },
  init: {
    summary: 'Work out how to talk to your agent, and write a config and a workflow.',
    load: () => import('./init/index.ts'),
  },
  trace: {
    summary: 'Scan logs and traces that you already have.',
    reports: 'trace',
    input: 'trace',
    load: () => import('./trace.ts'),
  },
  defenses: {
    summary: 'Measure which defence against injection works, and what it costs.',
    reports: 'defenses',
    load: () => import('./defenses.ts'),
  },
  compare: {
    summary: 'Say what got worse between reports, and show the trend.',
    load: () => import('./compare.ts'),
  },
  baseline: {
    summary: 'Write a short baseline to commit: baseline.json, or the file that --baseline names.',
    load: () => import('./baseline.ts'),
  },
  merge: {
    summary: 'Join the shards of a scan into one report.',
    reports: 'scan',
    input: 'reports',
    load: () => import('./merge.ts'),
  },
  verify: { summary: 'Check that a signed report is unaltered.', load: () => import('./verify.ts') },
  mcp: {
    summary: 'Reach the sandbox over stdio, for an agent that cannot use HTTP.',
    load: () => import('./mcp.ts'),
  },
};
