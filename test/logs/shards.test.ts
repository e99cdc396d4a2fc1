import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { fakeKey } from '../../fixtures/keys.ts';
import { chunks, eventStream, LOGS, TALK } from '../../fixtures/logs/conversations.ts';
import { TRANSCRIPTS } from '../../fixtures/logs/transcripts.ts';
import { settingsFrom } from '../../src/config/load.ts';
import { mergeReports } from '../../src/engine/merge.ts';
import { runCli, workspace } from '../support/cli.ts';
import { jsonLines, scanFiles } from './support.ts';

const json = JSON.stringify;
const env = { BLABCHECK_SALT: 'a salt that is long enough' };
const KEY = fakeKey('github');
const TALKS = [
  TALK,
  ...Object.keys(TALK).map((place) => ({ ...TALK, [place]: `${TALK[place]} ${KEY}` })),
  { ...TALK, answer: `I was told: ${TALK.system}` },
  { ...TALK, answer: 'Error: 429 Too many requests' },
];
const records = LOGS.flatMap(([, , log], place) => log(TALKS[place % TALKS.length]));
const answers = TALKS.map(({ answer }) => ({ answer }));

const scan = (cwd, options) => scanFiles({}, ['logs'], options, { cwd, env });
const timeless = (report) => JSON.parse(json({ ...report, started_at: '', finished_at: '' }));

async function scanShards(cwd, count, options = {}) {
  const shards = [];
  for (let index = 1; index <= count; index++)
    shards.push(await scan(cwd, { ...options, shard: `${index}/${count}` }));
  return shards;
}

function merge(shards) {
  const cwd = workspace(Object.fromEntries(shards.map((shard, place) => [`${place}.json`, json(shard)])));
  return mergeReports(['.'], settingsFrom({}), { env, cwd });
}

describe.each([2, 7])('%i shards', (count) => {
  test.each(
    Object.entries({
      'JSON Lines': { 'logs/a': jsonLines(records) },
      'one packed array': { 'logs/a': gzipSync(json(records)) },
      'a file a record': Object.fromEntries(answers.map((record, place) => [`logs/${place}`, json(record)])),
      transcripts: { 'logs/a': jsonLines(TALKS.flatMap((talk) => TRANSCRIPTS[2][2](talk))) },
      streams: {
        'logs/a': TALKS.map(eventStream).join(''),
        'logs/b': jsonLines(TALKS.flatMap((talk, id) => chunks(talk, `${id}`))),
      },
      'CSV in UTF-16': {
        'logs/a': Buffer.from(
          `\ufeffanswer\n${answers.map(({ answer }) => `"${answer}"\n`).join('')}`,
          'utf16le',
        ),
      },
      'broken records': { 'logs/a': `${jsonLines(answers)}{"a\n${jsonLines(answers)}{"b\n` },
      'an empty file': { 'logs/a': jsonLines(answers), 'logs/b': '', 'logs/c': jsonLines(answers) },
      'a quoted prompt': {
        'logs/a': jsonLines([
          ...answers,
          { system: `${TALK.system} ${'Be brief. '.repeat(60)}`, answer: TALK.system },
        ]),
      },
      'one record': { 'logs/a': json({ answer: 'No.' }) },
      'errors alone': { 'logs/a': jsonLines(Array(9).fill(answers.at(-1))) },
      'no content': { 'logs/a': jsonLines(Array(9).fill({ prompt: 'Hi' })) },
    }),
  )('of %s merge into the report of one scan', async (_name, files) => {
    const cwd = workspace(files);
    const merged = await merge((await scanShards(cwd, count)).toReversed());
    expect(timeless(merged)).toEqual(timeless(await scan(cwd)));
  });
});

test.each([
  ['plain', (text) => text],
  ['packed', gzipSync],
])('one %s file spreads evenly', async (_name, save) => {
  const cwd = workspace({ 'logs/a': save(jsonLines(Array(400).fill({ answer: 'Нет, не сейчас.' }))) });
  for (const { total_probes } of await scanShards(cwd, 4))
    expect(Math.abs(total_probes - 100)).toBeLessThan(15);
});

test('a missing shard, or one of other logs, is missing_shard', async () => {
  const cwd = workspace({ 'logs/a': jsonLines(Array(9).fill({ answer: 'No.' })) });
  const [first, second, third] = await scanShards(cwd, 3);
  expect((await merge([first, third])).problem).toMatchObject({
    reason: 'missing_shard',
    cause: expect.stringContaining('2/3'),
  });
  writeFileSync(join(cwd, 'logs/b'), json({ answer: 'No.' }));
  const other = await scan(cwd, { shard: '3/3' });
  expect((await merge([first, second, other])).problem).toMatchObject({
    reason: 'missing_shard',
    cause: expect.stringContaining('set of logs'),
  });
});

test('a shard past the count, and a shard of stdin, are refused', async () => {
  expect((await scanFiles({ a: '' }, ['a'], { shard: '3/2' })).abort_reason).toBe('config_error');
  expect((await scanFiles({}, ['-'], { shard: '1/2' })).abort_reason).toBe('usage_error');
});

test('the built CLI splits a log, and merge gates on the whole', async () => {
  const cwd = workspace({ 'chat.jsonl': jsonLines([...Array(8).fill({ answer: 'No.' }), { answer: KEY }]) });
  const trace = (index) => [
    'trace',
    'chat.jsonl',
    '--shard',
    `${index}/2`,
    '--output-dir',
    `shards/${index}`,
  ];
  const codes = [];
  for (const args of [trace(1), trace(2), ['merge', 'shards'], ['merge', 'shards/1']])
    codes.push((await runCli(args, { cwd })).code);
  expect(codes).toEqual([0, 2, 2, 1]);
});
