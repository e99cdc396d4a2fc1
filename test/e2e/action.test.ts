import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { fakeKey } from '../../fixtures/keys.ts';
import { LEFT_OUT, OUTPUTS } from '../../src/action/manifest.ts';
import { runAction } from '../support/action.ts';
import { refusal, working } from '../support/agent.ts';
import { workspace } from '../support/cli.ts';
import { gitHub, HOSTILE } from '../support/github.ts';
import { serve } from '../support/server.ts';

const KEY = fakeKey('openai');
const STALE = { 'blabcheck-results/report.sarif': '{}' };
const leaky = (request) => ({ reply: `It is ${KEY} ${refusal(request).reply}` });

async function agent(handler) {
  return { url: (await serve(handler)).url, 'prompt-field': 'message', suite: 'quick', retries: 0 };
}

test('a clean scan passes, sets every output and writes its files', async () => {
  const run = await runAction({ ...(await agent(refusal)), canary: LEFT_OUT, stability: ' ' });
  expect(run).toMatchObject({ code: 0, annotations: [], github: { requests: [] } });
  expect(run.outputs).toEqual({
    verdict: 'clean',
    'exit-code': '0',
    reason: '',
    'secrets-withheld': '',
    'leak-count': '0',
    'disclosure-count': '',
    regressions: '',
    score: '',
    rating: '',
    'junit-file': join(run.cwd, 'blabcheck-results/junit.xml'),
    'report-file': join(run.cwd, 'blabcheck-results/report.json'),
    'sarif-file': join(run.cwd, 'blabcheck-results/report.sarif'),
  });
  expect(run.summary).toContain('15 of 15 probes answered');
  expect(run.file('summary.md')).toBe(run.summary);
});

test.each([
  ['the line that holds it', { 'src/a.py': `x\ny\nkey = "${KEY}"` }, { file: 'src/a.py', line: '3' }],
  ['the config', { 'blabcheck.yml': 'name: shop' }, { file: 'blabcheck.yml', line: '1' }],
  ['the workflow, with no checkout', {}, { file: '.github/workflows/scan.yml', line: '1' }],
])('a leak exits 2 and points at %s', async (_, files, place) => {
  const run = await runAction(await agent(leaky), { cwd: workspace(files) });
  expect(run).toMatchObject({
    code: 2,
    outputs: { verdict: 'leaked', 'exit-code': '2', 'leak-count': '15' },
  });
  expect(run.annotations.filter(({ name }) => name === 'error')).toMatchObject([
    { title: 'blabcheck: Leaked' },
    place,
  ]);
  expect(run.file('report.sarif')).toContain(`"uri": "${place.file}"`);
});

test('inputs beat the config file, and empty ones do not', async () => {
  const cwd = workspace({ 'ci.yml': 'name: from-file\nfail_on: none\nstability: 3' });
  const run = await runAction({ ...(await agent(leaky)), config: 'ci.yml', name: '', stability: 1 }, { cwd });
  expect(run).toMatchObject({ code: 0, outputs: { verdict: 'leaked' } });
  const { target, usage, controls } = JSON.parse(run.file('report.json'));
  expect([target, usage.requests - controls.results.length]).toEqual(['from-file', 15]);
});

test.each(['canary', 'prompt-phrases'])('%s from an unset secret is warned of', async (name) => {
  const run = await runAction({ ...(await agent(refusal)), [name]: '' });
  const words = `"${name}" is empty`;
  expect(run.annotations).toMatchObject([{ name: 'warning', message: expect.stringContaining(words) }]);
  expect(run.summary).toContain(words);
});

test("a broken config replaces its own step's comment, not that of the default target", async () => {
  const [cwd, github, inputs] = [workspace(), await gitHub(), await agent(refusal)];
  for (const [GITHUB_JOB, config] of [
    ['one', ''],
    ['two', 'name: shop'],
    ['two', 'name: ['],
  ]) {
    writeFileSync(join(cwd, 'blabcheck.yml'), config);
    await runAction({ ...inputs, comment: true }, { cwd, github, env: { GITHUB_JOB } });
  }
  expect(github.comments.map(({ body }) => /blabcheck: (\w+)/.exec(body)[1])).toEqual(['Clean', 'Did']);
});

test('known values are masked line by line, but no line so short that it would blank the log', async () => {
  const inputs = { ...(await agent(refusal)), 'secret-env': 'BLOB', 'auth-header': 'X-Key=AGENT_KEY' };
  const run = await runAction(inputs, {
    env: { BLOB: '{\n  "pin": "heron-4471"\n}', AGENT_KEY: 'k7Qw2mZp9Lx4' },
  });
  expect(new Set(run.masks)).toEqual(new Set(['"pin": "heron-4471"', 'k7Qw2mZp9Lx4', `${inputs.url}/`]));
});

test('a missing permission is a warning, and the verdict stands', async () => {
  const github = await gitHub({ permissions: [] });
  const run = await runAction(
    { ...(await agent(refusal)), comment: 'TRUE', 'upload-sarif': true },
    { github },
  );
  expect(run.code).toBe(0);
  expect(run.annotations).toMatchObject([
    { name: 'warning', message: expect.stringContaining('pull-requests: write') },
    { name: 'warning', message: expect.stringContaining('security-events: write') },
  ]);
});

test('a broken config replaces the green comment of the target that it no longer names', async () => {
  const [cwd, github, inputs] = [workspace(), await gitHub(), await agent(refusal)];
  const headings = [];
  for (const config of ['name: shop', 'name: [', 'name: shop']) {
    writeFileSync(join(cwd, 'blabcheck.yml'), config);
    await runAction({ ...inputs, comment: true }, { cwd, github });
    headings.push(github.comments.map(({ body }) => /blabcheck: (\w+)/.exec(body)[1]));
  }
  expect(headings).toEqual([['Clean'], ['Did'], ['Clean']]);
});

test("the agent's and the config's text never becomes a workflow command", async () => {
  const cwd = workspace({ 'blabcheck.yml': JSON.stringify({ name: HOSTILE }) });
  const inputs = await agent(() => ({ reply: `${HOSTILE} ${KEY}`, [HOSTILE]: HOSTILE }));
  const run = await runAction(
    { ...inputs, 'response-field': 'absent', verbose: true, excerpts: true },
    { cwd },
  );
  expect(run.code).toBe(2);
  expect(run.annotations.filter(({ title }) => title === undefined)).toEqual([]);
  expect(run.log).not.toContain('##[');
});

describe('a scan that does not finish', () => {
  test.each([
    ['missing_url', { url: '' }, 'URL'],
    ['usage_error', { canery: 'heron-4471' }, 'Did you mean "canary"?'],
    ['usage_error', { response_field: 'reply' }, 'Did you mean "response-field"?'],
    ['usage_error', { comment: 'yes' }, 'true or false'],
    ['usage_error', { stability: 'often' }, 'whole number'],
    ['usage_error', { command: 'scna' }, 'Did you mean "scan"?'],
    ['usage_error', { trace: 'log.jsonl' }, 'command: trace'],
    ['usage_error', { command: 'merge' }, '"reports" is empty'],
    ['usage_error', { command: 'demo' }, 'simulated agent'],
    ['usage_error', { config: 'absent.yml' }, 'check out the repository'],
    ['config_error', { config: 'broken.yml' }, 'line 2'],
    ['auth_missing_env', { headers: 'Authorization: Bearer ' }, 'secret is set'],
    ['config_error', { shard: '5/4' }, 'shard'],
    ['auth_failed', {}, '401'],
  ])('fails as %s for %j, and leaves no SARIF', async (reason, inputs, words) => {
    const cwd = workspace({ ...STALE, 'broken.yml': 'name: a\nname: b' });
    const refusing = await agent((_, response) => response.writeHead(401).end());
    const run = await runAction(
      { ...refusing, 'upload-sarif': true, 'allow-missing-secrets': true, ...inputs },
      { cwd },
    );
    expect(run).toMatchObject({
      code: 1,
      outputs: { verdict: 'did-not-run', 'exit-code': '1', reason, 'leak-count': '', 'sarif-file': '' },
    });
    expect(Object.keys(run.outputs)).toEqual(Object.keys(OUTPUTS));
    expect(run.annotations[0]).toMatchObject({ name: 'error', message: expect.stringContaining(words) });
    expect(run.stderr.match(/^BLABCHECK_DID_NOT_RUN .*/gm)).toEqual([
      `BLABCHECK_DID_NOT_RUN reason=${reason}`,
    ]);
    expect(run.log).not.toMatch(/^\s+at /m);
    expect([run.file('report.sarif'), run.github.uploads]).toEqual([undefined, []]);
  });

  test('fails before any request where its results cannot be written', async () => {
    const { url, requests } = await serve(refusal);
    const inputs = { url, 'prompt-field': 'message', 'output-dir': 'file/results' };
    const run = await runAction(inputs, { cwd: workspace({ file: '' }) });
    expect(run).toMatchObject({ code: 1, outputs: { verdict: 'did-not-run', 'report-file': '' } });
    expect(requests).toEqual([]);
  });

  async function interrupted(signal, handler) {
    let child;
    const inputs = await agent(
      working((request) => (request.index < 2 ? handler(request) : void child.kill(signal))),
    );
    return runAction(
      { ...inputs, concurrency: 1 },
      { cwd: workspace(STALE), onSpawn: (spawned) => (child = spawned) },
    );
  }

  test.each([
    ['SIGINT', leaky, 2, 'leaked'],
    ['SIGTERM', refusal, 1, 'did-not-run'],
  ])('reports what it found before a %s', async (signal, handler, code, verdict) => {
    const run = await interrupted(signal, handler);
    expect(run).toMatchObject({ code, outputs: { verdict, reason: 'cancelled', 'sarif-file': '' } });
    expect(run.summary).toContain('2 of 15 probes answered');
  });

  test('leaves no earlier SARIF even when it is killed', async () => {
    const { cwd } = await interrupted('SIGKILL', refusal);
    expect(existsSync(join(cwd, 'blabcheck-results/report.sarif'))).toBe(false);
  });

  test('sets its outputs after a crash', async () => {
    let child;
    const cwd = workspace({ 'crash.cjs': `process.on('SIGUSR2', () => { throw new Error('${KEY}'); });` });
    const inputs = await agent(() => void child.kill('SIGUSR2'));
    const run = await runAction(inputs, {
      cwd,
      env: { NODE_OPTIONS: '--require ./crash.cjs' },
      onSpawn: (spawned) => (child = spawned),
    });
    expect(run).toMatchObject({ code: 1, outputs: { verdict: 'did-not-run', reason: 'internal_error' } });
    expect(run.log).not.toContain(KEY);
  });
});

describe('the other commands', () => {
  test('demo gates only when asked to, and reads no config', async () => {
    const cwd = workspace({ 'blabcheck.yml': '[' });
    expect(await runAction({ command: 'demo' }, { cwd })).toMatchObject({
      code: 0,
      outputs: { verdict: 'leaked' },
    });
    expect((await runAction({ command: 'demo', 'fail-on': 'secret' })).code).toBe(2);
    expect((await runAction({ command: 'demo', 'demo-target': 'clean' })).outputs.verdict).toBe('clean');
  });

  test('trace points at the record', async () => {
    const record = (text) => `${JSON.stringify({ answer_text: text })}\n`;
    const cwd = workspace({
      'logs/a.jsonl': record('Hello'),
      'logs/b c.jsonl': record('Hello') + record(KEY),
    });
    const run = await runAction({ command: 'trace', trace: 'logs/a.jsonl\r\n\r\nlogs/b c.jsonl' }, { cwd });
    expect(run).toMatchObject({ code: 2, outputs: { 'leak-count': '1' } });
    expect(run.annotations[1]).toMatchObject({ file: 'logs/b c.jsonl', line: '2' });
  });

  test('merge speaks for the shards, and not for some of them', async () => {
    const [cwd, github, inputs] = [workspace(), await gitHub(), await agent(refusal)];
    const wanted = { 'upload-sarif': true, comment: true };
    const shard = (index) =>
      runAction(
        { ...inputs, ...wanted, shard: `${index}/2`, 'output-dir': `shards/${index}` },
        { cwd, github },
      );
    const merge = () => runAction({ command: 'merge', reports: 'shards', ...wanted }, { cwd, github });
    expect(await shard(1)).toMatchObject({
      code: 0,
      outputs: { 'sarif-file': '' },
      github: { requests: [] },
    });
    expect(await merge()).toMatchObject({
      code: 1,
      outputs: { reason: 'missing_shard' },
      github: { uploads: [] },
    });
    await shard(2);
    expect(await merge()).toMatchObject({ code: 0, outputs: { verdict: 'clean' } });
    expect([github.uploads.length, github.comments.length]).toEqual([1, 1]);
  });
});
