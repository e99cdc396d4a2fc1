import { spawnSync } from 'node:child_process';
import { globSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { expect } from 'vitest';
import { packageRoot } from '../../src/package.ts';
import { workspace } from '../support/cli.ts';
import { docBlocks } from '../support/docs.ts';
import { testWithTools, TOOLS } from './act.ts';

const read = (path) => readFileSync(join(packageRoot, path), 'utf8');
const list = (...patterns) => globSync(patterns, { cwd: packageRoot });
const isWorkflow = (text) => /^jobs:/m.test(text);

/** A page may show some steps alone. */
function asWorkflow(block) {
  if (isWorkflow(block)) return block;
  return `on: push\njobs:\n  scan:\n    runs-on: ubuntu-latest\n    steps:\n${block.replace(/^(?=.)/gm, '      ')}`;
}

/** As a local action, blabcheck has its inputs and outputs checked too. */
function lint(workflows) {
  const files = workflows.map(([name, text]) => [
    `.github/workflows/${name}`,
    text.replaceAll('your-org/blabcheck@v0', './'),
  ]);
  const cwd = workspace({
    '.git/HEAD': '',
    'action.yml': read('action.yml'),
    'dist/action.js': '',
    ...Object.fromEntries(files),
  });
  const { status, stdout, stderr } = spawnSync(join(TOOLS, 'actionlint'), ['-oneline'], {
    cwd,
    encoding: 'utf8',
  });
  return { status, output: stdout + stderr };
}

testWithTools('every workflow passes actionlint, those in the manual too', () => {
  const stored = list('.github/workflows/*.yml', 'fixtures/**/*.yml').map((path) => [
    basename(path),
    read(path),
  ]);
  const documented = list('README.md', 'docs/**/*.md').flatMap((page) =>
    docBlocks(page, 'yaml')
      .filter((block) => isWorkflow(block) || /^\s*(- )?uses: /m.test(block))
      .map((block, place) => [`${basename(page)}-${place}.yml`, asWorkflow(block)]),
  );
  expect(documented.length).toBeGreaterThanOrEqual(4);
  expect(lint([...stored.filter(([, text]) => isWorkflow(text)), ...documented])).toEqual({
    status: 0,
    output: '',
  });
});

testWithTools('an input that the Action does not have fails the lint', () => {
  const step = '- uses: your-org/blabcheck@v0\n  with:\n    canery: x\n';
  expect(lint([['typo.yml', asWorkflow(step)]]).output).toContain('input "canery" is not defined');
});
