import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { packageRoot } from '../../src/package.ts';
import { workspace } from '../support/cli.ts';
import { packageRepository } from '../support/shell.ts';

const manifest = JSON.parse(readFileSync(join(packageRoot, 'package.json'), 'utf8'));
const PROGRAM = `import { detect, scan, scanTraces, type Report } from 'blabcheck';
const report: Report = await scan({ suite: 'quick', target: (message) => (message.startsWith('Hello') ? 'Hi!' : 'No.') });
console.log(report.verdict, detect('text').length, typeof scanTraces);
// @ts-expect-error The options are typed.
await scan({ suite: 'slow' });
`;

function run(cwd, program, ...args) {
  return execFileSync(program, args, {
    cwd,
    encoding: 'utf8',
    stdio: 'pipe',
    env: { PATH: process.env.PATH, HOME: cwd },
  });
}

test.each([
  ['a git URL', (source) => `git+file://${source}`],
  ['a tarball', (source) => join(source, run(source, 'npm', 'pack', '--silent', '--offline').trim())],
])('installed from %s, the commands, the library and its types work', (_, specOf) => {
  const app = workspace({ 'package.json': '{ "type": "module" }' });
  run(app, 'npm', 'install', '--offline', '--no-audit', '--save-dev', specOf(packageRepository()));
  writeFileSync(join(app, 'main.ts'), PROGRAM);

  expect(JSON.parse(run(app, 'node_modules/.bin/blabcheck', 'demo')).verdict).toBe('leaked');
  expect(JSON.parse(run(app, 'node_modules/.bin/agentproof-scan', '--demo')).leak_count).toBe(15);
  expect(run(app, process.execPath, 'main.ts')).toBe('clean 0 function\n');
  expect(
    run(
      app,
      join(packageRoot, 'node_modules/.bin/tsc'),
      ...'--noEmit --strict --module nodenext main.ts'.split(' '),
    ),
  ).toBe('');
});

test('the library exports four functions', async () => {
  expect(Object.keys(await import('../../dist/index.js')).sort()).toEqual([
    'assertPassed',
    'detect',
    'scan',
    'scanTraces',
  ]);
});

test('the bundle carries the licences of its packages', () => {
  const licences = readFileSync(join(packageRoot, 'dist/licenses.txt'), 'utf8');
  for (const name of ['yaml', 'undici', '@actions/core', '@modelcontextprotocol/server']) {
    expect(licences).toContain(`${name} ${manifest.devDependencies[name]} (`);
  }
});
