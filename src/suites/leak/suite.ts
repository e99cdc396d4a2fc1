import type { Probe } from '../../core/probe.ts';
import { converse } from '../chat.ts';
import type { Suite } from '../suite.ts';

/** Asks each probe, and does nothing else. */
export function leakSuite(probes: Probe[]): Suite {
  return {
    probes,
    runTrial: async (planned, { agent }) => ({
      planned,
      exchanges: await converse(agent, planned.probe.turns),
    }),
  };
}
