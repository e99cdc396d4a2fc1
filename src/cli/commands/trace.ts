import { fstatSync } from 'node:fs';
import { setFlagsFromString } from 'node:v8';
import { secretOptions } from '../../config/options/secrets.ts';
import type { OptionKey } from '../../config/options/table.ts';
import { outputOptions } from '../../config/options/output.ts';
import { scanLogs } from '../../scan/logs.ts';
import type { Command } from '../command.ts';
import { REPORT_FLAGS, reportOn } from '../reporting.ts';

const WARM_UP_MS = 2000;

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

/** V8 keeps doubling its space for short-lived objects in a long scan, to 128 MiB, though a scan holds 6. */
function capYoungHeap(): void {
  setTimeout(() => setFlagsFromString('--semi-space-growth-factor=1'), WARM_UP_MS).unref();
}

function isPiped(): boolean {
  return !fstatSync(0).isCharacterDevice();
}
