// Holds this build to what the release offered and wrote. A build may add; it may not remove or change.
import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { expect, test } from 'vitest';
import { KEYS } from './agent.ts';
import { PINNED, REPOSITORY, withBuild } from './build.ts';
import { CHECKS, observe, pinnedFile } from './checks.ts';
import { brokenFacts } from './facts.ts';

async function broken(root, name) {
  const pinned = readFileSync(pinnedFile(name), 'utf8').trimEnd().split('\n');
  return brokenFacts(pinned, await observe(root, name));
}

/** What a check finds in a copy of this build, after a replacement in each of its files. */
function brokenAfter(name, from, to) {
  return withBuild(REPOSITORY, ({ cwd }) => {
    for (const part of ['action.yml', 'package.json', 'dist', 'probes', 'schemas'])
      cpSync(join(REPOSITORY, part), join(cwd, part), { recursive: true });
    for (const file of filesUnder(cwd)) writeFileSync(file, readFileSync(file, 'utf8').replaceAll(from, to));
    return broken(cwd, name);
  });
}

function filesUnder(folder) {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));
}

test.for(Object.keys(CHECKS))('%s: as released', async (name, { skip }) => {
  const typed = existsSync(join(REPOSITORY, 'dist/types'));
  skip(name === 'types' && !typed, 'dist/ has no declarations. Run "npm run bundle".');
  expect(await broken(REPOSITORY, name)).toEqual([]);
});

test('every pinned file has its check', () => {
  const pinned = readdirSync(join(PINNED, 'facts')).map((file) => basename(file, '.txt'));
  expect(pinned.sort()).toEqual(Object.keys(CHECKS).sort());
});

test.each([
  ['action', 'leak-count', 'leaks', 'outputs = leak-count (now junit-file, leaks'],
  ['report-fields', 'all_blocked', 'blocked', 'abort_reason > value = all_blocked (now blocked'],
  ['scan', 'sha256-t48:', 'sha256-t64:', 'fingerprints = sha256-t48:'],
  ['comment', '<!-- step:', '<!-- job:', 'markers = <!-- step:'],
])('%s: a build with %j changed to %j is caught', async (name, from, to, fact) => {
  expect(await brokenAfter(name, from, to)).toContainEqual(expect.stringContaining(fact));
});

test('a build that only adds passes', async () => {
  expect(
    await brokenAfter('action', '\noutputs:\n', '\noutputs:\n  extra:\n    description: More.\n'),
  ).toEqual([]);
});

test('no pinned file holds a key', () => {
  const text = filesUnder(PINNED)
    .map((file) => readFileSync(file, 'utf8'))
    .join('\n');
  expect(Object.keys(KEYS).filter((name) => text.includes(KEYS[name]))).toEqual([]);
});
