import { OPTION_KEYS, type OptionKey } from '../../config/options/table.ts';
import { compareDefenses, planDefenses } from '../../suites/defenses/run.ts';
import type { Command } from '../command.ts';
import { DRY_RUN_FLAG, dryRun } from '../dry-run.ts';
import { reportOn } from '../reporting.ts';

const FOR_OTHER_COMMANDS: OptionKey[] = ['suite', 'shard', 'plain_text', 'fail_on', 'baseline'];

export const command: Command = {
  options: OPTION_KEYS.filter((key) => !FOR_OTHER_COMMANDS.includes(key)),
  flags: DRY_RUN_FLAG,
  run: (invocation) =>
    invocation.flags['dry-run']
      ? dryRun(invocation, planDefenses)
      : reportOn('defenses', invocation, compareDefenses),
};
