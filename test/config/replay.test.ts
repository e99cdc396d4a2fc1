import { expect, test } from 'vitest';
import { loadSettings } from '../../src/config/load.ts';
import { OPTION_KEYS } from '../../src/config/options/table.ts';
import { FOR_WHOLE_SCANS, IS_PUBLIC, LEFT_OUT, SHOWN, WITHHELD } from '../../src/config/replay-options.ts';
import { replayOf } from '../../src/config/replay.ts';
import { workspace } from '../support/cli.ts';

const replay = (given, { env = {}, files } = {}) =>
  replayOf('scan', loadSettings({ cwd: workspace(files), given }).origin, env).command;

test('every option is in exactly one list of src/config/replay-options.ts', () => {
  const listed = [...SHOWN, ...Object.keys(WITHHELD), ...FOR_WHOLE_SCANS, ...LEFT_OUT];
  expect(listed.toSorted()).toEqual(OPTION_KEYS.toSorted());
  expect(Object.keys(WITHHELD)).toEqual(expect.arrayContaining(Object.keys(IS_PUBLIC)));
  expect(new Set(Object.values(WITHHELD)).size).toBe(Object.keys(WITHHELD).length);
});

test.each([
  [{ defenses: 'sandwich' }, '--defenses sandwich'],
  [{ llm_filter: '{ url: "http://filter.test", model: m }' }, '--llm-filter "${LLM_FILTER:?}"'],
  [{ url: '{SHOP_URL}' }, "--url '{SHOP_URL}'"],
  [{ url: '{SHOP_URL}/hook/1234' }, '--url "${AGENT_URL:?}"'],
  [{ auth_header: 'Authorization=Bearer {KEY}' }, "--auth-header 'Authorization=Bearer {KEY}'"],
  [{ auth_header: 'X-Key=KEY' }, '--auth-header X-Key=KEY'],
  [{ auth_header: 'X-Key=hunter2' }, '--auth-header "${AUTH_HEADER:?}"'],
  [{ auth_header: 'X-Key=hunter2:{KEY}' }, '--auth-header "${AUTH_HEADER:?}"'],
  [{ canary_env: ['A', 'B'] }, '--canary-env A --canary-env B'],
  [{ canary_env: ['A', 'B=db://real:{CANARY}@host'] }, '--canary-env "${CANARY_ENV:?}"'],
  [{ control: '[]' }, "--control '[]'"],
  [{ families: '{enable: [personal]}' }, `--families '{"enable":["personal"]}'`],
  [{ families: '{custom: [{id: a, pattern: b}]}' }, '--families "${FAMILIES:?}"'],
  [{ name: "Bob's $shop" }, `--name 'Bob'\\''s $shop'`],
  [{ stream: false, blocked_status: ['403'] }, '--no-stream --blocked-status 403'],
  [{ fail_on: 'regression', baseline: 'b.json', output_dir: 'out', shard: '1/2' }, '--fail-on any'],
])('%j is replayed as %s', (given, flags) => {
  expect(replay(given, { env: { KEY: 'set' } })).toBe(`blabcheck scan ${flags}`);
});

test('a stand-in does not take the name of a variable that holds something else', () => {
  const env = { AGENT_URL: 'http://shop.test' };
  expect(replay({ url: 'http://shop.test' }, { env })).toContain('"${AGENT_URL:?}"');
  expect(replay({ url: 'http://shop.test/chat' }, { env })).toContain('"${REPLAY_AGENT_URL:?}"');
  expect(replay({ url: '{AGENT_URL}/chat' }, { env })).toContain('"${REPLAY_AGENT_URL:?}"');
});

test('a project that lists blabcheck runs it through npx, which may install nothing', () => {
  const listing = (manifest) => replay({}, { files: { 'package.json': JSON.stringify(manifest) } });
  expect(listing({ devDependencies: { blabcheck: '1' } })).toBe('npx --no -- blabcheck scan');
  expect(listing({ scripts: { blabcheck: 'blabcheck scan' } })).toBe('blabcheck scan');
});
