import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { docBlocks } from '../support/docs.ts';
import { project, runShell } from '../support/shell.ts';

test.each(docBlocks('docs/reference/library.md', 'js'))('docs/reference/library.md: %#', async (program) => {
  expect(await runShell('node main.mjs', project({ 'main.mjs': program }))).toMatchObject({
    code: 0,
    stderr: '',
  });
});

test('docs/reference/verdicts.md explains every slug', () => {
  const slugs = readFileSync('src/core/problem.ts', 'utf8').match(/(?<=\| ')\w+/g);
  const page = readFileSync('docs/reference/verdicts.md', 'utf8');
  expect(slugs).toContain('missing_url');
  expect(slugs.filter((slug) => !page.includes(`\`${slug}\``))).toEqual([]);
});
