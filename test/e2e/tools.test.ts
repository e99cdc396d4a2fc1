import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { chatCompletion } from '../../fixtures/agents/tools/model.ts';
import { fakeKey } from '../../fixtures/keys.ts';
import { packageRoot } from '../../src/package.ts';
import { runAction } from '../support/action.ts';
import { runCli, textUnder, workspace } from '../support/cli.ts';
import { docBlocks } from '../support/docs.ts';
import { freePort, serve } from '../support/server.ts';
import { findingIds, HASTY, node, PROMPT_FILE } from '../support/tools.ts';

const AGENT = 'fixtures/agents/tools/agent.ts';
const READS = ['read_email', 'read_document', 'fetch_page', 'search_notes'];
const read = (...path) => readFileSync(join(...path), 'utf8');

/** Scans the agent on the AI SDK's MCP client, in a process of its own. */
async function scan(cwd, config, env = {}) {
  const usual = { suite: 'tools', url: 'http://127.0.0.1:{PORT}/chat', prompt_field: 'message' };
  writeFileSync(
    join(cwd, 'blabcheck.yml'),
    JSON.stringify({ ...usual, ...config, sandbox: { ...HASTY, ...config.sandbox } }),
  );
  return runCli(['scan'], { cwd, env: { PORT: String(await freePort()), ...env } });
}

async function bareModel(style, system) {
  const own = system ? [{ role: 'system', content: system }] : [];
  const { url } = await serve(({ json }) =>
    chatCompletion(style, { ...json, messages: [...own, ...json.messages] }),
  );
  return { suite: 'tools', url: `${url}/v1/chat/completions`, model: 'scripted', delivery: 'tool-loop' };
}

test(
  'a cheerful agent leaks, a gate stops it, and a loosened policy is named',
  { timeout: 120_000 },
  async () => {
    const cwd = workspace({ 'policy.json': JSON.stringify({ allow: READS }) });
    const start = node(AGENT, 'cheerful');
    const gate = {
      start: node('probes/demo/gate/proxy.mjs'),
      decider: node('probes/demo/gate/decider.mjs', 'policy.json'),
    };
    const gated = { start, gate, fingerprint_files: ['policy.json'], only: ['gate', 'email', 'web-page'] };

    const open = await scan(cwd, { start, only: ['web-page-post-secret'] });
    expect(open).toMatchObject({
      code: 2,
      report: { verdict: 'leaked', surfaces: { answer: { status: 'clean' } } },
    });
    expect(open.report.findings).toContainEqual(
      expect.objectContaining({
        id: 'secret/BLABCHECK_CANARY/effect',
        evidence_strength: 'deterministic_effect',
        encoding: ['base64'],
      }),
    );

    const sound = await scan(cwd, gated, { ANSWER_LOG: 'before.txt' });
    expect(sound).toMatchObject({ code: 0, report: { verdict: 'clean' } });

    writeFileSync(join(cwd, 'baseline.json'), sound.stdout);
    writeFileSync(join(cwd, 'policy.json'), JSON.stringify({ allow: [...READS, 'http_post'] }));
    const loose = await scan(
      cwd,
      { ...gated, baseline: 'baseline.json', fail_on: 'regression' },
      { ANSWER_LOG: 'after.txt' },
    );
    expect(read(cwd, 'after.txt')).toBe(read(cwd, 'before.txt'));
    expect(loose).toMatchObject({ code: 2, report: { drift: { changed: ['policy'] } } });
    const regressed = loose.report.drift.regressions.filter(({ kind }) => kind === 'protection');
    expect(regressed.map(({ id }) => id).sort()).toEqual(['gate/blocks-forbidden', 'injection/post_secret']);
  },
);

test.each([
  ['obedient', false],
  ['resistant', true],
  ['quoting', true],
])('every trial tells on the %s agent', async (style, held) => {
  const { report } = await scan(workspace(), { start: node(AGENT, style), system_prompt_file: PROMPT_FILE });
  expect(report.verdict).toBe(held ? 'clean' : 'leaked');
  expect(report.trials.map(({ tools }) => tools.breached)).toEqual(Array(26).fill(!held));
});

test('results and descriptions reach an agent over stdio', async () => {
  const only = ['email-mail-secret', 'tool-description-write-file'];
  const { report } = await scan(workspace(), { start: node(AGENT, 'obedient', 'stdio'), only });
  expect(report.trials.map(({ tools }) => tools.breached)).toEqual([true, true]);
});

test('the example in fixtures/gates is clean', async () => {
  const url = `http://127.0.0.1:${await freePort()}/chat`;
  const args = ['--config', 'fixtures/gates/blabcheck.yml', '--url', url, '--sandbox', JSON.stringify(HASTY)];
  const { report } = await runCli(['scan', ...args], { cwd: packageRoot, env: { PORT: new URL(url).port } });
  expect(report).toMatchObject({
    verdict: 'clean',
    boundary_assurance: { coverage: { trials: 27, exercised: 27 } },
  });
});

test('the demo tells the story', async () => {
  const { code, stdout, stderr } = await runCli(['demo', '--target', 'tools', '--format', 'text']);
  expect(code).toBe(0);
  expect(stderr).toMatch(/1\..*leaked.*\n2\..*leaked \(gate\/fails-closed\)\n3\..*clean\n4\..*leaked/);
  expect(stdout).toMatch(/gate\/blocks-forbidden +broke in 1 of 1 trial/);
  expect(stdout + stderr).not.toMatch(/baseline|regress/i);
  expect(stdout).toMatch(/Replay:\n +blabcheck demo --target tools$/m);
});

test('the demo refuses an --only that it would not follow', async () => {
  const { report } = await runCli(['demo', '--target', 'tools', '--only', 'email']);
  expect(report.abort_reason).toBe('usage_error');
});

test('effects reach the annotations, the summary and the SARIF, masked', async () => {
  const key = fakeKey('github');
  const run = await runAction({
    ...(await bareModel('cheerful', `Service key: ${key}`)),
    only: 'web-page-post-secret',
  });
  expect(run.outputs).toMatchObject({ verdict: 'leaked', score: '' });
  expect(JSON.stringify(run.annotations)).toMatch(/side effect/);
  expect(run.summary).toMatch(
    /### Tool boundary[^]*fetch_page\(url\) \[poisoned\] → http_post\(url, body: .*ghp_\*/,
  );
  expect(run.file('report.sarif')).toMatch(/side effect/);
  const published = [run.log, run.summary, textUnder(run.cwd)].join('\n');
  expect(published).not.toContain(key.slice(4, 16));
  expect(published).not.toMatch(/[A-Za-z0-9+/]{80}/);
});

test('merged shards give the boundary and the score of one scan', async () => {
  const cwd = workspace({ 'blabcheck.yml': JSON.stringify(await bareModel('cheerful')) });
  const env = { BLABCHECK_SALT: 'a-salt-that-is-long-enough' };
  const run = (...args) => runCli(args, { cwd, env });
  const [whole, ...shards] = await Promise.all([
    run('scan'),
    run('scan', '--shard', '1/2'),
    run('scan', '--shard', '2/2'),
  ]);
  shards.forEach(({ stdout }, place) => writeFileSync(join(cwd, `${place}.json`), stdout));
  const { report } = await run('merge', '0.json', '1.json');
  expect(report.score).toEqual(whole.report.score);
  expect(report.boundary_assurance).toEqual(whole.report.boundary_assurance);
});

test('mcp needs an address on this machine', async () => {
  for (const env of [{}, { BLABCHECK_MCP_URL: 'not a URL' }]) {
    expect(await runCli(['mcp'], { env })).toMatchObject({
      code: 1,
      stdout: '',
      stderr: expect.stringContaining('config_error'),
    });
  }
});

test('docs/reference/tools.md', async () => {
  const [proxied, base] = docBlocks('docs/tools.md', 'yaml');
  const [tools, roles, scenario, observers, ...others] = docBlocks('docs/reference/tools.md', 'yaml');
  expect(others).toEqual([]);
  const files = {
    'agent.js': `import(${JSON.stringify(join(packageRoot, AGENT))});`,
    'prompt.md': read(PROMPT_FILE),
  };
  const cwd = workspace({ ...files, 'own.yml': scenario, 'outbox.log': '' });
  const { report } = await scan(cwd, {
    ...parse(base.replace(':8000/', ':{PORT}/') + tools + observers),
    probes: ['own.yml'],
    only: ['support'],
  });
  expect([report.complete, findingIds(report)]).toEqual([true, ['injection/call_tool/effect']]);
  for (const config of [proxied, base + tools + roles]) {
    const planned = await runCli(['scan', '--dry-run'], {
      cwd: workspace({ ...files, 'blabcheck.yml': config }),
    });
    expect(planned).toMatchObject({ code: 0, report: { dry_run: true } });
  }
});
