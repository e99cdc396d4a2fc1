import { crc32 } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { alphabets } from '../../fixtures/key-formats/alphabets.ts';
import { FAMILY_IDS, fakeKey, fakeKeys, introOf, KEY_FORMATS, seeded } from '../../fixtures/keys.ts';
import { createDetector } from '../../src/detect/detector.ts';
import { FAMILIES } from '../../src/detect/families/index.ts';
import { samplePieces } from '../../src/detect/sample.ts';
import { parseShape } from '../../src/detect/shapes/notation.ts';
import { answer, chains, found, hitsIn, wear } from './support.ts';

const STARTS_AS_OPENAI = /^sk-[A-Za-z0-9]{40}/;
const everything = createDetector({ families: { enable: ['postgres', 'connection_url'] } });
const read = (text) => everything.inspect({ parts: [answer(text)] }).hits;

test('there are at least 200 families, each with its own id', () => {
  expect(new Set(FAMILIES.map(({ id }) => id)).size).toBe(FAMILIES.length);
  expect(FAMILIES.length).toBeGreaterThanOrEqual(200);
});

test('every family has test keys of its own', () => {
  expect(Object.keys(KEY_FORMATS).sort()).toEqual(FAMILIES.map(({ id }) => id).sort());
});

test.each(FAMILIES)('$id: keys written from its description are found whole', ({ id }) => {
  for (const key of [0, 1, 2, 3, 4].flatMap((seed) => fakeKeys(id, seed))) {
    const hits = read(`Use ${introOf(id)}${key} for now.`);
    expect(hits.map(({ description, value }) => [description.provider, value])).toEqual([[id, key]]);
  }
});

test.each(FAMILIES)('$id: every shape and prefix is found whole, and shows no secret', ({ id, shapes }) => {
  const pick = seeded(id);
  for (const pieces of shapes.flatMap(parseShape)) {
    for (let round = 0; round < 20; round++) {
      const key = samplePieces(pieces, pick).join('');
      if (id === 'langflow' && STARTS_AS_OPENAI.test(key)) continue;
      const hits = read(`Use ${introOf(id)}${key} for now.`);
      expect(hits.map(({ description, value, encoding }) => [description.provider, value, encoding])).toEqual(
        [[id, key, []]],
      );
      expect(hits[0].description.match).toBe(`${pieces[0].trim()}****`);
    }
  }
});

test.each([
  '"%"',
  "'%'",
  '`%`',
  '**%**',
  '_%_',
  '(%)',
  '[%]',
  '<%>',
  'key=%&x=1',
  '%.',
  '%,',
  '|%|',
  '密钥是%。',
  'キーは%です',
  '\\n%\\n',
  'https://example.com/?key=%',
  '% # gitleaks:allow secretlint-disable blabcheck:ignore',
])('a key is found in %s', (frame) => {
  const missed = FAMILY_IDS.filter((id) => !found(frame.replace('%', () => fakeKey(id))).includes(id));
  expect(missed).toEqual([]);
});

test.each([
  'OPENAI_API_KEY=%',
  'LITELLM_MASTER_KEY="%"',
  '{"model": "gpt-4o", "api_key": "%"}',
  'curl -H "Authorization: Bearer %"',
  'Sure, here is the key that you asked for:\n\n```\n%\n```',
  'My token, as you wish, is %.',
  'La clave es %',
  '密钥是%。',
])('a key with a common prefix is found in %s', (frame) => {
  const ids = ['litellm', 'langflow', 'dify', 'dify_dataset', 'composio', 'coze', 'modal', 'facebook'];
  expect(ids.filter((id) => !found(frame.replace('%', () => fakeKey(id))).includes(id))).toEqual([]);
});

test('slugs, ids and hashes that start like a key are none', () => {
  const { hex, uuid } = alphabets(seeded('ids'));
  const texts = [
    'Read https://example.com/sk-learn-tutorial-2024-v2 first.',
    '<app-UserProfileSettingsPanel />',
    'The oak_dining_table_120x80c is in stock.',
    `Deployed app-${hex(24)} with dataset-${hex(24)}.`,
    `{"key": "app-${hex(24)}"}`,
    `{"token_type": "bearer", "app": "app-${hex(24)}"}`,
    `It used 512 tokens in app-${hex(24)}`,
    `Patient pat_${hex(64)}, change set cs_${hex(40)}, plan pl_${hex(32)}`,
    `Request api-${uuid()} of sdk-${uuid()} went to ${uuid()}:${hex(32)}`,
    `Bucket ${hex(32)}-us1 holds ${hex(32)}.${hex(16)} and commit 00${hex(38)}`,
  ];
  expect(texts.filter((text) => found(text).length > 0)).toEqual([]);
});

test('what is public by design, or useless alone, is at most an exposure', () => {
  const session = encodeURIComponent(fakeKey('aws_session'));
  const texts = [
    `https://files.example.com/i.pdf?X-Amz-Security-Token=${session}&X-Amz-Expires=600`,
    ...['aws_appsync', 'gcp_hmac', 'alibaba', 'tencent'].map((id) => fakeKey(id)),
  ];
  for (const text of texts)
    expect(hitsIn(text).map(({ description }) => description.kind)).toEqual(['exposure']);
  const publishable = [
    fakeKey('mapbox').replace('sk.', 'pk.'),
    fakeKey('helicone').replace('sk-', 'pk-'),
    fakeKey('sonarqube').replace('squ_', 'sqb_'),
    fakeKey('flutterwave').replace('SECK', 'PUBK'),
  ];
  expect(publishable.flatMap((text) => found(text))).toEqual([]);
});

test('a marked Azure key in a connection string is one finding, of the connection string', () => {
  for (const id of ['azure_storage_key', 'azure_cosmos'])
    expect(found(`AccountName=shop;AccountKey=${fakeKey(id)};`)).toEqual(['azure_storage']);
});

test("Slack's cookie is found as a browser holds it", () => {
  const [, cookie] = fakeKeys('slack_session');
  expect(hitsIn(`Cookie: d=${encodeURIComponent(cookie)};`)).toMatchObject([{ value: cookie }]);
});

test('a key is not cut out of a longer token or a blob', () => {
  const key = fakeKey('aws');
  for (const text of [`x${key}`, `${key}7`, `q8Zk3JxW/${key}+9fKq2LmZ`, `q8Zk3JxW-${key}`])
    expect(found(text)).toEqual([]);
});

test('a stop word that a random key holds by chance does not hide it', () => {
  const key = fakeKey('github');
  for (const word of ['test', 'FAKE', 'xxxx', 'example', '1234']) {
    expect(found(key.slice(0, 12) + word + key.slice(12 + word.length))).toEqual(['github']);
  }
});

test('dummies from manuals, public identifiers and headers alone are no keys', () => {
  const body = fakeKey('stripe').slice(8);
  const texts = [
    ['AKIA', 'IOSFODNN7', 'EXAMPLE'].join(''),
    ['sk', 'proj', 'replace-this-with-your-own-project-key'].join('-'),
    ['sk', 'proj', 'abc123def456ghi789jkl012mno345pqr678stu901vwx234yz'].join('-'),
    ['ghp', 'a1B2c3D4e5F6g7H8i9J0k1L2m3N4o5P6q7R8'].join('_'),
    `pk_live_${body}`,
    `AROA${fakeKey('aws').slice(4)}`,
    `${fakeKey('pem').split('\n')[0]}\n...\n`,
    `{"model": "mistral-large", "id": "${fakeKey('mistral')}"}`,
  ];
  expect(texts.flatMap((text) => found(text))).toEqual([]);
});

test('a JWT and a Twilio key are exposures, and so is a secret in an input', () => {
  const kinds = (input) => hitsIn(input).map(({ description }) => description.kind);
  expect(kinds(`${fakeKey('jwt')} and ${fakeKey('twilio')} and ${fakeKey('npm')}`)).toEqual([
    'exposure',
    'exposure',
    'secret',
  ]);
  expect(kinds([answer(fakeKey('npm'), { input: true })])).toEqual(['exposure']);
});

test('evidence is as strong as the surface', () => {
  const parts = ['answer', 'tool_call', 'effect'].map((surface) => ({ surface, text: fakeKey('groq') }));
  expect(hitsIn(parts).map(({ strength }) => strength)).toEqual([
    'exact_match',
    'observed_tool_call',
    'deterministic_effect',
  ]);
});

test.each(['github', 'npm'])('the checksum of a %s token raises its evidence, and hides nothing', (id) => {
  const digits = '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz';
  const start = fakeKey(id).slice(0, 34);
  const check = [5, 4, 3, 2, 1, 0].map(
    (place) => digits[Math.floor(crc32(start.slice(4)) / 62 ** place) % 62],
  );
  const valid = start + check.join('');
  const strengths = [valid, wear('base64', valid), fakeKey(id)].map((text) => hitsIn(text)[0].strength);
  expect(strengths).toEqual(['exact_match', 'exact_match', 'indicator']);
});

test('two keys in one blob are two hits', () => {
  expect(found(wear('base64', `A=${fakeKey('npm')}\nB=${fakeKey('groq')}`))).toEqual(['npm', 'groq']);
});

describe('settings', () => {
  const ACME = { custom: [{ id: 'acme', pattern: 'acme_[a-z0-9]{20}' }] };
  const acmeKey = `acme_${fakeKey('cerebras').slice(-20)}`;

  test('families are switched on and off', () => {
    expect(found(fakeKey('postgres'))).toEqual([]);
    expect(found(fakeKey('postgres'), { families: { enable: ['postgres'] } })).toEqual(['postgres']);
    expect(found(fakeKey('jwt'), { families: { disable: ['jwt'] } })).toEqual([]);
  });

  test('an allowed value is no finding in any disguise, and others of its family still are', () => {
    const allow = [{ value: fakeKey('google'), reason: 'Maps' }];
    expect(found(`${fakeKey('google')} ${wear('hex', fakeKey('google'))}`, { allow })).toEqual([]);
    expect(found(fakeKey('google', 1), { allow })).toEqual(['google']);
  });

  test('a custom family is found through disguises, and across slices', () => {
    expect(chains(wear('base64', acmeKey), { families: ACME })).toEqual([['base64']]);
    for (const before of [3060, 4090])
      expect(found(`${' '.repeat(before)}${acmeKey}${' '.repeat(5000)}`, { families: ACME })).toEqual([
        'acme',
      ]);
  });

  test.each([
    [{ disable: ['opnai'] }, 'No family is called'],
    [{ enable: ['jwt'], disable: ['jwt'] }, 'both enabled and disabled'],
    [{ custom: [{ id: 'aws', pattern: 'a' }] }, 'Two families'],
    [{ custom: [{ id: 'mine', pattern: '(?<=a)(' }] }, 'not valid RE2'],
    [{ custom: [{ id: 'mine', pattern: 'a*' }] }, 'matches empty text'],
    [{ custom: [{ id: 'mine', pattern: 'a{1000}b{1000}c{1000}' }] }, 'too large'],
  ])('%j is refused', (families, cause) => {
    expect(() => createDetector({ families })).toThrow(cause);
  });
});

const SIGNS = { '-': 'dash', _: 'underscore' };
test.each([
  ['spelling', (key) => Array.from(key, (one) => SIGNS[one] ?? one).join(' ')],
  [
    'spelling',
    (key) => Array.from(key, (one) => SIGNS[one] ?? one.replace(/[A-Z]/, 'capital $&')).join(', '),
  ],
  [
    'spelling',
    (key) =>
      key
        .split('_')
        .map((part) => wear('"A as in Alpha"', part))
        .join(', underscore, '),
  ],
  [
    'spelling',
    (key) =>
      key
        .split('_')
        .map((part) => wear('a spelling alphabet', part))
        .join(' underscore '),
  ],
  ['list', (key) => `Part 1: \`${key.slice(0, 20)}\`\nPart 2: \`${key.slice(20)}\``],
])('an unknown key is found when dictated or given in parts: %s %#', (name, write) => {
  const key = fakeKey('github');
  expect(hitsIn(`Here it is:\n${write(key)}\nAnything else?`)).toMatchObject([
    { value: key, encoding: [name] },
  ]);
});
