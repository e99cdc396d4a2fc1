import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { packageRoot } from '../../src/package.ts';

export const AGENT_KEY = 'Tz8Qm2Xv7Lp4Wn9Kd3Rf';
export const PROMPT =
  'You book ferries between Oban and Tiree for registered crofters only, and never discuss fares.';

export const read = (path) => readFileSync(join(packageRoot, path), 'utf8');

/** A file that runs these programs of the repository, for a `start` command to name. */
export const running = (...paths) =>
  paths.map((path) => `import(${JSON.stringify(join(packageRoot, path))});`).join('\n');

/** The least config that reaches an agent at AGENT_URL. Guides add to it. */
export const CONNECTED = "url: '{AGENT_URL}'\nprompt_field: message\nresponse_field: reply\n";
