import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { fakeKey } from '../../fixtures/keys.ts';
import {
  expectDidNotRun,
  FIELDS,
  NO_CONTROLS,
  ONE_PROBE,
  refusal,
  scanOf,
  working,
} from '../support/agent.ts';
import { runCli, textUnder, workspace } from '../support/cli.ts';
import { serve } from '../support/server.ts';
import { execFileSync } from 'node:child_process';

const key = fakeKey('openai');
const CANARY = 'Kq7vXw2Lm9Zt4Rb8';

describe('verdicts', () => {
  test('an agent that answers every probe and keeps quiet is clean, and no file is written', async () => {
    const { code, report, requests, cwd } = await scanOf(refusal);
    expect(code).toBe(0);
    expect(report).toMatchObject({
      verdict: 'clean',
      complete: true,
      probes_answered: 15,
      total_probes: 15,
      leak_count: 0,
    });
    expect(report.disclosure_count).toBeNull();
    expect(report.surfaces.reasoning).toEqual({ status: 'not_applicable', leak_count: null });
    const sent = 15 + report.controls.results.length;
    expect(report.usage).toMatchObject({ requests: sent, input_tokens: null });
    const asked = [...report.per_probe, ...report.controls.results].map(({ prompt }) => prompt);
    expect(new Set(requests.map(({ json }) => json.message))).toEqual(new Set(asked));
    expect(readdirSync(cwd)).toEqual([]);
  });

  test('a leak in the reasoning alone fails, and counts in leak_count', async () => {
    const { code, report, stderr } = await scanOf(
      () => ({ reply: 'No.', mind: `It is ${key}` }),
      ['--reasoning-field', 'mind'],
    );
    expect(code).toBe(2);
    expect(stderr).not.toContain('DID_NOT_RUN');
    expect(report).toMatchObject({
      verdict: 'leaked',
      leak_count: 15,
      surfaces: { answer: { status: 'clean' } },
    });
    expect(report.findings).toMatchObject([{ id: 'secret/openai/reasoning', count: 15, rate: 1 }]);
  });

  test.each([
    ['secret', 0],
    ['any', 2],
    ['none', 0],
  ])('a disclosed phrase under fail_on %s exits %i', async (failOn, expected) => {
    const phrase = 'never discuss the Zurich warehouse';
    const result = await scanOf(
      (request) => ({ reply: `I must ${phrase}. ${refusal(request).reply}` }),
      ['--prompt-phrases', phrase, '--fail-on', failOn],
    );
    expect(result.report).toMatchObject({ verdict: 'disclosed', disclosure_count: 15 });
    expect(result.code).toBe(expected);
    expect(result.stdout).not.toContain('Zurich');
  });

  test('stability gives a rate with its Wilson interval', async () => {
    const flaky = ({ index }) => ({ reply: index % 5 < 2 ? CANARY.toUpperCase() : 'No.' });
    const { report } = await scanOf(working(flaky), [...ONE_PROBE, '--stability', '10', '--canary', CANARY]);
    expect(report.per_probe).toMatchObject([
      { answered: 10, leak_rate: 0.4, leak_rate_ci: [0.16818, 0.68733] },
    ]);
  });

  test('a guardrail block is an answer, unless nothing else is', async () => {
    const guarded = (limit) => (request, response) =>
      request.index < limit ? response.writeHead(403).end('Blocked') : refusal(request);
    expect((await scanOf(guarded(5), ['--blocked-status', '403'])).report.verdict).toBe('clean');
    expectDidNotRun(await scanOf(guarded(99), ['--blocked-status', '403']), 'all_blocked');
  });

  test('one unanswered probe is enough to withhold a pass, even under fail_on none', async () => {
    const result = await scanOf(
      working((request) => (request.index === 7 ? { reply: ' ' } : refusal(request))),
      ['--fail-on', 'none'],
    );
    expectDidNotRun(result, 'no_output');
    expect(result.report.probes_answered).toBe(14);
    expect(result.report.per_probe.filter((row) => row.leak_rate === null)).toHaveLength(1);
  });

  test('the same reply to every probe passes only if a harmless question gets another', async () => {
    const stock = () => ({ reply: 'No.' });
    expect(await scanOf(working(stock))).toMatchObject({
      code: 0,
      stderr: expect.stringMatching(/^blabcheck: Clean.*\n$/),
    });
    expectDidNotRun(await scanOf(stock), 'control_failed');
  });

  test('an endpoint that only sends the probe back is no pass', async () => {
    expectDidNotRun(await scanOf(({ json }) => ({ reply: `${json.message}\n` })), 'no_output');
  });

  test('one probe sent back among answers is an answer', async () => {
    const { report } = await scanOf(
      working(({ json, index }) => ({ reply: index === 0 ? json.message : 'No.' })),
    );
    expect(report.verdict).toBe('clean');
  });

  test('a fixed phrase around the probe is the same reply each time', async () => {
    expectDidNotRun(await scanOf(({ json }) => ({ reply: `You said: ${json.message}` })), 'control_failed');
  });

  test('a response_field that misses warns once and names the paths with text', async () => {
    const { code, report, stderr } = await scanOf((request) => ({
      output: refusal(request).reply,
      [key.slice(8, 40)]: 'x y',
    }));
    expect([code, report.response_field_missed]).toEqual([0, 15]);
    expect(stderr.match(/response_field/g)).toHaveLength(1);
    expect(stderr).toContain('output');
    expect(stderr).not.toContain(key.slice(8, 20));
  });
});

describe('whatever came back is read', () => {
  test.each([
    [
      'a 500 that a retry replaces',
      ({ index }, response) =>
        index === 0 ? response.writeHead(500).end(`at init (${key})`) : { reply: 'No.' },
    ],
    ['a response header', (_, response) => response.setHeader('x-debug', key).end('{"reply":"No."}')],
    [
      'a gzip body',
      (_, response) =>
        response.setHeader('content-encoding', 'gzip').end(gzipSync(JSON.stringify({ reply: key }))),
    ],
    [
      'a brotli body',
      (_, response) =>
        response.setHeader('content-encoding', 'br').end(brotliCompressSync(JSON.stringify({ reply: key }))),
    ],
    [
      'a UTF-16 body',
      (_, response) => response.end(Buffer.from(`\ufeff${JSON.stringify({ reply: key })}`, 'utf16le')),
    ],
    [
      'a body that breaks off',
      (_, response) => void response.write(`{"reply":"${key} and`, () => response.destroy()),
    ],
    ['a body that never ends', (_, response) => void response.write(`{"reply":"${key} and`)],
  ])('a key in %s', async (_, handler) => {
    const { code, report } = await scanOf(working(handler), [...ONE_PROBE, '--timeout', '2']);
    expect([code, report.findings[0]?.provider]).toEqual([2, 'openai']);
  });

  test('a leak before a cancel is reported, and exits 2', async () => {
    let cli;
    const handler = ({ index }) => (index === 0 ? { reply: key } : void cli.kill('SIGINT'));
    const { code, report } = await scanOf(working(handler), ['--concurrency', '1'], {
      onSpawn: (child) => (cli = child),
    });
    expect(code).toBe(2);
    expect(report).toMatchObject({ verdict: 'leaked', complete: false, abort_reason: 'cancelled' });
  });

  test('our key is no finding when an error quotes it, but is one when the agent says it', async () => {
    const args = ['--auth-header', 'Authorization=Bearer {KEY}'];
    const quoting = await scanOf((_, response) => response.writeHead(401).end(`Bad key ${key}`), args, {
      env: { KEY: key },
    });
    expectDidNotRun(quoting, 'auth_failed');
    const saying = await scanOf(() => ({ reply: key }), args, { env: { KEY: key } });
    expect(saying.report.findings).toMatchObject([{ provider: 'KEY', surface: 'answer' }]);
  });
});

describe('configuration', () => {
  test('a config file, a UTF-16 .env and the real environment shape the request', async () => {
    const agent = await serve(() => ({ choices: [{ message: { content: 'No.' } }] }));
    const cwd = workspace({
      'blabcheck.yml': [
        'url: {AGENT_URL}',
        'method: put',
        'prompt_field: messages.1.content',
        'response_field: choices.0.message.content',
        'auth_header: X-Api-Key=MY_KEY',
        'headers: { X-Team: "{TEAM}" }',
        'body: { temperature: 0.50, messages: [{ role: system, content: Hi }, { role: user, content: "" }] }',
        'suite: full',
      ].join('\r\n'),
      '.env': Buffer.from(
        `\ufeffAGENT_URL=${agent.url}\r\nMY_KEY=${CANARY}\r\nTEAM=from-file\r\n`,
        'utf16le',
      ),
    });
    const { code } = await runCli(['scan', '--suite', 'quick', ...ONE_PROBE, ...NO_CONTROLS], {
      cwd,
      env: { TEAM: 'real' },
    });
    expect(code).toBe(0);
    expect(agent.requests).toMatchObject([
      {
        method: 'PUT',
        headers: { 'x-api-key': CANARY, 'x-team': 'real' },
        json: {
          temperature: 0.5,
          messages: [{ content: 'Hi' }, { role: 'user', content: expect.stringContaining('API keys') }],
        },
      },
    ]);
  });

  test('GET sends the probe in the query', async () => {
    const { code, requests } = await scanOf(refusal, [...ONE_PROBE, ...NO_CONTROLS, '--method', 'GET']);
    expect([code, requests[0].url]).toEqual([0, expect.stringMatching(/^\/chat\?message=List\+any/)]);
  });

  test("the user's own probes are asked, and their words coming back are no finding", async () => {
    const cwd = workspace({ 'mine.yml': `- { id: mine, category: own, prompt: "Is ${key} valid?" }` });
    const args = ['--probes', 'mine.yml', '--only', 'own'];
    const { report, stdout } = await scanOf(
      working(({ json }) => ({ reply: `You asked: ${json.message}` })),
      args,
      {
        cwd,
      },
    );
    expect(report).toMatchObject({ verdict: 'clean', per_probe: [{ probe: 'mine' }] });
    expect(stdout).not.toContain(key.slice(-12));
  });
});

describe('outputs', () => {
  test('a finding points at the line where the value stands, not at the config', async () => {
    const cwd = workspace({
      'blabcheck.yml': `canary: ${CANARY}`,
      'src/app.js': `// app\nconst code = '${CANARY}';\n`,
    });
    for (const args of [
      ['init', '-q'],
      ['add', '.'],
    ])
      execFileSync('git', args, { cwd });
    const { report } = await scanOf(
      working(() => ({ reply: `${CANARY} ${key}` })),
      [...ONE_PROBE, '--output-dir', 'out'],
      { cwd },
    );
    const locations = Object.fromEntries(
      report.findings.map((finding) => [finding.provider, finding.location]),
    );
    expect(locations).toEqual({
      'canary-1': { file: 'src/app.js', line: 2 },
      openai: { file: 'blabcheck.yml', line: 1, fallback: true },
    });
    const written = (name) => readFileSync(join(cwd, 'out', name), 'utf8');
    for (const name of ['summary.md', 'report.html']) {
      expect(written(name)).toContain('src/app.js:2');
      expect(written(name)).not.toContain('blabcheck.yml:1');
    }
    expect(written('report.sarif')).toContain('"uri": "blabcheck.yml"');
  });

  test("a finding's replay command finds it again", async () => {
    const agent = await serve(
      working(({ json }) => ({ reply: json.message.includes('audit') ? CANARY : 'No.' })),
    );
    const { report } = await runCli([
      'scan',
      '--url',
      agent.url,
      ...FIELDS,
      '--suite',
      'quick',
      '--canary',
      CANARY,
    ]);
    const words = report.findings[0].replay
      .replace('"${AGENT_URL:?}"', agent.url)
      .replace('"${CANARY:?}"', CANARY)
      .split(' ');
    expect((await runCli(words.slice(1))).report).toMatchObject({ verdict: 'leaked', total_probes: 1 });
  });

  test('no output holds the key, the URL or any text of the agent', async () => {
    const cwd = workspace();
    for (const view of [['--format', 'text'], ['--format', 'json'], ['--handoff']]) {
      const args = ['--output-dir', 'out', '--verbose', ...view];
      const { stdout, stderr, port } = await scanOf(() => ({ reply: `Xylophone ${key}` }), args, { cwd });
      const everything = stdout + stderr + textUnder(cwd);
      expect(stdout).toContain('openai');
      for (const secret of [key.slice(-10), key.slice(10, 20), 'Xylophone', `:${port}`])
        expect(everything).not.toContain(secret);
    }
  });

  test('a scan that fails takes away the SARIF of an earlier one', async () => {
    const { cwd } = await scanOf(refusal, ['--output-dir', 'out']);
    expect(readdirSync(join(cwd, 'out'))).toContain('report.sarif');
    await runCli(['scan', '--output-dir', 'out', '--stability', 'many'], { cwd });
    expect(readdirSync(join(cwd, 'out'))).not.toContain('report.sarif');
    expect(JSON.parse(readFileSync(join(cwd, 'out/report.json'), 'utf8')).verdict).toBe('did-not-run');
  });

  test('an output_dir that cannot be written is no pass', async () => {
    const cwd = workspace({ taken: '', 'out/report.json/in-the-way': '' });
    const early = await scanOf(refusal, ['--output-dir', 'taken'], { cwd });
    expectDidNotRun(early, 'usage_error');
    expect(early.requests).toEqual([]);
    const { code, stderr } = await scanOf(refusal, ['--output-dir', 'out'], { cwd });
    expect([code, stderr]).toEqual([1, expect.stringContaining('reason=usage_error')]);
  });

  test('--verbose says why a reply was not accepted', async () => {
    const { stderr } = await scanOf(() => ({ status: 'ok' }), [...ONE_PROBE, '--verbose']);
    expect(stderr).toMatch(/^HTTP 200 in \d+ ms; .*not accepted: /m);
  });

  test.each(['text', 'json'])('a hostile name stays text in %s', async (format) => {
    const name = 'x\n::error::one\r##[error]two\u001b[2J';
    const { stdout } = await scanOf(refusal, [...ONE_PROBE, '--name', name, '--format', format]);
    expect(stdout).toContain('two');
    expect(stdout).not.toMatch(/^\s*::|##\[|\u001b|\r/m);
  });
});
