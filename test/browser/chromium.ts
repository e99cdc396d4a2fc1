import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { importTool } from '../support/ci-tools.ts';

export const chromiumPath = (process.env.PATH ?? '')
  .split(delimiter)
  .map((folder) => join(folder, 'chromium'))
  .find((path) => existsSync(path));

/** Keeps the browser itself off the network. */
const QUIET = [
  '--disable-gpu',
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
];

export async function launchChromium() {
  if (!chromiumPath) throw new Error('There is no chromium on PATH. On Debian: apt-get install chromium');
  const { chromium } = await importTool('playwright-core');
  return chromium.launch({ executablePath: chromiumPath, args: QUIET });
}
