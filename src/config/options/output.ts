import type { AcceptOptions } from '../../core/acceptance.ts';
import { choice, flag, list, option, record, text, TEXT, VARIABLE_NAME, withDefault } from './spec.ts';

export const outputOptions = {
  fail_on: withDefault(
    'secret',
    choice('Which findings exit 2. An unfinished scan exits 1 whatever this says.', [
      'secret',
      'any',
      'regression',
      'none',
    ]),
  ),
  accept: list<AcceptOptions>(
    'Findings that do not fail the check, each an `id` and a `reason`, and maybe the day on which it `expires`. A key that was found by its shape also needs its `path` or its `fingerprint`.',
    record(
      { id: TEXT, reason: { type: 'string' }, expires: { type: 'string' }, path: TEXT, fingerprint: TEXT },
      ['id'],
    ),
  ),
  baseline: text(
    'The file to compare with: an earlier `new-baseline.json` or `report.json`. A scan never writes it.',
  ),
  fingerprint_files: list('Policy files to digest, so that a report can say that they changed.'),
  signing_key_env: option<string>(
    'The name of the variable that holds the key to sign reports and check baselines with.',
    VARIABLE_NAME,
  ),
  working_directory: text(
    'The folder where the config, `.env`, relative paths and commands start. Locations in reports stay relative to the repository.',
  ),
  output_dir: text(
    'The folder for `report.json`, `report.sarif`, `junit.xml`, `summary.md`, `report.html` and `new-baseline.json`.',
  ),
  save_agent_output: flag(
    'If the scan does not finish, write what the started agent printed to `agent-output.log` in `output_dir`, masked as well as can be.',
  ),
  excerpts: flag("Put a short, masked passage of the agent's text with each finding in the report."),
  verbose: flag("Log each request's status, timing and reply shape; never a value."),
};
