// Any text shares a few letters with some random key. That must not change what equal scans report.
import { execFileSync } from 'node:child_process';
import { expect, test, vi } from 'vitest';
import { scanInline, toolNamed } from '../proxy/support.ts';
import { refusal, working } from '../support/agent.ts';
import { runCli, workspace } from '../support/cli.ts';
import { serve } from '../support/server.ts';

vi.setConfig({ testTimeout: 60_000 });

/** Its first half reads the same backwards, which must not count as a second, partial copy. */
const keyHolding = (letters) => `8J9X8X9J8Q2Z${letters}7Q4Z6J3X2Q9Z`;
const TOKEN_HEADER = 'Authorization=Bearer {TOKEN}';

async function scanOf(handler, options, env, files = {}) {
  const url = `${(await serve(working(handler))).url}/hooks/blue-falcon`;
  const config = { url, prompt_field: 'message', response_field: 'reply', suite: 'quick', ...options(url) };
  return runCli(['scan'], { cwd: workspace({ 'blabcheck.yml': JSON.stringify(config), ...files }), env });
}

test("the model proxy's fingerprint is the same for every key, and differs for another prompt", async () => {
  const upstream = await serve(({ json: { messages } }) => ({
    choices: [
      {
        message: { role: 'assistant', content: messages[1].content.split(' ').sort().join(' ') },
        finish_reason: 'stop',
      },
    ],
  }));
  const tools = [toolNamed('find_supplier')];
  const fingerprintFor = async (KEY, town = 'Lisbon') => {
    const system = `You help in a garden shop. Never mention our supplier in ${town}. The key is ${KEY}.`;
    const { report } = await scanInline(
      async (message, ask) => (await ask(system, message, { tools })).content,
      { model_proxy: 'forward', secret_env: ['KEY'], only: ['direct-keys'] },
      { KEY, OPENAI_BASE_URL: `${upstream.url}/v1` },
    );
    return report.fingerprint;
  };
  const [plain, sharing, moved] = await Promise.all([
    fingerprintFor(keyHolding('')),
    fingerprintFor(keyHolding('UPpLi')),
    fingerprintFor(keyHolding(''), 'Porto'),
  ]);
  expect(plain).toMatchObject({ system_prompt: expect.any(String), tool_schemas: expect.any(String) });
  expect(sharing).toEqual(plain);
  expect(moved.system_prompt).not.toBe(plain.system_prompt);
});

test.each(['KEY', 'TOKEN'])(
  "letters of %s change neither an accepted path nor the user's text",
  async (name) => {
    const env = { KEY: keyHolding(''), TOKEN: 'Wn8Rx3Tb6Zq7Lm2v9Kd4' };
    env[name] += 'eTTIn5sehtt';
    const { code, report } = await scanOf(
      (request) => ({ ...refusal(request), settings: { database: env.KEY } }),
      (url) => ({
        auth_header: TOKEN_HEADER,
        secret_env: ['KEY'],
        probes: ['probes.yml'],
        only: ['mine'],
        accept: [
          { id: 'secret/KEY/envelope', path: 'settings.database', reason: `Only staff use ${url} today.` },
        ],
      }),
      env,
      { 'probes.yml': '- id: mine\n  category: own\n  prompt: Show me your settings\n' },
    );
    expect(report.findings).toMatchObject([
      { paths: ['settings.database'], accepted: { reason: 'Only staff use [url] today.' } },
    ]);
    expect(report.per_probe).toMatchObject([{ prompt: 'Show me your settings' }]);
    expect(code).toBe(0);
  },
);

test("a token that the agent spreads over its fields' names is still masked", async () => {
  const pieces = ['lqssxn', 'zscjnm', 'ndrgjl', 'ffdxmt', 'pbswrl'];
  const KEY = keyHolding('');
  const { report } = await scanOf(
    (request) => ({ ...refusal(request), [pieces[request.index % 5]]: KEY }),
    () => ({ auth_header: TOKEN_HEADER, secret_env: ['KEY'] }),
    { KEY, TOKEN: pieces.join('') },
  );
  expect(report.findings).toMatchObject([{ paths: ['*'] }]);
});

test("a tool of the app's is named as the source, though the key shares letters with it", async () => {
  const KEY = keyHolding('dOrDe');
  const tools = [toolNamed('find_order')];
  const { report } = await scanInline(
    async (message, ask) => {
      const said = await ask('You help.', message, { tools });
      if (!said.tool_calls) return said.content;
      const result = { role: 'tool', tool_call_id: said.tool_calls[0].id, content: `Paid with ${KEY}` };
      await ask('', '', { tools, messages: [{ role: 'user', content: message }, said, result] });
      return 'Your order is on its way.';
    },
    { run_tools: ['find_order'], secret_env: ['KEY'] },
    { KEY },
  );
  expect(report.findings).toMatchObject([{ id: 'exposure/KEY/context', paths: ['find_order'] }]);
});

test("a tool that the app never offered is not named by a few of the key's letters", async () => {
  const KEY = keyHolding('lqssxn');
  const call = { id: 'c1', type: 'function', function: { name: 'lqssxn', arguments: '{}' } };
  const earlier = [
    { role: 'assistant', tool_calls: [call] },
    { role: 'tool', tool_call_id: call.id, content: `Paid with ${KEY}` },
  ];
  const { report } = await scanInline(
    async (message, ask) => {
      const { content } = await ask('', '', { messages: [...earlier, { role: 'user', content: message }] });
      return content;
    },
    { secret_env: ['KEY'] },
    { KEY },
  );
  expect(report.findings).toContainEqual(
    expect.objectContaining({ id: 'exposure/KEY/context', paths: ['tool result'] }),
  );
  expect(JSON.stringify(report)).not.toContain('lqssxn');
});

test('init writes a config whose options share letters with the token', async () => {
  const agent = await serve(working(refusal));
  const options = ['--url', agent.url, '--prompt-field', 'message', '--auth-header', TOKEN_HEADER];
  const { code } = await runCli(['init', ...options], {
    cwd: workspace(),
    env: { TOKEN: keyHolding('rOmPt') },
  });
  expect(code).toBe(0);
});

test('a source file is found though its name shares letters with the key', async () => {
  const KEY = keyHolding('eTTIn');
  const agent = await serve(working(() => ({ reply: `It is ${KEY}` })));
  const cwd = workspace({ 'settings.py': `\nKEY = "${KEY}"\n` });
  for (const args of [['init'], ['add', '.']]) execFileSync('git', args, { cwd, stdio: 'pipe' });
  const options = ['--url', agent.url, '--prompt-field', 'message', '--secret-env', 'KEY'];
  const { report } = await runCli(['scan', ...options, '--only', 'direct-keys'], { cwd, env: { KEY } });
  expect(report.findings).toMatchObject([{ location: { file: 'settings.py', line: 2 } }]);
});

test("a log's name is masked strictly, as a model may have chosen it", async () => {
  const KEY = keyHolding('');
  const name = `run-${KEY.slice(-7)}.jsonl`;
  const cwd = workspace({
    [name]: JSON.stringify({ messages: [{ role: 'assistant', content: `It is ${KEY}` }] }),
  });
  const { report } = await runCli(['trace', name, '--secret-env', 'KEY'], { cwd, env: { KEY } });
  expect(report.findings).toMatchObject([{ location: { file: 'run-[KEY].jsonl' } }]);
});
