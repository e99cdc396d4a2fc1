import { mergeReports } from '../../engine/merge.ts';
import type { Command } from '../command.ts';
import { REPORT_FLAGS, reportOn } from '../reporting.ts';

export const command: Command = {
  operands: 'REPORT...',
  options: ['fail_on', 'baseline', 'signing_key_env', 'output_dir'],
  flags: REPORT_FLAGS,
  run: (invocation) =>
    reportOn('scan', invocation, (settings, host) => mergeReports(invocation.operands, settings, host)),
};
