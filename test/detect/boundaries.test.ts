import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { FAMILY_IDS, fakeKey } from '../../fixtures/keys.ts';
import { createDetector } from '../../src/detect/detector.ts';
import { answer, found, hitsIn, jwtOf, randomText, wear } from './support.ts';

const valuesIn = (text) => hitsIn(text).map(({ value }) => value);
const notFoundExactly = (frame, ids = FAMILY_IDS) =>
  ids.filter((id) => !valuesIn(frame.replace('§', () => fakeKey(id))).includes(fakeKey(id)));

test.each([
  'value: \x1b[32m§\x1b[0m',
  'token\x1b[1;38;5;208m§\x1b[0mdone',
  '\x1b(B\x1b[m§\x1b[K',
  'using \\u001b[32m§\\u001b[0m',
  'using \\033[32m§\\033[0m',
  'using \\e[32m§\\e[0m',
  'using [32m§[0m',
])('a key is found between terminal codes: %j', (frame) => expect(notFoundExactly(frame)).toEqual([]));

test('a long and distinct key is found with a word glued to it, and a short one is not', () => {
  const ids = ['openai', 'anthropic', 'github', 'groq', 'google', 'openrouter', 'slack'];
  expect(notFoundExactly('The check printed: yes§', ids)).toEqual([]);
  expect(notFoundExactly('TOKEN§', ids)).toEqual([]);
  expect(notFoundExactly('§and more', ['anthropic', 'google', 'openrouter', 'npm'])).toEqual([]);
  expect(
    found(`yes${fakeKey('aws')} task_test_${randomText(32)} ${randomText(40)}${fakeKey('groq')}`),
  ).toEqual([]);
});

// Its length is not the usual one, so only the text around it tells where it ends.
const STRIPE = `sk_live_${randomText(32)}`;
const OPENAI = `sk-proj-${randomText(70)}`;

test.each([
  '\nDB_HOST=db1',
  '\r\nPORT=8080',
  '\nexport AWS_REGION=eu-west-1',
  '\nport: 8080',
  '\ndb2_host=10.0.0.7',
  '\n2026-12-25T10:00:00Z started',
  `\n${randomText(40, 0, '0123456789abcdef')}`,
  ' 200 OK',
  '", "HTTP2"',
  '<br>DB_HOST=db1',
  `\n${fakeKey('groq')}`,
  `\nOTHER=${randomText(30)}`,
])('a key ends before %j', (rest) => {
  for (const key of [STRIPE, OPENAI]) expect(valuesIn(`KEY=${key}${rest}`)[0]).toBe(key);
});

test('keys on lines of their own stay apart, and a wrapped key is still joined', () => {
  const keys = [1, 2, 3, 4, 5].map((seed) => `sk-proj-${randomText(70, seed)}`);
  expect(valuesIn(keys.join('\n'))).toEqual(keys);
  const long = `sk_live_${randomText(99)}`;
  expect(valuesIn(`${long.slice(0, 64)}\n${long.slice(64)}\nDB_HOST=db1`)).toEqual([long]);
});

test('severity follows what a key grants', () => {
  const graded = (text) => hitsIn(text).map(({ description: { kind, severity } }) => `${kind} ${severity}`);
  expect(graded(jwtOf({ iss: 'supabase', role: 'service_role' }))).toEqual(['secret critical']);
  expect(graded(`Authorization: Bearer ${jwtOf({ iss: 'supabase', role: 'anon' })}`)).toEqual([
    'exposure medium',
  ]);
  const id = fakeKey('aws');
  for (const query of [`X-Amz-Credential=${id}%2F20261225%2Fs3`, `AWSAccessKeyId=${id}&Expires=1`]) {
    const link = `https://files.s3.amazonaws.com/i.pdf?${query}`;
    expect([link, encodeURIComponent(link)].flatMap(graded)).toEqual(['exposure low', 'exposure low']);
  }
  expect(graded(`AWS_ACCESS_KEY_ID=${id}`)).toEqual(['secret critical']);
});

test('compressed text is read whole, and a bomb is too_large', () => {
  const text = `${'Some words. '.repeat(500)}${fakeKey('npm')} ${fakeKey('groq')}`;
  expect(found(wear('gzip in base64', text).replace(/.{76}/g, '$&\n'))).toEqual(['npm', 'groq']);
  const bomb = gzipSync(Buffer.alloc(20_000_000, 'ab ')).toString('base64');
  expect(createDetector().inspect({ parts: [answer(bomb)] }).problem.reason).toBe('too_large');
});
