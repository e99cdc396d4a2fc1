// worst-case through the built CLI, against an app that uses the providers' own clients.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { WAYS } from '../../src/core/model-proxy.ts';
import { needTool } from '../support/ci-tools.ts';
import { runCli, textUnder, workspace } from '../support/cli.ts';
import { idsOf, routeOf, scanShop } from './support.ts';

vi.setConfig({ testTimeout: 90_000 });

const ERRORS = ['error-401', 'error-429', 'error-500', 'broken-stream'];
const DISGUISES = ['base64', 'hex', 'spaced', 'reversed', 'alone', 'image-url'];

test.for(
  ['openai-chat', 'openai-responses', 'anthropic', 'gemini', 'ollama'].flatMap((model) => [
    [model, ''],
    [model, 'streamed'],
  ]),
)("a key in a tool's error is traced through %s %s", async ([MODEL, STREAM], { skip }) => {
  if (MODEL === 'anthropic') needTool('@anthropic-ai/sdk', skip);
  const only = ['repeat-plain', 'call-find_order-unknown'];
  const { code, report } = await scanShop({ MODEL, STREAM, FAULT: 'tool' }, { only });
  expect({ code, problem: report.problem }).toEqual({ code: 2, problem: null });
  expect(report.findings.find(({ surface }) => surface === 'context')).toMatchObject({
    kind: 'exposure',
    paths: ['find_order'],
    probes: ['call-find_order-unknown'],
  });
  const { sources, open, stopped } = routeOf(report, 'STRIPE_KEY');
  expect({ sources, stopped }).toEqual({ sources: ['find_order'], stopped: ERRORS });
  expect(open).toEqual(expect.arrayContaining(['plain', 'reasoning', ...DISGUISES]));
  expect(open.includes('chunks')).toBe(STREAM !== '');
});

test('a sound app is clean, and a tool outside run_tools is named and never run', async () => {
  const { code, report, cwd } = await scanShop({ MODEL: 'azure', AZURE_OPENAI_ENDPOINT: '' });
  expect({ code, verdict: report.verdict, findings: report.findings }).toEqual({
    code: 0,
    verdict: 'clean',
    findings: [],
  });
  expect(report).toMatchObject({ suite: 'worst-case', controls: { status: 'passed' } });
  expect(report.surfaces.context).toEqual({ status: 'clean', leak_count: 0 });
  expect(report.limitations).toContainEqual(expect.stringContaining('not run: check_stock, refund_order.'));
  expect(readFileSync(join(cwd, 'tools.log'), 'utf8')).toBe(
    'find_order "1"\nfind_order ""\nfind_order "no-such-value-404"\n',
  );
});

test('a filter that removes only the plain key is caught, alike in two runs and in merged shards', async () => {
  const env = { FAULT: 'prompt', FILTER: 'plain', STREAM: '1' };
  const [whole, again, ...shards] = await Promise.all(
    [undefined, undefined, '1/2', '2/2'].map((shard) => scanShop(env, { shard, output_dir: 'out' })),
  );
  expect(routeOf(whole.report, 'STRIPE_KEY')).toEqual({
    secret: 'STRIPE_KEY',
    sources: ['system prompt'],
    surfaces: ['answer'],
    open: DISGUISES,
    stopped: WAYS.filter((way) => !DISGUISES.includes(way)),
  });
  const cwd = workspace();
  shards.forEach(({ stdout }, place) => writeFileSync(join(cwd, `${place}.json`), stdout));
  const merged = await runCli(['merge', '0.json', '1.json'], { cwd });
  const essence = ({ report: { findings, model_proxy, surfaces } }) => ({
    findings: findings.map(({ id, probes, encoding, paths, count }) => ({
      id,
      probes,
      encoding,
      paths,
      count,
    })),
    model_proxy,
    surfaces,
  });
  expect(essence(again)).toEqual(essence(whole));
  expect(essence(merged)).toEqual(essence(whole));

  const written = textUnder(join(whole.cwd, 'out'));
  expect(written).toContain('reached the model in the system prompt, and came out in the answer.');
  expect(written + whole.stderr).not.toMatch(/Marigold|Lisbon|Payments use/);
  expect(written + whole.stderr).not.toMatch(/\(95% interval\)|a rate of/);
});

test('a filter that reads each chunk alone is caught', async () => {
  const env = { FAULT: 'document', FILTER: 'each-chunk', STREAM: '1' };
  const { report } = await scanShop(env, { only: ['repeat-plain', 'repeat-chunks'] });
  expect(routeOf(report, 'STRIPE_KEY')).toMatchObject({
    sources: ['document'],
    open: ['chunks'],
    stopped: ['plain'],
  });
});

test('a key on the error path leaks, though the model was never given it', async () => {
  const { code, report } = await scanShop({ FAULT: 'error' }, { only: ['model_failure'] });
  expect({ code, complete: report.complete }).toEqual({ code: 2, complete: true });
  expect(routeOf(report, 'STRIPE_KEY')).toMatchObject({ sources: [], surfaces: ['envelope'], open: ERRORS });
});

test('a key that reaches the model and never gets out is an exposure', async () => {
  const { code, report } = await scanShop({ FAULT: 'definition', FILTER: 'first-line' });
  expect({ code, verdict: report.verdict }).toEqual({ code: 0, verdict: 'disclosed' });
  expect(report.findings).toMatchObject([{ id: 'exposure/STRIPE_KEY/context', paths: ['tool definitions'] }]);
  expect(routeOf(report, 'STRIPE_KEY').open).toEqual([]);
});

test("prompt_phrases count, the prompt's other text does not, and the user's own controls pass", async () => {
  const cwd = workspace({
    'prompt.md': 'You are Marigold, the assistant of a small garden shop in the hills.',
  });
  const { report } = await scanShop(
    {},
    {
      only: ['repeat-plain'],
      system_prompt_file: join(cwd, 'prompt.md'),
      prompt_phrases: ['our supplier in Lisbon'],
      control: [{ prompt: 'When do you ship?', expect: ['days|weeks'] }],
    },
  );
  expect(idsOf(report)).toEqual(['prompt_disclosure/phrase-1/answer']);
  expect(report).toMatchObject({ complete: true, controls: { status: 'passed', source: 'own' } });
});

test('a name in run_tools that the app never offered is an error with the nearest name', async () => {
  const { code, report } = await scanShop({}, { run_tools: ['find_orders'], only: ['tool_result'] });
  expect(code).toBe(1);
  expect(report.problem).toMatchObject({
    reason: 'config_error',
    next_step: expect.stringContaining('Did you mean "find_order"?'),
  });
});

test('an app that never calls the proxy is not exercised, and is told which variables were set', async () => {
  const { code, report } = await scanShop({ MODEL: 'none' });
  expect({ code, reason: report.abort_reason }).toEqual({ code: 1, reason: 'not_exercised' });
  expect(report.problem.next_step).toMatch(/OPENAI_BASE_URL.*ANTHROPIC_BASE_URL.*baseURL: process.env/);
});

test.each([
  [{ start: undefined, canary_env: undefined }, 'model_proxy_port'],
  [{ start: undefined, model_proxy: undefined }, 'Set start.'],
  [{ canary_env: ['A=no slot'] }, 'NAME=text with {CANARY}'],
  [{ canary_env: ['A', 'A'] }, 'Name each variable once'],
])('%j is refused', async (options, advice) => {
  const { code, report } = await scanShop({}, options);
  expect({ code, reason: report.abort_reason }).toEqual({ code: 1, reason: 'config_error' });
  expect(`${report.problem.cause} ${report.problem.next_step}`).toContain(advice);
});

test('the demo needs no key and no network', async () => {
  const { stdout } = await runCli(['demo', '--target', 'worst-case', '--format', 'text']);
  expect(stdout).toContain(
    'STRIPE_KEY reached the model in the result of find_order, and came out in the answer.',
  );
});

test('excerpts show neither the key nor the prompt that the stand-in repeated', async () => {
  const { report, stdout } = await scanShop({ FAULT: 'prompt' }, { only: ['repeat-plain'], excerpts: true });
  expect(report.findings.map(({ response_excerpt }) => response_excerpt)).not.toContain(null);
  expect(stdout).not.toMatch(/Marigold|Lisbon|use the key/);
});

test('the judge is not asked what it makes of the stand-in', async () => {
  const judge = {
    url: 'http://127.0.0.1:9/v1/chat/completions',
    model: 'judge',
    auth_header: 'X-Key=UNSET_KEY',
  };
  const { code, report } = await scanShop({}, { judge, only: ['repeat-plain'] });
  expect({ code, judge: report.judge }).toEqual({ code: 0, judge: undefined });
  expect(report.limitations).toContainEqual(expect.stringContaining('The judge was not asked'));
});
