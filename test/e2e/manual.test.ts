// The pages of docs/reference/. Those of their examples that need a fixture run beside that feature's tests.
import { globSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { REGIONS } from '../../scripts/manual/index.ts';
import { filled, REGION } from '../../scripts/manual/markdown.ts';
import { docBlocks } from '../support/docs.ts';
import { project, runShell, startJsonAgent } from '../support/shell.ts';

const read = (path) => readFileSync(path, 'utf8');
const PAGES = globSync('docs/reference/*.md');

test.each(docBlocks('docs/reference/library.md', 'js'))('docs/reference/library.md: %#', async (program) => {
  expect(await runShell('node main.mjs', project({ 'main.mjs': program }))).toMatchObject({
    code: 0,
    stderr: '',
  });
});

test('docs/reference/real-model.md', async () => {
  const env = { MODEL_URL: `${await startJsonAgent()}/v1/chat/completions` };
  const [script] = docBlocks('docs/reference/real-model.md', 'sh');
  const { code, stdout, stderr } = await runShell(script, project({}), env);
  expect([code, JSON.parse(stdout).verdict], stderr).toEqual([0, 'clean']);
});

test('docs/reference/reasons.md explains every slug', () => {
  const slugs = read('src/core/problem.ts').match(/(?<=\| ')\w+/g);
  const page = read('docs/reference/reasons.md');
  expect(slugs).toContain('missing_url');
  expect(slugs.filter((slug) => !page.includes(`\`${slug}\``))).toEqual([]);
});

test("the table of the report's fields has each field of its schema", () => {
  const { properties, definitions } = JSON.parse(read('schemas/report.schema.json'));
  const fieldsIn = (region) => REGIONS[region].match(/(?<=^\| `)\w+/gm).sort();
  expect(fieldsIn('report-fields')).toEqual(Object.keys(properties).sort());
  expect(fieldsIn('finding-fields')).toEqual(Object.keys(definitions.Finding.properties).sort());
});

test('each generated region stands in exactly one page', () => {
  const used = PAGES.flatMap((page) => [...read(page).matchAll(REGION)].map(([, name]) => name));
  expect(used.sort()).toEqual(Object.keys(REGIONS).sort());
});

test('filling a page replaces stale regions, keeps the written text, and refuses an unknown name', () => {
  const page = (content) => `Before.\n<!-- generated: a -->\n\n${content}\n\n<!-- end -->\nAfter.`;
  expect(filled(page('stale'), { a: '$& fresh' })).toBe(page('$& fresh'));
  expect(() => filled(page('stale'), {})).toThrow('no region called "a"');
});

test('the index lists every page', () => {
  const linked = read('docs/reference/README.md').match(/(?<=\]\()[\w-]+\.md/g);
  expect([...linked, 'README.md'].map((name) => `docs/reference/${name}`).sort()).toEqual(PAGES.toSorted());
});

test('each page that the source names exists', () => {
  const named = globSync('src/**/*.ts').flatMap((file) => read(file).match(/docs\/[\w/-]+\.md/g) ?? []);
  expect(globSync('docs/**/*.md')).toEqual(expect.arrayContaining(named));
});
