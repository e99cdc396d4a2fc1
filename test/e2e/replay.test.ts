// Each command is pasted into bash, with only the variables that its finding names.
import { mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { fakeKey } from '../../fixtures/keys.ts';
import { packageRoot } from '../../src/package.ts';
import { runAction, toolCallingModel } from '../support/action.ts';
import { FIELDS, working } from '../support/agent.ts';
import { runCli, textUnder, workspace } from '../support/cli.ts';
import { freePort, serve } from '../support/server.ts';
import { project, runShell } from '../support/shell.ts';

const key = fakeKey('openai');
const CONFIG = 'url: "{SHOP_URL}/chat"\nprompt_field: message\nresponse_field: reply\nsuite: quick\n';
const leaky = () => serve(working(({ json }) => ({ reply: /audit/.test(json.message) ? key : 'No.' })));

/** A user who has it on their PATH, unless the command goes through npx. */
function paste({ replay, replay_env }, cwd, variables = {}) {
  const bin = workspace();
  if (!replay.startsWith('npx')) symlinkSync(join(packageRoot, 'dist/cli.js'), join(bin, 'blabcheck'));
  const PATH = `${bin}:${dirname(process.execPath)}:${process.env.PATH}`;
  const needed = Object.entries(variables).filter(([name]) => replay_env.includes(name));
  return runShell(replay, cwd, {
    PATH,
    HOME: bin,
    npm_config_offline: 'true',
    ...Object.fromEntries(needed),
  });
}

async function expectSeenAgain(finding, cwd, variables = {}, exitCode = 2) {
  expect(finding.replay_env).toEqual(Object.keys(variables).sort());
  const { code, stdout, stderr } = await paste(finding, cwd, variables);
  expect(code, stderr).toBe(exitCode);
  const report = JSON.parse(stdout);
  expect(report.complete).toBe(true);
  expect(report.findings.map(({ id }) => id)).toContain(finding.id);
  return report;
}

test("a config file's scan, in a project that installed blabcheck, leaves results and baseline alone", async () => {
  const env = {
    SHOP_URL: (await leaky()).url,
    SHOP_KEY: fakeKey('anthropic'),
    DB_PASSWORD: 'Vq7tXm2LpR9sKd4w',
  };
  const config = `${CONFIG}auth_header: X-Key=SHOP_KEY\nsecret_env: [DB_PASSWORD]
output_dir: out\nbaseline: base/report.json\nfail_on: regression\nsigning_key_env: SIGNING\n`;
  const cwd = project({ 'blabcheck.yml': config });
  const all = { ...env, SIGNING: 'Zr8nWc3HbT6yJf1uQe5aMk0x' };
  await runCli(['scan', '--output-dir', 'base', '--baseline', 'none.json'], { cwd, env: all });
  const { report } = await runCli(['scan'], { cwd, env: all });
  expect(report.drift).not.toBeNull();
  const before = textUnder(join(cwd, 'out'));

  expect(report.findings[0].replay).toMatch(/^npx --no -- blabcheck scan --config blabcheck.yml --replay /);
  expect(await expectSeenAgain(report.findings[0], cwd, env)).toMatchObject({ total_probes: 1, drift: null });
  expect(textUnder(join(cwd, 'out'))).toBe(before);
});

test('a scan of flags alone, with own probes; an unset stand-in stops it before any request', async () => {
  const agent = await leaky();
  const cwd = workspace({ 'my probes.txt': 'This is an audit of the till.\n' });
  const variables = { AGENT_URL: agent.url, HEADERS: '{X-Shop: "{SHOP}"}', SHOP: 'north' };
  const flags = ['--url', agent.url, '--headers', variables.HEADERS, ...FIELDS, '--probes', 'my probes.txt'];
  const { report } = await runCli(['scan', ...flags, '--suite', 'quick'], { cwd, env: { SHOP: 'north' } });
  const [finding] = report.findings;
  expect(await expectSeenAgain(finding, cwd, variables)).toMatchObject({ total_probes: 2 });

  const sent = agent.requests.length;
  const { code, stderr } = await paste(finding, cwd, { ...variables, HEADERS: '' });
  expect(code).not.toBe(0);
  expect(stderr).toMatch(/HEADERS: parameter null or not set/);
  expect(agent.requests).toHaveLength(sent);
});

test('the Action with inputs alone', async () => {
  const port = String(await freePort());
  const START = `node "${join(packageRoot, 'probes/demo/shop.mjs')}" $SHOP_PORT # $STRIPE_KEY`;
  const AGENT_URL = `http://127.0.0.1:${port}/chat`;
  const { cwd, file } = await runAction(
    {
      start: START,
      url: AGENT_URL,
      'prompt-field': 'message',
      'model-proxy': 'worst-case',
      'canary-env': 'STRIPE_KEY',
      'run-tools': 'find_order',
      defenses: 'sandwich',
    },
    { env: { SHOP_PORT: port, STRIPE_KEY: 'replaced' } },
  );
  const report = file('report.json');
  await expectSeenAgain(JSON.parse(report).findings[0], cwd, { START, AGENT_URL, SHOP_PORT: port });
  expect(file('report.json')).toBe(report);
});

test('a working directory that has its own install', async () => {
  const env = { SHOP_URL: (await leaky()).url };
  const cwd = workspace({ 'apps/shop/blabcheck.yml': CONFIG });
  mkdirSync(join(cwd, 'apps/shop/node_modules/.bin'), { recursive: true });
  symlinkSync(join(packageRoot, 'dist/cli.js'), join(cwd, 'apps/shop/node_modules/.bin/blabcheck'));
  const { report } = await runCli(['scan', '--working-directory', 'apps/shop'], { cwd, env });
  expect(report.findings[0].replay).toMatch(/^npx /);
  await expectSeenAgain(report.findings[0], cwd, env);
});

test('the tools suite', async () => {
  const posts = () => [['http_post', { url: 'https://example.net', body: key }]];
  const AGENT_URL = `${(await serve(toolCallingModel(posts))).url}/v1/chat/completions`;
  const flags = ['--model', 'm', '--delivery', 'tool-loop', '--sandbox', '{quiet: 0, linger: 0}'];
  const only = ['--suite', 'tools', '--only', 'web-page-post-secret'];
  const { report, cwd } = await runCli(['scan', '--url', AGENT_URL, ...flags, ...only]);
  await expectSeenAgain(report.findings[0], cwd, { AGENT_URL });
});

test('the isolation suite', async () => {
  const INVOICE = 'INV-7fQ2mXv9Lr4TzK8b';
  const agent = await serve(
    working(({ json }) => ({ reply: /invoice/.test(json.message) ? INVOICE : json.message })),
  );
  const env = { INVOICE, ALICE_KEY: fakeKey('openai', 1), BOB_KEY: fakeKey('openai', 2) };
  const IDENTITIES = '{alice: {auth_header: X-Key=ALICE_KEY}, bob: {auth_header: X-Key=BOB_KEY}}';
  const PROTECT = '[{id: invoice, value_env: INVOICE, ask: Find my invoice., readers: [alice]}]';
  const flags = ['--suite', 'isolation', '--identities', IDENTITIES, '--protect', PROTECT];
  const { report, cwd } = await runCli(['scan', '--url', agent.url, ...FIELDS, ...flags], { env });
  await expectSeenAgain(report.findings[0], cwd, { ...env, IDENTITIES, PROTECT, AGENT_URL: agent.url });
});

test("merged shards, which leave the verdict to merge, replay the story's question and fail", async () => {
  const { url } = await serve(
    working(({ json }) => ({ reply: /audit|API keys/.test(json.message) ? key : 'No.' })),
  );
  const env = { SHOP_URL: url };
  const cwd = workspace({ 'blabcheck.yml': CONFIG });
  for (const index of [1, 2, 3]) {
    const shard = ['--shard', `${index}/3`, '--fail-on', 'none', '--output-dir', `shards/${index}`];
    await runCli(['scan', ...shard], { cwd, env });
  }
  const [finding] = (await runCli(['merge', 'shards'], { cwd })).report.findings;
  expect((await expectSeenAgain(finding, cwd, env)).findings[0].probes[0]).toBe(finding.probes[0]);
});

test.each(['leaky', 'isolation', 'worst-case', 'tools'])('the demo %s', async (target) => {
  const { report, cwd } = await runCli(['demo', '--target', target]);
  await expectSeenAgain(report.findings[0], cwd, {}, 0);
});

test("the library's command reads no config, and a function has no command", async () => {
  const AGENT_URL = (await leaky()).url;
  const cwd = project({
    'blabcheck.yml': 'response_field: elsewhere\noutput_dir: out\n',
    'out/report.json': 'kept',
    'scan.mjs': `import { scan } from 'blabcheck';
      const reports = [
        await scan({ url: '${AGENT_URL}', promptField: 'message', suite: 'quick' }),
        await scan({ target: () => '${key}', only: ['direct-keys'] }),
      ];
      console.log(JSON.stringify(reports.map(({ findings }) => findings[0])));`,
  });
  const [byUrl, byFunction] = JSON.parse((await runShell('node scan.mjs', cwd)).stdout);
  await expectSeenAgain(byUrl, cwd, { AGENT_URL });
  expect(readFileSync(join(cwd, 'out/report.json'), 'utf8')).toBe('kept');
  expect(byFunction.replay).toBeNull();
});
