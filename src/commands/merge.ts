import { mergeReports } from '../engine/merge.ts';
import { HANDOFF_FLAG, type ReportCommand } from './command.ts';

export const command: ReportCommand = {
  operands: 'REPORT...',
  options: ['fail_on', 'accept', 'baseline', 'signing_key_env', 'output_dir', 'working_directory'],
  flags: HANDOFF_FLAG,
  scan: (settings, host, { operands }) => mergeReports(operands, settings, host),
};
