import { choice, flag, list, option, text, VARIABLE_NAME, withDefault } from './spec.ts';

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
  baseline: text('An earlier `report.json` to compare with. blabcheck never writes it.'),
  fingerprint_files: list('Policy files to digest, so that a report can say that they changed.'),
  signing_key_env: option<string>(
    'The name of the variable that holds the key to sign reports and check baselines with.',
    VARIABLE_NAME,
  ),
  working_directory: text(
    'The folder where the config, `.env`, relative paths and commands start. Locations in reports stay relative to the repository.',
  ),
  output_dir: text('The folder for `report.json`, `report.sarif`, `summary.md` and `report.html`.'),
  excerpts: flag("Put a short, masked passage of the agent's text with each finding in the report."),
  verbose: flag("Log each request's status, timing and reply shape; never a value."),
};
