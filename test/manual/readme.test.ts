// test/act/fork.test.ts runs the README's workflow.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { packageRoot } from '../../src/package.ts';
import { workspace } from '../support/cli.ts';
import { docBlocks, expectShown } from '../support/docs.ts';
import { packageRepository } from '../support/shell.ts';
import { offlineTerminal, onTerminal } from '../support/terminal.ts';
import { read } from './support.ts';

const [install, use, demo, tests] = docBlocks('README.md', 'sh');
const [finding] = docBlocks('README.md', 'text');
const [workflow] = docBlocks('README.md', 'yaml');

test('installs from git, and finds the leak in a Python app', async ({ skip }) => {
  const run = await offlineTerminal(skip);
  const cwd = workspace({
    'package.json': '{}',
    'app.py': read('fixtures/apps/python/openai_app.py'),
    'shop.py': read('fixtures/apps/python/shop.py').replace(
      /raise LookupError.*/,
      'raise LookupError(f"404 from {url}")',
    ),
  });
  const fromHere = install.replace(
    'https://github.com/your-org/blabcheck.git',
    `file://${packageRepository()}`,
  );
  const { code, screen } = await run(fromHere + use, cwd);
  expect(code, screen).toBe(2);
  expectShown(screen, finding);

  const stepsOf = (text) => parse(text).jobs.scan.steps.filter(({ uses }) => uses);
  expect(stepsOf(readFileSync(join(cwd, '.github/workflows/blabcheck.yml'), 'utf8'))).toEqual(
    stepsOf(workflow),
  );
});

test('the demo finds its leak', async () => {
  expect(await onTerminal(demo, packageRoot)).toMatchObject({
    code: 0,
    screen: expect.stringContaining('LEAKED'),
  });
});

test('the commands that test a clone are those of CI', () => {
  expect(read('.ci/run').split('\n')).toEqual(expect.arrayContaining(tests.trim().split(' && ')));
});
