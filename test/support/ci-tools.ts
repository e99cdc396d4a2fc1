// Finds the heavy packages that `npm ci` leaves out and .ci/run installs under .ci/tools/.
import { existsSync } from 'node:fs';
import { join } from 'node:path';

export { default as importTool } from '../../.ci/tools/import.js';

const ROOT = join(import.meta.dirname, '../..');
const PLACES = ['.ci/tools', '.ci/tools/node_modules', 'node_modules'];

const absent = (name: string): string => `${name} is not installed. Run .ci/tools/install, as .ci/run does.`;

/**
 * The folder of an npm package, or of anything else under .ci/tools/, such as a Python environment.
 * Under .ci/run a missing one throws, so that no check is skipped there.
 */
export function findTool(name: string): string | undefined {
  const folder = PLACES.map((place) => join(ROOT, place, name)).find((path) => existsSync(path));
  if (!folder && process.env.BLABCHECK_REQUIRE_TOOLS) throw new Error(absent(name));
  return folder;
}

/** The same for a test that cannot do without it. `skip` comes from the test's context. */
export function needTool(name: string, skip: (message: string) => never): string {
  return findTool(name) ?? skip(absent(name));
}
