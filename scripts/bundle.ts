// Builds dist/: one bundle, whose chunks the library and every entry point in src/bin/ share.
import { execFileSync } from 'node:child_process';
import { cpSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';

for (const folder of ['lib', 'dist']) rmSync(folder, { recursive: true, force: true });
execFileSync('tsc', ['--declaration', '--declarationDir', 'dist/types'], { stdio: 'inherit' });

const entries = readdirSync('src/bin').map((file) => basename(file, '.ts'));
const loaders = entries.map((name) => `'${name}': () => import('./bin/${name}.js')`);
writeFileSync(
  'lib/bundle.js',
  `export * from './index.js';\nexport const entries = { ${loaders.join(', ')} };\n`,
);
execFileSync('ncc', ['build', 'lib/bundle.js', '-o', 'dist/bundle', '-C', '-q'], { stdio: 'inherit' });
cpSync('dist/bundle', 'dist', { recursive: true });
rmSync('dist/bundle', { recursive: true });

for (const name of entries) {
  const source = `#!/usr/bin/env node\nimport { entries } from './index.js';\nawait entries['${name}']();\n`;
  writeFileSync(`dist/${name}.js`, source, { mode: 0o755 });
}
