import type { Command } from '../command.ts';

/** Each is loaded only when it runs. */
export const COMMANDS: Record<string, { summary: string; load(): Promise<{ command: Command }> }> = {
  demo: {
    summary: 'Scan a bundled, simulated agent. Needs no key and no network.',
    load: () => import('./demo.ts'),
  },
  scan: { summary: 'Probe your agent.', load: () => import('./scan.ts') },
  init: {
    summary: 'Work out how to talk to your agent, and write a config and a workflow.',
    load: () => import('./init.ts'),
  },
  trace: { summary: 'Scan logs and traces that you already have.', load: () => import('./trace.ts') },
  defenses: {
    summary: 'Measure which defence against injection works, and what it costs.',
    load: () => import('./defenses.ts'),
  },
  compare: {
    summary: 'Say what got worse between reports, and show the trend.',
    load: () => import('./compare.ts'),
  },
  merge: { summary: 'Join the shards of a scan into one report.', load: () => import('./merge.ts') },
  verify: { summary: 'Check that a signed report is unaltered.', load: () => import('./verify.ts') },
  mcp: {
    summary: 'Reach the sandbox over stdio, for an agent that cannot use HTTP.',
    load: () => import('./mcp.ts'),
  },
};
