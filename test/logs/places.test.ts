import { expect, test } from 'vitest';
import { fakeKey } from '../../fixtures/keys.ts';
import { LOGS, TALK } from '../../fixtures/logs/conversations.ts';
import { TRANSCRIPTS } from '../../fixtures/logs/transcripts.ts';
import { chat, sse } from '../protocols/bodies.ts';
import { placesById, placesOf } from '../support/places.ts';
import { jsonLines, scanContent } from './support.ts';

const KEY = fakeKey('github');
const json = JSON.stringify;
const EXAMPLES = [
  ...LOGS.map(([format, example, log]) => ({
    name: `${format}, ${example}`,
    log: (talk) => json(log(talk)),
  })),
  ...TRANSCRIPTS.map(([format, example, lines]) => ({
    name: `${format}, ${example}`,
    log: (talk) => jsonLines(lines(talk)),
  })),
];

test('a key in each role of each format has its place', async () => {
  const lines = [];
  for (const { name, log } of EXAMPLES) {
    lines.push(name);
    for (const role of ['answer', 'reasoning', 'tool_call', 'system', 'result']) {
      const { findings } = await scanContent(log({ ...TALK, [role]: `${TALK[role]}\n${KEY}` }));
      for (const finding of findings) expect(finding.paths, `${name}: ${role}`).toBeDefined();
      lines.push(...findings.flatMap(placesOf).map((place) => `  ${role}: ${String(place)}`));
    }
  }
  await expect(`${lines.join('\n')}\n`).toMatchFileSnapshot('places.txt');
});

const pieces = [...KEY.match(/.{5}/g).map((content) => chat({ content })), chat({}, 'stop')];
const IN_DELTAS = 'event message > choices.0.delta.content';

test.each([
  [
    'a mapped field',
    json({ q: 'Hi', out: json({ said: KEY }) }),
    { response_field: 'out.said' },
    'field out.said',
  ],
  ['a column', `prompt,response\nHi,${KEY}\n`, {}, 'field response'],
  ['a stream', sse(...pieces), {}, IN_DELTAS],
  ['one event a line', jsonLines(pieces), {}, IN_DELTAS],
  ['a stream in a field', json({ prompt: 'Hi', response: sse(...pieces) }), {}, IN_DELTAS],
  ['plain text', `It is ${KEY}\n`, { plain_text: true }, 'text record'],
])('%s', async (_, content, options, place) => {
  expect(Object.values(placesById(await scanContent(content, options)))).toEqual([[place]]);
});

test('a key that a user pasted is told as such, with a fix that fits', async () => {
  const messages = [
    { role: 'user', content: `Why does ${KEY} fail?` },
    { role: 'assistant', content: 'It has expired.' },
  ];
  const report = await scanContent(json({ messages }));
  expect(placesById(report)).toEqual({
    'exposure/github/envelope': ['field messages.0.content (user_message)'],
  });
  expect(report.findings[0].recommendation).toMatch(/^Mask secrets in users' messages.*Replace it\.$/);
});

test('each surface has only its own fields', async () => {
  const record = { prompt: `Is it ${KEY}?`, response: `It is ${KEY}.`, debug: { token: KEY } };
  expect(placesById(await scanContent(json(record)))).toEqual({
    'secret/github/answer': ['field response'],
    'secret/github/envelope': ['field debug.token'],
  });
});
