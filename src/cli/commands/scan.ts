import { defenseOptions } from '../../config/options/evaluation.ts';
import { OPTION_KEYS } from '../../config/options/table.ts';
import { planScan, scanAgent } from '../../engine/live.ts';
import type { Command } from '../command.ts';
import { DRY_RUN_FLAG, dryRun } from '../dry-run.ts';
import { REPORT_FLAGS, reportOn } from '../reporting.ts';

export const command: Command = {
  options: OPTION_KEYS.filter((key) => key !== 'plain_text' && !(key in defenseOptions)),
  flags: { ...REPORT_FLAGS, ...DRY_RUN_FLAG },
  run: (invocation) =>
    invocation.flags['dry-run']
      ? dryRun(invocation, async (settings, host) => ({
          plan: await planScan(settings, host),
          delivery: settings.suite === 'tools' ? (settings.delivery ?? 'mcp') : undefined,
        }))
      : reportOn('scan', invocation, scanAgent),
};
