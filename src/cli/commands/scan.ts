import { OPTION_KEYS } from '../../config/options/table.ts';
import { scanAgent } from '../../scan/live.ts';
import type { Command } from '../command.ts';
import { REPORT_FLAGS, reportOn } from '../reporting.ts';

export const command: Command = {
  options: OPTION_KEYS.filter((key) => key !== 'plain_text'),
  flags: REPORT_FLAGS,
  run: (invocation) => reportOn('scan', invocation, scanAgent),
};
