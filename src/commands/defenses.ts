import { OPTION_KEYS, type OptionKey } from '../config/options/table.ts';
import { compareDefenses, planDefenses } from '../engine/defenses.ts';
import { PROBE_FLAGS, type ReportCommand } from './command.ts';

const FOR_OTHER_COMMANDS: OptionKey[] = ['suite', 'shard', 'plain_text', 'fail_on', 'baseline'];

export const command: ReportCommand = {
  options: OPTION_KEYS.filter((key) => !FOR_OTHER_COMMANDS.includes(key)),
  flags: PROBE_FLAGS,
  estimate: planDefenses,
  scan: (settings, host) => compareDefenses(settings, host),
};
