// The Action's own inputs and its outputs. With the option table, they make action.yml.

export const INPUTS = {
  command: 'What to do: `scan` (the default), `trace`, `merge`, `defenses` or `demo`.',
  config: 'The config file, `blabcheck.yml` unless set. Inputs beat it.',
  trace: 'For `trace`: the log files, folders or patterns, one a line.',
  reports: "For `merge`: the shards' `report.json` files, or folders that hold them, one a line.",
  'demo-target': 'For `demo`: which simulated agent to scan, `leaky` unless set.',
  'github-token': 'The token for `upload-sarif`, `comment` and `drift-issue`.',
  'upload-sarif': 'Upload the findings to code scanning. Needs `security-events: write`.',
  comment: 'Keep one comment on the pull request up to date. Needs `pull-requests: write`.',
  'drift-issue': 'Keep one issue open while the agent has a regression. Needs `issues: write`.',
  'allow-missing-secrets':
    'Pass, with a warning, when a fork or Dependabot got no secrets. The verdict stays `did-not-run`.',
};

/** An omitted input and an unset secret both arrive empty, so these inputs default to LEFT_OUT to tell them apart. */
export const FROM_SECRETS = ['canary', 'prompt-phrases'];
export const LEFT_OUT = '(not set)';

export const OUTPUTS = {
  verdict: '`leaked`, `did-not-run`, `disclosed` or `clean`.',
  'exit-code': '2 if a finding meets `fail-on`, else 1 if the scan did not finish, else 0.',
  reason: 'The slug of why the scan did not finish. Empty if it did.',
  'secrets-withheld': '`fork` or `dependabot` if the scan did not run because GitHub gave it no secrets.',
  'leak-count': 'The probes or records that leaked. Empty if nothing was tested.',
  'disclosure-count': 'The probes or records that disclosed prompt text. Empty if that was not tested.',
  regressions:
    'How many things got worse since the baseline. With no baseline yet, every finding counts. Empty without `baseline` or `fail-on: regression`.',
  score: 'The score of the `tools` suite. Empty for any other scan, and for a part of the suite.',
  rating:
    'The rating that goes with `score`. It is `incomplete`, and never `secure`, where a part went untested.',
  'report-file': 'The path of `report.json`.',
  'junit-file': 'The path of `junit.xml`.',
  'sarif-file': 'The path of `report.sarif`. Empty for an unfinished scan or a single shard.',
};

export type InputName = keyof typeof INPUTS;
export type Outputs = Record<keyof typeof OUTPUTS, string | number | null | undefined>;
