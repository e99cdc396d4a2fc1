// Fills the marked regions of the pages in docs/reference/ from the source. The text around them is written.
// It imports much of src/, which needs what generate.ts writes, so it runs after that.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { packageRoot } from '../src/package.ts';
import { REGIONS } from './manual/index.ts';
import { filled } from './manual/markdown.ts';

const folder = join(packageRoot, 'docs/reference');
for (const name of readdirSync(folder)) {
  const path = join(folder, name);
  writeFileSync(path, filled(readFileSync(path, 'utf8'), REGIONS));
}
