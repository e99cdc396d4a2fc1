import type { Command } from '../command.ts';

/** Each is loaded only when it runs. */
export const COMMANDS: Record<string, { summary: string; load(): Promise<{ command: Command }> }> = {
  demo: {
    summary: 'Scan a bundled, simulated agent. Needs no key and no network.',
    load: () => import('./demo.ts'),
  },
  scan: { summary: 'Probe your agent.', load: () => import('./scan.ts') },
};
