import { secretOptions } from '../config/options/secrets.ts';
import type { OptionKey } from '../config/options/table.ts';
import { outputOptions } from '../config/options/output.ts';
import { scanLogs } from '../engine/logs.ts';
import { HANDOFF_FLAG, type ReportCommand } from './command.ts';

export const command: ReportCommand = {
  operands: 'FILE...',
  options: [
    'name',
    'response_field',
    'reasoning_field',
    'plain_text',
    'max_duration',
    ...(Object.keys({ ...secretOptions, ...outputOptions }) as OptionKey[]),
  ],
  flags: HANDOFF_FLAG,
  readsStdin: true,
  scan: (settings, host, { operands }) => scanLogs(operands, settings, host),
};
