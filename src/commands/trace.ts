import { answerOptions } from '../config/options/answers.ts';
import { secretOptions } from '../config/options/secrets.ts';
import type { OptionKey, Settings } from '../config/options/table.ts';
import { outputOptions } from '../config/options/output.ts';
import { pathsWithin, within } from '../config/working-directory.ts';
import { repositoryPath, type Host } from '../core/host.ts';
import type { Report } from '../core/report.ts';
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
    'shard',
    ...(Object.keys({ ...answerOptions, ...secretOptions, ...outputOptions }) as OptionKey[]).filter(
      (key) => key !== 'save_agent_output',
    ),
  ],
  flags: HANDOFF_FLAG,
  readsStdin: true,
  scan: (settings, host, { operands }) => traceLogs(operands, settings, host),
};

/** Logs are read from the repository's root, since a finding's location is the path by which its log was read. */
export function traceLogs(paths: string[], settings: Settings, host: Host): Promise<Report> {
  const folder = repositoryPath(host, '.');
  const moved = paths.map((path) => (path === '-' || path.trim() === '' ? path : within(folder, path)));
  return scanLogs(moved, pathsWithin(folder, settings), { ...host, cwd: host.repository ?? host.cwd });
}
