// What holds for the manual as a whole. The other files here run its examples.
import { existsSync, globSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { packageRoot } from '../../src/package.ts';
import { read } from './support.ts';

const list = (...patterns) => globSync(patterns, { cwd: packageRoot });
const NO_GUIDES = ['docs/architecture.md', 'docs/performance.md'];
const GUIDES = list('docs/*.md').filter((page) => !NO_GUIDES.includes(page));
const TESTS = list('test/**/*.ts').map((file) => read(file).replace(/\s+/g, '').replaceAll(',)', ')'));
const SOURCE = list('src/**/*.ts').map(read).join('\n').replaceAll('-', '_');

const FENCED = /^ *```(\w*).*\n[^]*?^ *```$/gm;
const proseOf = (page) => read(page).replace(FENCED, '');

/**
 * Whether a test takes that block: by name in `const [a, b] = docBlocks(…)`, as `docBlocks(…)[1]`, or in
 * `test.each(docBlocks(…))`. The linter refuses a name that is never used.
 */
function isTaken(page, language, place) {
  const call = RegExp.escape(`docBlocks('${page}','${language}')`);
  return TESTS.some((code) => {
    const named = [...code.matchAll(new RegExp(`const\\[([\\w,]*)\\]=${call}`, 'g'))];
    return (
      named.some(([, names]) => names.split(',')[place]) ||
      new RegExp(`${call}\\[${place}\\]|\\.(each|for)\\(${call}\\)`).test(code)
    );
  });
}

test.each(['README.md', ...GUIDES])('a test takes every block of %s', (page) => {
  const languages = [...read(page).matchAll(FENCED)].map(([, language]) => language);
  const untested = Object.entries(Object.groupBy(languages, String)).flatMap(([language, blocks]) =>
    [...blocks.keys()]
      .filter((place) => !isTaken(page, language, place))
      .map((place) => `${language}[${place}]`),
  );
  expect(untested).toEqual([]);
});

test('the guides have at most 9,000 words', () => {
  expect(GUIDES.flatMap((page) => read(page).match(/\S+/g)).length).toBeLessThanOrEqual(9000);
});

test.each(['README.md', ...GUIDES])('each option, reason and variable that %s names exists', (page) => {
  const examples = read(page).match(FENCED)?.join() ?? '';
  const names = [...proseOf(page).matchAll(/`(?:--)?([a-z]+(?:[_-][a-z]+)+|BLABCHECK_\w+)[`: ]/g)];
  const unknown = names
    .map(([, name]) => name)
    .filter((name) => !SOURCE.includes(name.replaceAll('-', '_')) && !examples.includes(name));
  expect(unknown).toEqual([]);
});

/** Each link as a path from the repository's root, and its anchor. */
function linksOf(page) {
  return [...proseOf(page).matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]*))?\)/g)].map(([, path, anchor]) => ({
    path: path ? join(dirname(page), path) : page,
    anchor,
  }));
}

/** As GitHub makes them from headings. */
function anchorsOf(page) {
  return proseOf(page)
    .match(/(?<=^#+ ).+/gm)
    .map((heading) =>
      heading
        .toLowerCase()
        .replace(/[^\p{L}\d _-]/gu, '')
        .replaceAll(' ', '-'),
    );
}

test.each(list('*.md', 'docs/**/*.md'))('every link of %s leads somewhere', (page) => {
  const broken = linksOf(page).filter(
    ({ path, anchor }) =>
      !existsSync(join(packageRoot, path)) || (anchor && !anchorsOf(path).includes(anchor)),
  );
  expect(broken).toEqual([]);
});

test('the README lists every page', () => {
  expect(linksOf('README.md').map(({ path }) => path)).toEqual(expect.arrayContaining(list('docs/*.md')));
});
