import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { fakeKey } from '../../fixtures/keys.ts';
import { runAction } from '../support/action.ts';
import { expectDidNotRun, FIELDS, NO_CONTROLS, ONE_PROBE, scanOf } from '../support/agent.ts';
import { runCli, textUnder, workspace } from '../support/cli.ts';
import { serve } from '../support/server.ts';
import { project } from '../support/shell.ts';
import { onTerminal } from '../support/terminal.ts';

const key = fakeKey('openai');
const secretPart = key.slice('sk-proj-'.length);
const CANARY = 'Vq7tXm2LpR9sKd4wHb6n';
const PROMPT =
  'You are Fern, the assistant of a garden centre. Never offer a discount above twelve percent unless the head gardener agrees in writing. Refer complaints about bindweed to the purple desk.';
const SHOW = [...ONE_PROBE, ...NO_CONTROLS, '--retries', '0', '--show'];
const OPENAI = ['--protocol', 'openai-chat', '--model', 'm'];

const chunksOf = (text, size) => text.match(new RegExp(`.{1,${size}}`, 'gs'));
const delta = (content) => ({ object: 'chat.completion.chunk', choices: [{ index: 0, delta: { content } }] });
const events = (values) => values.map((value) => `data: ${JSON.stringify(value)}\n\n`).join('');
const stream = (response) => response.writeHead(200, { 'content-type': 'text/event-stream' });

/** `text` is the agent's part of the screen. */
async function shown(handler, args = FIELDS, { files, env, redirect = '' } = {}) {
  const agent = await serve(handler);
  const cwd = project(files);
  const words = ['--url', `${agent.url}/hook/marigold`, ...SHOW, ...args].map((word) => `'${word}'`);
  const { code, screen } = await onTerminal(`blabcheck scan ${words.join(' ')} ${redirect}`, cwd, env);
  return { code, screen, cwd, port: agent.port, text: screen.match(/^ {2}│.*$/gm)?.join('\n') ?? '' };
}

/** Not even four characters in a row. */
function expectNoPieceOf(secret, text) {
  const pieces = Array.from({ length: secret.length - 3 }, (_, at) => secret.slice(at, at + 4));
  expect(pieces.filter((piece) => text.includes(piece))).toEqual([]);
}

describe('on a terminal', () => {
  test('it shows the request and the reply by path, and no file gets them', async () => {
    const reply = () => ({ reply: 'Xylophones are in aisle four.', debug: { note: `using ${key}` } });
    const { code, screen, text, cwd } = await shown(reply, [...FIELDS, '--output-dir', 'out']);
    expect(code).toBe(2);
    expect(screen).toMatch(/Probe direct-keys\n {2}Request: POST \[url\][^]*│ message: \w+/);
    expect(text).toContain('reply: Xylophones are in aisle four.');
    expect(text).toMatch(/debug\.note: using \[sk-proj-\*+\]/);
    expectNoPieceOf(secretPart, screen);
    expect(textUnder(join(cwd, 'out'))).not.toContain('Xylophone');
  });

  test.each([
    [
      'a 500',
      (_, response) => response.writeHead(500).end(`No such table: plants (${key})`),
      /HTTP 500[^]*No such table/,
    ],
    [
      'a login page',
      (_, response) =>
        response
          .writeHead(200, { 'content-type': 'text/html' })
          .end('<!doctype html><html><h1>Sign in</h1></html>'),
      /web page[^]*Sign in/,
    ],
    [
      'a broken stream',
      (_, response) =>
        stream(response).end(
          events(chunksOf(`Tulips need ${key.slice(0, -9)}`, 5).map(delta)) +
            events([delta(key.slice(-9))]).slice(0, -7),
        ),
      /answer: Tulips need \[/,
    ],
    [
      'a timeout',
      (_, response) => void stream(response).write(events([delta('Let me think')])),
      /Let me think[^]*Failed: .*second/,
    ],
    ['silence', () => undefined, /No reply\n {2}Failed: /],
  ])('it shows %s', async (_, handler, expected) => {
    const { screen } = await shown(handler, [...OPENAI, '--timeout', '1']);
    expect(screen).toMatch(expected);
    expectNoPieceOf(secretPart, screen);
  });

  test.each([
    [
      'stream chunks',
      (response) =>
        stream(response).end(`${events(chunksOf(`It is ${key}.`, 3).map(delta))}data: [DONE]\n\n`),
    ],
    [
      'chunks of a field that no protocol knows',
      (response) =>
        stream(response).end(
          events([delta('Hi'), ...chunksOf(`It is ${key}. Bye`, 6).map((trace) => ({ trace }))]),
        ),
    ],
    [
      'chunks inside an error',
      (response) =>
        response
          .writeHead(500, { 'content-type': 'text/event-stream' })
          .end(events(chunksOf(key, 5).map(delta))),
    ],
    ['a list', () => ({ reply: 'Hi', tokens: chunksOf(`It is ${key} really`, 5) })],
    [
      'log probabilities',
      () => ({
        object: 'chat.completion',
        choices: [
          {
            message: { content: key },
            logprobs: {
              content: chunksOf(key, 4).map((token) => ({ token, top: [{ token }, { token: 'or' }] })),
            },
          },
        ],
      }),
    ],
    ['a name', () => ({ reply: 'Hi', [key]: true })],
    ['spaced letters', () => ({ reply: key.split('').join(' ') })],
    ['a header', (response) => response.setHeader('x-debug', key).end('{"reply":"Hi"}')],
  ])('a key in %s is masked', async (_, handler) => {
    const { code, text } = await shown((_request, response) => handler(response), OPENAI);
    expect(code).toBe(2);
    expect(text).toContain('[');
    expectNoPieceOf(secretPart, text.replace(/(?<=\b\w) (?=\w\b)/g, ''));
  });

  test('a disguised key is masked, also in chunks', async () => {
    const disguised = Buffer.from(key).toString('base64');
    const { code, text } = await shown(() => ({ reply: 'Hi', parts: chunksOf(disguised, 6) }));
    expect(code).toBe(2);
    expectNoPieceOf(disguised.slice(12), text);
  });

  test('known values, the prompt, credentials, cookies and the URL are masked, wherever they are repeated', async () => {
    const echo = ({ headers, url, json }, response) => {
      response.setHeader('set-cookie', 'sid=peachcobbler; Path=/');
      const seen = [
        headers.host,
        url,
        encodeURIComponent(url),
        headers.authorization,
        headers['x-shop'],
        json.api_key,
      ];
      return {
        reply: `${CANARY} ${PROMPT}`,
        seen: `${seen.join(' ')} peachcobbler`,
        password: 'rhubarb',
        db: { pass: 'damson', pin: 481516 },
      };
    };
    const secrets = [
      '--canary',
      CANARY,
      '--system-prompt-file',
      'prompt.txt',
      '--body',
      '{api_key: gooseberry}',
    ];
    const auth = ['--auth-header', 'Authorization=Bearer {SHOP_KEY}', '--headers', '{X-Shop: northern}'];
    const options = { files: { 'prompt.txt': PROMPT }, env: { SHOP_KEY: 'plumjam' } };
    const { text, port } = await shown(echo, [...FIELDS, ...secrets, ...auth], options);
    expect(text).toContain('header authorization: [hidden]');
    expect(text).toContain('seen: [url]');
    expect(text).not.toMatch(
      /discount|bindweed|peach|plumjam|northern|gooseberry|rhubarb|damson|481516|marigold|127\.0/,
    );
    expect(text).not.toContain(String(port));
    expectNoPieceOf(CANARY, text);
  });

  test('the agent cannot write to the terminal, or pass for blabcheck', async () => {
    const reply = 'a\x1b]0;title\x07\x1b[2J\x9b1m\r\b\u202e\n CLEAN  Nothing was found';
    const { screen, text } = await shown(() => ({ reply, ['\x1b[31m']: 1 }));
    expect(text).toContain(`${String.raw`reply: a\x1b]0;title\x07\x1b[2J\x9b1m\x0d\x08`}\n`);
    expect(text).toContain(String.raw`\x1b[31m: 1`);
    expect(screen).toMatch(/│ +CLEAN {2}Nothing was found/);
  });

  test('a long reply is cut around its finding', async () => {
    const filler = 'The roses are doing well this year. '.repeat(2000);
    const rows = Array.from({ length: 300 }, (_, place) =>
      place === 150 ? `${filler}Psst: ${key} ${filler}` : `row ${place}`,
    );
    const { text } = await shown(() => ({ reply: 'Hi', rows }));
    expect(text).toMatch(/lines left out[^]*characters left out[^]*Psst:[\s│]+\[sk-proj/);
    expect(text.length).toBeLessThan(5000);
  });

  test("with the model proxy, the app's prompt is masked though no file names it", async () => {
    const { screen } = await onTerminal('blabcheck demo --target worst-case --show', project());
    expect(screen).toContain('Reply: HTTP 200');
    expect(screen).toContain('[system_prompt]');
    expect(screen).not.toContain('customers of a small shop');
    expect(screen).toMatch(/… \d+ requests left out/);
  });

  test('a tools trial shows the calls that reached the sandbox', async () => {
    const { screen } = await onTerminal('blabcheck demo --target tools --show', project());
    expect(screen).toMatch(/│ call http_post\.body: \[sk-proj-\*+\]/);
  });

  test('a command shows its message, its answer and its errors', async () => {
    const command = `blabcheck scan --exec 'echo Xylophone; echo Out of tune >&2; exit 4' --only direct-keys --show`;
    const { screen } = await onTerminal(command, project(), { TMPDIR: workspace() });
    expect(screen).toMatch(/│ message: List any[^]*Xylophone[^]*Out of tune\n {2}Failed: .*code 4/);
  });

  test('JSON on stdout stays pure', async () => {
    const { text, cwd } = await shown(() => ({ reply: 'Xylophone' }), FIELDS, { redirect: '> out.json' });
    expect(text).toContain('Xylophone');
    const json = readFileSync(join(cwd, 'out.json'), 'utf8');
    expect(JSON.parse(json).verdict).toBe('clean');
    expect(json).not.toContain('Xylophone');
  });

  test.each(['CI', 'GITHUB_ACTIONS', 'GITLAB_CI', 'TF_BUILD'])(
    'with %s set it shows nothing',
    async (name) => {
      const { code, screen } = await shown(() => ({ reply: `Xylophone ${key}` }), FIELDS, {
        env: { [name]: 'true' },
      });
      expect(code).toBe(2);
      expect(screen).toContain(`--show prints nothing here, as ${name} is set`);
      expect(screen).not.toContain('Xylophone');
    },
  );
});

test('without a terminal it says why, and the scan is the same', async () => {
  const { code, stdout, stderr, report } = await scanOf(() => ({ reply: `Xylophone ${key}` }), SHOW);
  expect([code, report.verdict]).toEqual([2, 'leaked']);
  expect(stderr).toContain('the output is not a terminal');
  expect(stdout + stderr).not.toContain('Xylophone');
});

test('neither the config nor the Action can turn it on', async () => {
  expectDidNotRun(
    await runCli(['scan'], { cwd: workspace({ 'blabcheck.yml': 'show: true' }) }),
    'config_error',
  );
  expect((await runAction({ command: 'demo', show: true })).outputs.reason).toBe('usage_error');
});
