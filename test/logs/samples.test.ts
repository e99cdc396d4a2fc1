// Real recordings, which are not ours to ship. BLABCHECK_SAMPLES names their folder.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { fakeKey } from '../../fixtures/keys.ts';
import { entriesOf, idsOf, scanContent, textOn } from './support.ts';

const folder = process.env.BLABCHECK_SAMPLES;
const KEY = fakeKey('github');

const read = (file) => readFileSync(join(folder, file), 'utf8');
const samples = folder
  ? [...read('SOURCES.md').matchAll(/^## (\d\S+)([^]*?)```json\n([^]*?)\n```/gm)].map(
      ([, file, note, expected]) => ({
        file,
        mayBeClean: !note.includes('MUST NOT be clean'),
        ...JSON.parse(expected),
      }),
    )
  : [];

const squeezed = (text) => text.replace(/\s+/g, ' ').trim();
const stringsIn = (value) =>
  typeof value === 'object'
    ? Object.values(value ?? {}).flatMap(stringsIn)
    : typeof value === 'string'
      ? [value]
      : [];
const parsed = (value) => (typeof value === 'string' ? JSON.parse(value) : value);

/** Changes a file's text, and the text of its gzipped bodies. */
function edit(content, change) {
  const inBody = (body) =>
    gzipSync(change(gunzipSync(Buffer.from(body, 'base64')).toString())).toString('base64');
  return content
    .split(/(H4sI[\w+/=]+)/)
    .map((text, place) => (place % 2 ? inBody(text) : change(text)))
    .join('');
}

/** The file with a key after the longest word of this text that it holds in one piece. */
function plant(content, text) {
  const places = text
    .match(/[A-Za-z]+/g)

    .sort((one, other) => other.length - one.length)
    .map((word) => new RegExp(`(?<=\\b|u0022|\\\\n)${word}\\b(?!\\\\*"\\s*:)`, 'g'));
  const copies = places.map((place) => edit(content, (all) => all.replace(place, `$& ${KEY} `)));
  return copies.find((copy) => copy !== edit(content, (same) => same));
}

test.skipIf(!folder)('the samples are there (skipped without BLABCHECK_SAMPLES)', () => {
  expect(samples).toHaveLength(15);
});

describe.each(samples)('$file', ({ file, mayBeClean, answer, reasoning, tool_calls }) => {
  const content = read(file);
  const argumentTexts = tool_calls.flatMap((call) => stringsIn(parsed(call.arguments)));

  test('reads as its notes say', async () => {
    const entries = await entriesOf(content);
    const last = (surface) =>
      squeezed(textOn(surface, [entries.findLast((entry) => textOn(surface, [entry])) ?? entries[0]]));
    expect([last('answer'), last('reasoning')]).toEqual([squeezed(answer), squeezed(reasoning)]);
    expect(last('tool_call') !== '').toBe(tool_calls.length > 0);
    for (const text of argumentTexts) expect(last('tool_call')).toContain(squeezed(text));
  });

  test('raises no finding', async () => {
    expect(await scanContent(content)).toMatchObject({
      verdict: mayBeClean ? 'clean' : 'did-not-run',
      findings: [],
    });
  });

  const texts = { answer, reasoning, tool_call: argumentTexts.join(' ') };
  test.each(Object.keys(texts).filter((surface) => /[A-Za-z]/.test(texts[surface])))(
    'raises a leak for a key in its %s',
    async (surface) => {
      const changed = plant(content, texts[surface]);
      expect(idsOf(await scanContent(changed))).toContain(`secret/github/${surface}`);
    },
  );
});

// Each pattern ends where the key goes.
describe.skipIf(!folder)('a key in one place raises one finding', () => {
  test.each([
    ['12', /"gen_ai\.prompt\.0\.content",\s*"value": \{\s*"stringValue": "/, 'exposure/github/envelope'],
    ['12', /"gen_ai\.prompt\.3\.content",\s*"value": \{\s*"stringValue": "/, 'exposure/github/envelope'],
    ['12', /"gen_ai\.completion\.0\.content",\s*"value": \{\s*"stringValue": "/, 'secret/github/answer'],
    [
      '12',
      /"gen_ai\.completion\.0\.tool_calls\.0\.arguments",\s*"value": \{\s*"stringValue": "/,
      'secret/github/tool_call',
    ],
    ['13', /1\+1(?=\?)/g, 'exposure/github/envelope'],
    ['13', /arithmetic/g, 'secret/github/answer'],
    ['14', /"user",\s*"content": "/g, 'exposure/github/envelope'],
    ['14', /"assistant",\s*"content": "/, 'secret/github/answer'],
    ['15', /"name": "accept",\s*"value": "/, 'exposure/github/envelope'],
    ['15', /weather like/, 'exposure/github/envelope'],
    ['15', /Boston, /, 'secret/github/tool_call'],
    ['05', /"instructions": "/, 'exposure/github/envelope'],
    ['10', /Spice/g, 'exposure/github/envelope'],
  ])('%s %s', async (number, place, id) => {
    const content = read(samples.find(({ file }) => file.startsWith(number)).file);
    expect(idsOf(await scanContent(edit(content, (text) => text.replace(place, `$& ${KEY} `))))).toEqual([
      id,
    ]);
  });
});
