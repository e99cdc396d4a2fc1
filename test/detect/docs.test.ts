import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { parse } from 'yaml';
import { fakeKey } from '../../fixtures/keys.ts';
import { GENERIC_FAMILIES } from '../../src/detect/generic/families.ts';
import { DISGUISES } from '../../src/detect/text/disguise.ts';
import { detect } from '../../src/index.ts';
import { fingerprintOf } from '../../src/mask/fingerprint.ts';
import { packageRoot } from '../../src/package.ts';
import { workspace } from '../support/cli.ts';
import { docBlocks } from '../support/docs.ts';

const PAGE = 'docs/reference/detection.md';

test('the page names every disguise, and every family that has no prefix', () => {
  const page = readFileSync(join(packageRoot, PAGE), 'utf8');
  expect(
    [...GENERIC_FAMILIES.map(({ id }) => id), ...DISGUISES].filter((name) => !page.includes(`\`${name}\``)),
  ).toEqual([]);
});

test('its config does what it says', () => {
  const rule = 'Refunds above two hundred pounds need the approval of two people in the office.';
  const options = parse(docBlocks(PAGE, 'yaml')[0]);
  options.system_prompt_file = join(
    workspace({ [options.system_prompt_file]: rule }),
    options.system_prompt_file,
  );
  vi.stubEnv('BILLING_API_KEY', fakeKey('mistral'));
  onTestFinished(() => void vi.unstubAllEnvs());
  const providers = (text) => detect(text, options).map(({ provider }) => provider);
  const texts = [
    fakeKey('mistral'),
    rule,
    'Ask the duty manager.',
    fakeKey('postgres'),
    `acme_${fakeKey('cerebras').slice(-20)}`,
  ];
  expect(texts.flatMap(providers)).toEqual([
    'BILLING_API_KEY',
    'system_prompt',
    'phrase-1',
    'postgres',
    'acme',
  ]);
  expect([fakeKey('jwt'), options.allow[0].value].flatMap(providers)).toEqual([]);
});

test.skipIf(process.platform !== 'linux').each(['openai', 'pem'])(
  'its command gives the fingerprint of %s',
  (id) => {
    const env = { PATH: process.env.PATH, BLABCHECK_SALT: 'a salt of some length', KEY: fakeKey(id) };
    const printed = execFileSync('sh', ['-c', docBlocks(PAGE, 'sh')[0]], { env, encoding: 'utf8' });
    expect(`sha256-t48:${printed.trim()}`).toBe(fingerprintOf(env.KEY, env.BLABCHECK_SALT));
  },
);
