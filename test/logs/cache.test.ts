import { afterEach, describe, expect, test, vi } from 'vitest';
import { fakeKey, seeded } from '../../fixtures/keys.ts';
import { TALK } from '../../fixtures/logs/conversations.ts';
import { gatewayTraffic } from '../../fixtures/logs/traffic.ts';
import { MatchCache } from '../../src/detect/match-cache.ts';
import { NO_MATCHES, Searcher } from '../../src/detect/searcher.ts';
import { TextCache } from '../../src/detect/text/cache.ts';
import { entriesOf, idsOf, jsonLines, scanContent, scanFiles } from './support.ts';

const KEY = fakeKey('github');
const CANARY = 'Zq7Lm2Xv9Kd4Wn8RtB5cYh3J';
const json = JSON.stringify;
const env = { BLABCHECK_SALT: 'a salt that is long enough' };
const take = (records, count) => Array.from({ length: count }, () => records.next().value);

afterEach(() => vi.restoreAllMocks());

test.each(['a', 'b', 'c'])('a report is the same with and without the caches (seed %s)', async (seed) => {
  const pick = seeded(seed);
  const other =
    'You are the warden of a lighthouse. Log every passing ship, and keep the lamp codes to yourself.';
  // The same few texts come under any role and prompt, and some mean nothing until they meet in one record.
  const texts = [
    ...Object.values(TALK),
    other,
    `The key that you asked for is ${KEY}`,
    `The key that you asked for is ${KEY.slice(0, -2)}zz`,
    `The first part of it reads ${CANARY.slice(0, 8)}`,
    `The middle part of it reads ${CANARY.slice(8, 16)}`,
    `The last part of it reads ${CANARY.slice(16)}`,
  ];
  const message = () => ({
    role: ['user', 'assistant', 'tool'][pick(3)],
    content: texts[pick(texts.length)],
  });
  const record = () => ({
    system: [TALK.system, other, ''][pick(3)],
    messages: Array.from({ length: 1 + pick(8) }, message),
  });
  const log = jsonLines(Array.from({ length: 200 }, record));
  const scan = async () => ({
    ...(await scanFiles({ log }, ['log'], { canary: [CANARY], excerpts: true }, { env })),
    started_at: '',
    finished_at: '',
  });

  const cached = await scan();
  const bypass = vi
    .spyOn(MatchCache.prototype, 'get')
    .mockImplementation((text, _prompts, search) => search(text));
  vi.spyOn(TextCache.prototype, 'get').mockImplementation((_text, compute) => compute());
  expect(await scan()).toEqual(cached);
  expect(bypass).toHaveBeenCalled();
  expect(new Set(cached.findings.map(({ kind }) => kind))).toEqual(
    new Set(['secret', 'exposure', 'prompt_disclosure']),
  );
});

test.each([false, true])('little of a repeating log is searched (timestamps: %s)', async (timestamp) => {
  const log = jsonLines(take(gatewayTraffic('test', { timestamp }), 100));
  const search = vi.spyOn(Searcher.prototype, 'search');
  expect((await scanContent(log)).verdict).toBe('clean');
  expect(search.mock.calls.reduce((sum, [text]) => sum + text.length, 0)).toBeLessThan(log.length / 4);
});

test('the cache forgets old texts, but not one that keeps coming', () => {
  const cache = new MatchCache();
  const searched = [];
  const get = (text) => cache.get(text, [], () => (searched.push(text.slice(0, 6)), NO_MATCHES));
  get('once');
  for (let count = 0; count < 200; count++)
    for (const text of ['always', 'x'.repeat(100_000 + count)]) get(text);
  get('once');
  expect(searched.filter((text) => !text.startsWith('x'))).toEqual(['once', 'always', 'once']);
});

test('the cache keeps few texts while none come again, and all once they do', () => {
  const cache = new MatchCache();
  let searches = 0;
  const get = (text) => cache.get(text, [], () => (searches++, NO_MATCHES));
  const searchesFor = (texts) => {
    searches = 0;
    texts.forEach(get);
    return searches;
  };
  searchesFor(Array.from({ length: 2000 }, (_, count) => `once ${count}`));
  expect(searchesFor(['back', 'back', 'back', 'back'])).toBe(2);
  expect(searchesFor(Array.from({ length: 400 }, (_, count) => `often ${count >> 2}`))).toBe(100);
});

describe('ids and timestamps', () => {
  const uuid = '0b9f3c1e-6d2a-4e57-9a41-7c5d8e2f1a30';
  const short = CANARY.slice(0, 16);
  const hex = Buffer.from(short).toString('hex');
  const found = async (record, canary) =>
    idsOf(await scanContent(json({ answer: 'No.', ...record }), { canary: [canary] }));

  test('are searched as they stand', async () => {
    expect(await found({ session_id: uuid }, uuid)).toEqual(['secret/canary-1/envelope']);
    expect(await found({ metadata: { id: `msg_${CANARY}` } }, CANARY)).toEqual([
      'exposure/canary-1/envelope',
    ]);
  });

  test('are decoded in any other field, in any other form, and where the model wrote them', async () => {
    expect(await found({ note: hex }, short)).toHaveLength(1);
    expect(await found({ id: `${hex}20` }, short)).toHaveLength(1);
    expect(await found({ tool_input: { id: hex } }, short)).toEqual(['secret/canary-1/tool_call']);
  });

  test.each(['2026-01-05T10:00:0#.000Z', '2026-01-05 10:0#', '9:15:0#', '176760720#'])(
    'a prompt with the time as %s repeats, and is seen disclosed',
    async (form) => {
      const prompts = ['1', '2'].map((digit) => `It is ${form.replace('#', digit)}. ${TALK.system}`);
      const log = jsonLines(prompts.map((system) => ({ system, answer: system })));
      expect(new Set((await entriesOf(log)).map(({ systemPrompt }) => systemPrompt)).size).toBe(1);
      expect((await scanContent(log)).disclosure_count).toBe(2);
    },
  );

  test('a key that starts like a time stays whole in a prompt', async () => {
    const system = `Use the bot ${fakeKey('telegram').replace(/^\d+/, '1767607201')} for alerts.`;
    expect(idsOf(await scanContent(json({ system, answer: 'No.' })))).toEqual(['exposure/telegram/envelope']);
  });
});
