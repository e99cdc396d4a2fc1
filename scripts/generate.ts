// Runs every generator in generate/. Each writes files that are derived from the source.
import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { packageRoot } from '../src/package.ts';

const folder = join(import.meta.dirname, 'generate');
for (const name of readdirSync(folder).sort()) {
  const { files }: { files: Record<string, string> } = await import(join(folder, name));
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(packageRoot, path)), { recursive: true });
    writeFileSync(join(packageRoot, path), content);
  }
}
