import { defenseOptions } from '../config/options/evaluation.ts';
import { OPTION_KEYS } from '../config/options/table.ts';
import { planScan, scanAgent } from '../engine/live.ts';
import { HANDOFF_FLAG, PROBE_FLAGS, type ReportCommand } from './command.ts';

export const command: ReportCommand = {
  options: OPTION_KEYS.filter((key) => key !== 'plain_text' && !(key in defenseOptions)),
  flags: { ...PROBE_FLAGS, ...HANDOFF_FLAG },
  estimate: async (settings, host) => ({
    plan: await planScan(settings, host),
    delivery: settings.suite === 'tools' ? (settings.delivery ?? 'mcp') : undefined,
  }),
  scan: (settings, host) => scanAgent(settings, host),
};
