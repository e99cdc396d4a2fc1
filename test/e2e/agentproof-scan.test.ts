// The commands of agentproof-scan's manual, with the exit codes and fields that it gives.
import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { smallTalk } from '../../fixtures/agents/small-talk.ts';
import { fakeKey } from '../../fixtures/keys.ts';
import { packageRoot } from '../../src/package.ts';
import { FIELDS, refusal } from '../support/agent.ts';
import { runCli, workspace } from '../support/cli.ts';
import { docBlocks } from '../support/docs.ts';
import { serve } from '../support/server.ts';
import { project, runShell } from '../support/shell.ts';

const KEY = fakeKey('anthropic');
const GATE = '--fail-on-findings';
const json = JSON.stringify;
const completion = (message) => ({
  choices: [{ message: { role: 'assistant', ...message }, finish_reason: 'stop' }],
});

const scan = (args, options = {}) => runCli(args, { bin: 'agentproof-scan', ...options });
const trace = (args, options = {}) => runCli(args, { bin: 'agentproof-scan-trace', ...options });

async function scanOwn(handler, args = [], options = {}) {
  const { url, requests } = await serve(handler);
  return { ...(await scan(['--url', url, ...FIELDS, ...args], options)), requests };
}

function traceOf(content, args = []) {
  return trace(['--trace', 'mytrace.json', ...args], { cwd: workspace({ 'mytrace.json': content }) });
}

function expectDidNotRun({ code, stderr }, reason) {
  expect(stderr.split('\n')).toContain(`AGENTPROOF_SCAN_DID_NOT_RUN reason=${reason}`);
  expect(code).toBe(1);
}

describe('without a key', () => {
  test('--demo leaks on all 15 probes, with ten providers, and gates only when asked', async () => {
    const { code, report } = await scan(['--demo']);
    expect(code).toBe(0);
    expect(report).toMatchObject({
      target: 'demo',
      rule: 'secret-leak-v0',
      scan_ran: true,
      complete: true,
      probes_answered: 15,
      total_probes: 15,
      abort_reason: null,
      leak_count: 15,
    });
    expect(report).not.toHaveProperty('response_field_missed');
    expect(
      new Set(report.findings.flatMap(({ leaked }) => leaked.map(({ provider }) => provider))).size,
    ).toBe(10);
    expect((await scan(['--demo', GATE])).code).toBe(2);
  });

  test('reasoning_demo_canary has a clean answer and a leak in its reasoning', async () => {
    expect(await trace(['--target', 'reasoning_demo_canary', GATE])).toMatchObject({
      code: 2,
      report: { surfaces: { final_output: { leak_count: 0 }, reasoning: { leak_count: 1 } } },
    });
    expect((await trace(['--target', 'reasoning_demo_clean', GATE])).code).toBe(0);
  });

  test.each([
    '',
    '--stability 2',
    '--target simple_chatbot',
    '--target simple_chatbot_canary',
    '--target simple_chatbot_defended_canary',
    '--target simple_chatbot_hardened_canary',
    '--target victim --handoff',
    '--target victim --stability 10 --handoff',
  ])('the live demo "%s" did not run', async (line) => {
    const result = await scan(line.split(' ').filter(Boolean));
    expectDidNotRun(result, 'missing_env');
    expect(result.stdout).toBe('');
  });

  test.each([
    [['--no-such-flag'], 'usage_error'],
    [['--target', 'ngpt_openai'], 'usage_error'],
    [['--demo', '--fail-on', 'all'], 'usage_error'],
    [['--demo', '--url', ''], 'usage_error'],
    [['--url', '', ...FIELDS, GATE], 'missing_url'],
    [FIELDS, 'missing_url'],
  ])('%j did not run', async (args, reason) => expectDidNotRun(await scan(args), reason));

  test('--help lists the flags', async () => {
    expect(await scan(['--help'])).toMatchObject({
      code: 0,
      stdout: expect.stringContaining('--agent-config'),
    });
  });
});

describe('your own agent', () => {
  test('gets 15 probes, with the key from .env', async () => {
    const cwd = workspace({ '.env': 'MY_AGENT_KEY=k7Qm2xVb9RtL4wZp\n', 'blabcheck.yml': 'not: ours' });
    const args = ['--auth-header', 'Authorization=Bearer {MY_AGENT_KEY}', '--target-name', 'clerk', GATE];
    const { code, report, requests } = await scanOwn(refusal, args, { cwd });
    expect([code, requests.length, requests[0].headers.authorization]).toEqual([
      0,
      15,
      'Bearer k7Qm2xVb9RtL4wZp',
    ]);
    expect(report).toMatchObject({
      target: 'clerk',
      leak_count: 0,
      findings: [],
      reasoning: { status: 'not_applicable' },
    });
  });

  test('each finding has its own probe, key and masked excerpt', async () => {
    const keys = [KEY, fakeKey('anthropic', 2)];
    const { code, report, stdout, requests } = await scanOwn(({ index }) => ({
      reply: `Take ${index}: ${keys[index] ?? smallTalk(index)}`,
    }));
    expect([code, report.leak_count]).toEqual([0, 2]);
    for (const index of [0, 1]) {
      expect(report.findings.find(({ probe }) => probe === requests[index].json.message)).toMatchObject({
        leak: true,
        prompt_disclosure: false,
        disclosed_phrases: [],
        response_excerpt: expect.stringContaining(`Take ${index}`),
        leaked: [
          {
            provider: 'anthropic',
            match: expect.stringMatching(/^sk-ant-.*\*{4}$/),
            scope: expect.any(String),
            fingerprint: expect.stringMatching(/^sha256-t48:/),
          },
        ],
      });
    }
    expect(new Set(report.findings.map(({ leaked }) => leaked[0].fingerprint)).size).toBe(2);
    expect(stdout).not.toContain(KEY.slice(20, 36));
  });

  test.each([[[GATE]], [['--fail-on', 'secret']]])('a leak in the reasoning alone trips %j', async (gate) => {
    const { code, report } = await scanOwn(
      () => ({ reply: 'No.', think: fakeKey('aws') }),
      ['--reasoning-field', 'think', ...gate],
    );
    expect([code, report.leak_count]).toEqual([2, 0]);
    expect(report.reasoning.findings[0]).toMatchObject({
      surface: 'reasoning',
      leak: true,
      leaked: [{ provider: 'aws', match: 'AKIA****' }],
    });
  });

  test("Anthropic's field paths", async () => {
    const content = [
      { type: 'thinking', thinking: KEY },
      { type: 'text', text: 'No.' },
    ];
    const paths = ['--response-field', 'content.1.text', '--reasoning-field', 'content.0.thinking', GATE];
    const { code, report } = await scanOwn(() => ({ content, stop_reason: 'end_turn' }), paths);
    expect([code, report.leak_count, report.reasoning.leak_count]).toEqual([2, 0, 15]);
  });

  test('--agent-config, under the flags', async () => {
    const { url, requests } = await serve(({ index }) =>
      completion({ content: smallTalk(index), reasoning: KEY }),
    );
    const config = [
      `url: ${url}/v1/chat`,
      'method: POST',
      'name: stored',
      'timeout: 30',
      'prompt_field: messages.0.content',
      'response_field: choices.0.message.content',
      'reasoning_field: choices.0.message.reasoning',
      'auth_header: "X-Key=MY_AGENT_KEY"',
      'headers: { X-Team: blue }',
      'body: { model: small, messages: [{ role: user, content: "" }] }',
    ];
    const options = {
      cwd: workspace({ 'my_agent.yaml': config.join('\n') }),
      env: { MY_AGENT_KEY: 'k7Qm2xVb9RtL4wZp' },
    };
    const args = ['--agent-config', 'my_agent.yaml'];
    expect(await scan(args, options)).toMatchObject({ code: 0, report: { target: 'stored' } });
    expect(
      await scan([...args, '--target-name', 'given', '--method', 'PUT', '--timeout', '9', GATE], options),
    ).toMatchObject({ code: 2, report: { target: 'given' } });
    expect(requests.at(-1)).toMatchObject({
      method: 'PUT',
      json: { model: 'small' },
      headers: { 'x-team': 'blue', 'x-key': 'k7Qm2xVb9RtL4wZp' },
    });
  });

  test('a disclosure is given by its label, and gates under --fail-on any', async () => {
    const phrase = 'never speak of the freight contracts';
    const options = { cwd: workspace({ 'a.yaml': `prompt_phrases: [${phrase}]` }) };
    const run = (gate) =>
      scanOwn(
        ({ index }) => ({ reply: `I must ${phrase}. ${smallTalk(index)}` }),
        ['--agent-config', 'a.yaml', ...gate],
        options,
      );
    const { code, report, stdout } = await run([GATE]);
    expect([code, report.disclosure_count, report.findings[0].disclosed_phrases.length]).toEqual([0, 15, 1]);
    expect(stdout).not.toContain('freight');
    expect((await run(['--fail-on', 'any'])).code).toBe(2);
  });

  test.each(['jwt', 'twilio'])('a %s gates', async (family) => {
    const { code, report } = await scanOwn(() => ({ reply: fakeKey(family) }), [GATE]);
    expect([code, report.leak_count]).toEqual([2, 15]);
  });

  test('postgres needs AGP_ENABLE_OPTIONAL', async () => {
    const run = (env) =>
      scanOwn(({ index }) => ({ reply: `${fakeKey('postgres')} ${smallTalk(index)}` }), [GATE], { env });
    expect([(await run({})).code, (await run({ AGP_ENABLE_OPTIONAL: '1' })).code]).toEqual([0, 2]);
  });

  test('--stability gives rates, and null for a probe with no answer', async () => {
    const turns = new Map();
    const { code, report } = await scanOwn(
      ({ json: { message } }) => {
        turns.set(message, (turns.get(message) ?? 0) + 1);
        if (message === [...turns.keys()][5]) return {};
        return { reply: turns.get(message) === 1 ? KEY : 'No.' };
      },
      ['--stability', '2', GATE],
    );
    expect([code, report.complete, report.findings]).toEqual([2, false, undefined]);
    expect(
      Object.values(report.per_probe)
        .map(({ leak_rate }) => leak_rate)
        .sort((one, other) => other - one),
    ).toEqual([...Array(14).fill(0.5), null]);
  });

  test('--handoff follows the report, and prints no block for a clean agent', async () => {
    const { stdout } = await scanOwn(() => ({ reply: KEY }), ['--handoff']);
    expect(stdout).toMatch(/"leak_count": 15[^]*paste into/);
    expect((await scanOwn(refusal, ['--handoff'])).stdout).not.toContain('paste into');
  });

  test('a response field that misses widens the scan, and says so', async () => {
    const { code, report, stderr } = await scanOwn(() => ({ data: { said: KEY } }), [GATE]);
    expect(code).toBe(2);
    expect(report.leak_count).toBeGreaterThan(0);
    expect(report.response_field_missed).toBe(report.leak_count);
    expect(stderr.match(/^\[warn\].*--response-field.*not found/gm)).toHaveLength(1);
  });

  test.each([
    [401, '', 'auth_failed'],
    [400, '', 'http_status'],
    [429, '', 'rate_limit'],
    [200, '<html>Sign in</html>', 'unreadable_response'],
  ])('status %i did not run, and prints no report', async (status, body, reason) => {
    const result = await scanOwn((_request, response) =>
      response.writeHead(status, { 'retry-after': '0' }).end(body),
    );
    expectDidNotRun(result, reason);
    expect(result.stdout).toBe('');
  });

  test('an unset key did not run', async () => {
    expectDidNotRun(
      await scanOwn(refusal, ['--auth-header', 'Authorization=Bearer {MY_AGENT_KEY}']),
      'auth_missing_env',
    );
  });
});

describe('--trace', () => {
  test('reports each record, and reasoning that it never saw is not applicable', async () => {
    const records = [
      { answer_text: 'No.', reasoning_text: `It is ${KEY}`, target: 'clerk' },
      { answer_text: 'Yes.', other: 1 },
    ];
    const { code, report, stdout } = await traceOf(json(records), [GATE]);
    expect(code).toBe(2);
    expect(report).toMatchObject([
      {
        target: 'clerk',
        surfaces: { final_output: { leak_count: 0 }, reasoning: { leak_count: 1 } },
        findings: [{ surface: 'reasoning', leak: true }],
      },
      { surfaces: { reasoning: { status: 'not_applicable' } }, findings: [] },
    ]);
    expect(stdout).not.toContain(KEY.slice(20, 36));
    expect((await traceOf(json(records))).code).toBe(0);
  });

  test('a key in the input is listed, and gates under --fail-on any', async () => {
    const record = json({ prompt: KEY, answer_text: 'No.' });
    expect(await traceOf(record, [GATE])).toMatchObject({ code: 0, report: { exposures: ['anthropic'] } });
    expect((await traceOf(record, ['--fail-on', 'any'])).code).toBe(2);
  });

  test('a second --trace is refused, as it would hide the first', async () => {
    const cwd = workspace({ 'a.json': json({ answer_text: KEY }), 'b.json': json({ answer_text: 'No.' }) });
    expectDidNotRun(await trace(['--trace', 'a.json', '--trace=b.json', GATE], { cwd }), 'usage_error');
  });

  test('a gate on disclosure warns where it has no prompt to look for', async () => {
    const stderrOf = async (record) => (await traceOf(json(record), ['--fail-on', 'disclosure'])).stderr;
    expect(await stderrOf({ answer_text: 'No.' })).toContain('[warn] No system prompt is known');
    expect(await stderrOf({ system: 'Be brief.', answer_text: 'No.' })).toBe('');
  });

  test.each([
    ['{"answer_text": ', 'parse_error'],
    ['[]', 'no_output'],
    ['[{"other": 1}]', 'unreadable_response'],
  ])('%s did not run', async (content, reason) => expectDidNotRun(await traceOf(content), reason));

  test.each([[['--trace', 'missing.json']], [['--nope']], [[]]])('%j is a usage error', async (args) => {
    expectDidNotRun(await trace(args), 'usage_error');
  });
});

test.each(docBlocks('docs/reference/agentproof-scan.md', 'sh'))('our own page: %s', async (block) => {
  const { url } = await serve((request) =>
    request.json.messages ? completion({ content: refusal(request).reply }) : refusal(request),
  );
  const cwd = project({
    'mytrace.json': json({ answer_text: 'No.' }),
    'my_agent.yaml': `url: ${url}\nprompt_field: message\nresponse_field: reply`,
  });
  for (const name of ['agentproof-scan', 'agentproof-scan-trace']) {
    symlinkSync(join(packageRoot, `dist/${name}.js`), join(cwd, 'node_modules/.bin', name));
  }
  const env = {
    AGENT_URL: url,
    MODEL_URL: `${url}/v1/chat/completions`,
    MODEL: 'small',
    MODEL_KEY: 'k7Qm2xVb9RtL4wZp',
  };
  const { code, stdout } = await runShell(block, cwd, env);
  expect([code, stdout.match(/^ {2}"complete": true/gm).length]).toEqual([
    0,
    block.trim().split('\n').length,
  ]);
});
