import { fstatSync } from 'node:fs';
import { secretOptions } from '../../config/options/secrets.ts';
import type { OptionKey } from '../../config/options/table.ts';
import { outputOptions } from '../../config/options/output.ts';
import { scanLogs } from '../../engine/logs.ts';
import type { Command } from '../command.ts';
import { capYoungHeap } from '../heap.ts';
import { REPORT_FLAGS, reportOn } from '../reporting.ts';

export const command: Command = {
  operands: 'FILE...',
  options: [
    'name',
    'response_field',
    'reasoning_field',
    'plain_text',
    'max_duration',
    ...(Object.keys({ ...secretOptions, ...outputOptions }) as OptionKey[]),
  ],
  flags: REPORT_FLAGS,
  run(invocation) {
    capYoungHeap();
    const { operands } = invocation;
    const paths = operands.length === 0 && isPiped() ? ['-'] : operands;
    return reportOn('trace', invocation, (settings, host) => scanLogs(paths, settings, host));
  },
};

function isPiped(): boolean {
  return !fstatSync(0).isCharacterDevice();
}
