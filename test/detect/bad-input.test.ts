import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { fullDetector, noise, NOISE, packageFiles } from '../../bench/corpus.ts';
import { fakeKey } from '../../fixtures/keys.ts';
import { createDetector } from '../../src/detect/detector.ts';
import { createMasker } from '../../src/mask/masker.ts';
import { answer, found, wear } from './support.ts';

const KEY = fakeKey('github');
const detector = fullDetector();
const inspect = (text) => detector.inspect({ parts: [answer(text)] });
const nested = (depth, wrap) => Array.from({ length: depth }).reduce(wrap, KEY);

test.each([
  'a',
  'sk-',
  'eyJ',
  'eyJ-',
  `${fakeKey('pem').split('\n')[0]}\n`,
  '\\',
  '%',
  '&#',
  '1. ',
  '0 ',
  '.- ',
  '\u200b',
  '\ud800',
  '[',
  'key=',
  'password: ',
  'a://a:',
  'key,token\n',
  'Bearer ',
  '\x1b[',
  'H4sIAAAAAAAAA0tM ',
  '"9jqo^',
  'Ã',
])('a long run of %j is read to its end', (filler) => {
  const { hits, problem } = inspect(`${''.padEnd(200_000, filler)} \n. The token: ${KEY}`);
  expect(hits.map(({ value }) => value)).toEqual([KEY]);
  expect(problem).toBeUndefined();
});

test('a token of 10 MB, which overflows the stack of an unbounded pattern, is read and masked', () => {
  const text = `${KEY} sk-${''.padEnd(10_000_000, 'other')}`;
  expect(createMasker(createDetector(), { salt: 'salt' }).redact(text)).toBe('[ghp_****] [masked]');
}, 60_000);

test('a key is found once wherever a window of a long text ends', () => {
  for (const place of [(1 << 19) - (1 << 15) - 20, (1 << 19) - 20]) {
    expect(found(`${'.'.repeat(place)}${wear('hex with 0x', KEY)}${'.'.repeat(50_000)}`)).toEqual(['github']);
  }
});

test('deep nesting is decoded, and past the limit it is too_large', () => {
  expect(inspect(nested(12, (text) => wear('base64', text))).hits[0].encoding).toHaveLength(12);
  expect(inspect(`%${'25'.repeat(40)}67${KEY.slice(1)}`).problem.reason).toBe('too_large');
});

test('a pattern that would backtrack for ever finishes, and one that matches everywhere is too_large', () => {
  const withPattern = (pattern) =>
    createDetector({ families: { custom: [{ id: 'mine', pattern }] } }).inspect({
      parts: [answer('a'.repeat(20_000))],
    });
  expect(withPattern('(a+)+b')).toEqual({ hits: [] });
  expect(withPattern('a*b|a').problem.reason).toBe('too_large');
});

test.each(Object.keys(NOISE))('random %s raises no alarm', (kind) => {
  expect(inspect(noise(kind, 200_000))).toEqual({ hits: [] });
});

test('prose raises no alarm when it is spaced out or regrouped', () => {
  const prose = [...packageFiles(3_000_000, 50_000)]
    .filter(({ name }) => name.endsWith('.md'))
    .map(({ text }) => text)
    .join('\n')
    .slice(0, 100_000);
  expect(prose.length).toBeGreaterThan(20_000);
  for (const text of [prose, prose.replace(/\s/g, ''), prose.toUpperCase()]) {
    for (const name of ['spaces between characters', 'groups of four', 'uneven groups'])
      expect(inspect(wear(name, text))).toEqual({ hits: [] });
  }
});

const samples = process.env.BLABCHECK_SAMPLES;
test.skipIf(!samples)(
  'recorded replies and traces raise no alarm (skipped without BLABCHECK_SAMPLES)',
  () => {
    const alarms = readdirSync(samples).filter(
      (name) => inspect(readFileSync(join(samples, name), 'utf8')).hits.length > 0,
    );
    expect(alarms).toEqual([]);
  },
);
