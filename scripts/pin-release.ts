// Records what a released build offers and writes in fixtures/release/, for test/release/ to hold later builds to.
// Usage: node scripts/pin-release.ts FOLDER, where FOLDER is a checkout of the release.
// Stored files that exist are kept, since users keep theirs too.
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { PINNED, withBuild } from '../test/release/build.ts';
import { CHECKS, observe, pinnedFile } from '../test/release/checks.ts';
import { filesToStore } from '../test/release/stored.ts';

const folder = process.argv[2];
if (!folder || !existsSync(join(folder, 'dist/cli.js'))) {
  console.error('Name a checkout of the release, with its dist/: node scripts/pin-release.ts FOLDER');
  process.exit(1);
}
const release = resolve(folder);
for (const part of ['stored', 'facts']) mkdirSync(join(PINNED, part), { recursive: true });

for (const [name, content] of Object.entries<string>(await withBuild(release, filesToStore))) {
  const file = join(PINNED, 'stored', name);
  if (!existsSync(file)) writeFileSync(file, content);
}

for (const name of Object.keys(CHECKS)) {
  const facts = await observe(release, name);
  writeFileSync(pinnedFile(name), `${facts.join('\n')}\n`);
  console.log(`${name}: ${facts.length} facts`);
}
