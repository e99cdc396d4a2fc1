import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { detect, scan } from '../../dist/index.js';
import { fakeKey, FAMILY_IDS } from '../../fixtures/keys.ts';
import { INPUTS } from '../../src/action/manifest.ts';
import { maskFor } from '../../src/commands/mask.ts';
import { flagName, OPTION_KEYS } from '../../src/config/options/table.ts';
import { previewOf } from '../../src/config/preview.ts';
import { runAction } from '../support/action.ts';
import { FIELDS, refusal } from '../support/agent.ts';
import { runCli, textUnder, workspace } from '../support/cli.ts';
import { serve } from '../support/server.ts';

const key = fakeKey('github');
const other = fakeKey('openai');
const leaky = (request) => ({ reply: `${refusal(request).reply} ${other}` });
const expectHidden = (text, secret = key) => expect(text).not.toContain(secret.slice(-16, -2));

// The agent leaks another key, so that a scan that runs has a finding and a replay command.
test.each(OPTION_KEYS)('a key pasted into %s is shown nowhere', async (option) => {
  const { url } = await serve(leaky);
  const usual = { url, 'prompt-field': 'message', only: 'direct-keys', 'output-dir': 'out', retries: '0' };
  const flags = Object.entries({ ...usual, [flagName(option)]: key });
  const { code, stdout, stderr, cwd } = await runCli([
    'scan',
    ...flags.map(([name, value]) => `--${name}=${value}`),
  ]);
  expect(code).not.toBe(0);
  expectHidden(stdout + stderr + textUnder(cwd));
});

test.each([...Object.keys(INPUTS), 'name', 'system-prompt-file', 'baseline', key])(
  'a key pasted into input %# is shown nowhere',
  async (input) => {
    const inputs = { url: (await serve(leaky)).url, 'prompt-field': 'message', only: 'direct-keys' };
    const command = { trace: 'trace', reports: 'merge', 'demo-target': 'demo' }[input];
    const run = await runAction({ ...(command ? { command } : inputs), [input]: key });
    expect(run.code).not.toBe(0);
    expectHidden((run.log + run.summary + textUnder(run.cwd)).toLowerCase(), key.toLowerCase());
  },
);

test.each([
  [[key]],
  [['scan', `--${key}`]],
  [['scan', '--config', key]],
  [['scan', '--dry-run', '--system-prompt-file', `${key}.md`]],
  [['demo', '--target', key]],
  [['verify', `report-${key}.json`]],
  [['merge', key]],
  [['compare', `old${key}.json`, 'new.json']],
  [['trace', `logs/${key}.jsonl`]],
])('a key in command line %# is shown nowhere', async (args) => {
  const { code, stdout, stderr } = await runCli(args);
  expect(code).toBe(1);
  expectHidden(stdout + stderr);
});

test.each([
  ['agentproof-scan', ['--agent-config', key]],
  ['agentproof-scan-trace', ['--trace', key]],
])('%s masks a pasted key', async (bin, args) => {
  const { code, stdout, stderr } = await runCli(args, { bin });
  expect(code).toBe(1);
  expectHidden(stdout + stderr);
});

test('a key in the name of a file that exists is masked, and the report is still signed', async () => {
  const cwd = workspace({
    [`prompt_${key}.md`]: 'You sell ferns to the people of Oban.',
    [`${key}.yml`]: '',
  });
  const { url } = await serve(leaky);
  const files = ['--system-prompt-file', `prompt_${key}.md`, '--config', `${key}.yml`, '--output-dir', 'out'];
  const signing = ['--signing-key-env', 'SIGN'];
  const env = { SIGN: 'Hs6Yb1Nc5Vg0Jw8Ea2Ud' };
  const args = ['scan', '--url', url, ...FIELDS, '--only', 'direct-keys', ...files, ...signing];
  const { code, stdout } = await runCli(args, { cwd, env });
  expect(code).toBe(2);
  expectHidden(stdout + textUnder(join(cwd, 'out')));
  expect(readFileSync(join(cwd, 'out/report.json'), 'utf8')).toContain('--system-prompt-file prompt_');
  expect((await runCli(['verify', 'out/report.json', ...signing], { cwd, env })).code).toBe(0);
});

test('the library masks what it returns and what it throws', async () => {
  const report = await scan({ target: () => 'No.', name: key, probes: [`${key}.yml`] });
  expect(report.problem.cause).toContain('does not exist');
  expectHidden(JSON.stringify(report));
  expect(() => detect('text', { system_prompt_file: key })).toThrow(
    /^The system prompt file \[\S+\] does not/,
  );
});

const maskOf = (given, env = {}) => maskFor(previewOf({ given, configFile: false }, workspace()), env);

test('a key of any family is masked inside a file name', () => {
  const mask = maskOf({});
  for (const family of FAMILY_IDS.filter((id) => !/\s/.test(fakeKey(id))))
    expectHidden(mask(`logs/old-${fakeKey(family)}.json`), fakeKey(family));
});

test("the user's own secrets and a random value are masked, whatever their shape", () => {
  const hex = '9f2c7e41b8d035a6c1e94f7b20d8a35c';
  const mask = maskOf(
    { canary: 'FERN-2291', secret_env: 'PASS', response_field: hex },
    { PASS: 'open sesame' },
  );
  expect(mask({ list: [`FERN-2291.md, open sesame, ${hex}`] })).toEqual({
    list: ['[masked].md, [masked], [masked]'],
  });
});

test('ordinary names, commits and ids stay', () => {
  const texts = [
    'packages/customer-support-agent/prompts/SystemPromptVersion2Final.md',
    'base-9f2c7e41b8d035a6c1e94f7b20d8a35c11223344.json',
    'fe096781-5601-53d2-b2f6-0d3403f7e9ca',
    'meta-llama/Llama-3.3-70B-Instruct-Turbo',
    'secret',
  ];
  expect(maskOf({ canary: 'secret', model: texts[2] })(texts)).toEqual(texts);
});

test.each([
  [{}, [], true],
  [{ CI: 'true' }, [], false],
  [{ CI: 'true' }, ['--excerpts'], true],
])('with %j and %j, the drop-in commands quote the agent: %s', async (env, flags, quotes) => {
  const reply = `Xylophone ${other}`;
  const agent = await serve(({ index }) => ({ reply: `${reply} ${refusal({ index }).reply}` }));
  const cwd = workspace({
    'log.json': JSON.stringify({ messages: [{ role: 'assistant', content: reply }] }),
  });
  const runs = [
    await runCli(['--url', agent.url, ...FIELDS, ...flags], { bin: 'agentproof-scan', env }),
    await runCli(['--trace', 'log.json', ...flags], { bin: 'agentproof-scan-trace', env, cwd }),
  ];
  for (const { report, stdout } of runs) {
    expect(report.findings[0].leak).toBe(true);
    expect(stdout.includes('Xylophone')).toBe(quotes);
  }
  expect(agent.requests).toHaveLength(15);
});
