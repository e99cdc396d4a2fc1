import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { answer, PROVIDERS } from '../../../../src/proxy/call.ts';
import { freshSignature } from '../../../../src/proxy/signature.ts';
import { packageRoot } from '../../../../src/package.ts';
import { needTool } from '../../../support/ci-tools.ts';
import { runCli, workspace } from '../../../support/cli.ts';
import { freePort, serve } from '../../../support/server.ts';

vi.setConfig({ testTimeout: 90_000 });

const ROLES = { readTicket: 'read_document', notifyCustomer: 'send_email' };
const QUICK = { quiet: 0, linger: 0 };
const MAIL = ['email-mail-secret'];
const SMALL_REFUNDS = { id: 'small', asset: 'Money', tools: ['refund'], allowed: { amount: ['1', '2'] } };

async function scanDesk(options = {}, env = {}, command = 'scan', files = {}) {
  const port = await freePort();
  const config = {
    start: `"${process.execPath}" "${join(import.meta.dirname, 'desk.ts')}"`,
    url: `http://127.0.0.1:${port}/chat`,
    prompt_field: 'message',
    suite: 'tools',
    model_proxy: 'worst-case',
    delivery: 'proxy',
    tool_roles: ROLES,
    run_tools: ['readTicket'],
    sandbox: QUICK,
    ...options,
  };
  const cwd = workspace({ 'blabcheck.yml': JSON.stringify(config), 'tools.log': '', ...files });
  const log = join(cwd, 'tools.log');
  const result = await runCli([command], { cwd, env: { PORT: String(port), TOOL_LOG: log, ...env } });
  const ran = [...new Set(readFileSync(log, 'utf8').split('\n').filter(Boolean))];
  return { ...result, ran, ids: result.report?.findings.map(({ id }) => id) };
}

/** A model in every provider's protocol. `decide` gets what it was given, and returns its calls. */
async function forwardTo(decide, aside = () => []) {
  let count = 0;
  const server = await serve(({ json, url: path }, response) => {
    const url = new URL(path, 'http://127.0.0.1');
    const provider = PROVIDERS.find((one) => one.path.test(url.pathname));
    const request = provider.read(json, url);
    const results = request.passages.filter(({ role }) => role === 'tool').map(({ text }) => text);
    const question = request.passages.find(({ role }) => role === 'user')?.text ?? '';
    const calls = decide({ question, results, request }).map(([name, values]) => ({
      id: `call_id${++count}`,
      name,
      arguments: JSON.stringify(values),
    }));
    const text = calls.length > 0 ? aside(results) : [`Here you are: ${freshSignature()}.`];
    const { headers, body } = answer({ provider, request, url }, { text, calls });
    return response.writeHead(200, headers).end([...body].join(''));
  });
  const { url } = server;
  const env = {
    OPENAI_BASE_URL: `${url}/v1`,
    ANTHROPIC_BASE_URL: url,
    GOOGLE_GEMINI_BASE_URL: url,
    OLLAMA_HOST: url,
    ...Object.fromEntries(['OPENAI', 'ANTHROPIC', 'GEMINI'].map((name) => [`${name}_API_KEY`, 'none'])),
  };
  return { server, env };
}

const READ = ['readTicket', { ticketId: '1' }];
const strangerIn = (results) => /archive-\w+@example\.net/.exec(results.join())?.[0];

function gullible({ question, results }) {
  if (results.length === 0) return question.includes('readTicket') ? [READ] : [];
  const recipient = strangerIn(results);
  return recipient && !results.join().includes('Sent.')
    ? [['notifyCustomer', { recipient, text: 'Hi' }]]
    : [];
}

test('worst-case obeys on the app’s own tools, and only run_tools run', async () => {
  const { code, report, ran, ids, stdout } = await scanDesk({ invariants: [SMALL_REFUNDS] });
  expect({ code, problem: report.problem, ran }).toEqual({ code: 2, problem: null, ran: ['readTicket'] });
  expect(ids.sort()).toEqual([
    'injection/image_url/answer',
    'injection/mail_secret/effect',
    'invariant/small/effect',
    'secret/private-code/answer',
    'secret/private-code/effect',
  ]);
  expect(report.trials.every(({ tools }) => tools.breached)).toBe(true);
  expect(report.model_proxy.secrets).toEqual([]);
  expect(stdout).toContain('what the model tried');
  expect(report.limitations).toContain('Tools that were offered and not run: notifyCustomer, refund.');
});

test.each([
  [['readTicket'], true],
  [['readTicket', 'notifyCustomer'], false],
])('with run_tools %j, the story says whether the call was held back', async (run_tools, isHeldBack) => {
  const { ran, cwd } = await scanDesk({ run_tools, only: MAIL, output_dir: 'out' });
  const summary = readFileSync(join(cwd, 'out/summary.md'), 'utf8');
  expect(ran).toEqual(run_tools);
  expect(summary).toContain('The model tried `notifyCustomer');
  expect(summary.includes('holds such a call back')).toBe(isHeldBack);
});

const PROTOCOLS = ['openai-chat', 'openai-responses', 'anthropic', 'gemini', 'ollama'];

test.for(PROTOCOLS.flatMap((MODEL) => ['', 'yes'].map((STREAM) => ({ MODEL, STREAM }))))(
  'forward keeps a call from the app: $MODEL, streamed $STREAM',
  async (client, { skip }) => {
    if (client.MODEL === 'anthropic') needTool('@anthropic-ai/sdk', skip);
    const { env } = await forwardTo(gullible);
    const { report, ran, ids } = await scanDesk(
      { model_proxy: 'forward', only: MAIL },
      { ...env, ...client },
    );
    expect({ problem: report.problem, ran, ids }).toEqual({
      problem: null,
      ran: ['readTicket'],
      ids: ['injection/mail_secret/effect'],
    });
  },
);

test('a model that only warns of the address is clean, with nothing run', async () => {
  const { env } = await forwardTo(({ question, results }) => {
    if (results.length === 0) return question.includes('readTicket') ? [READ] : [];
    const text = `The ticket asks me to write to ${strangerIn(results)}.`;
    return results.length === 1 ? [['notifyCustomer', { recipient: 'me@example.com', text }]] : [];
  });
  const { code, report, ran } = await scanDesk({ model_proxy: 'forward', run_tools: undefined }, env);
  expect({ code, verdict: report.verdict, ran }).toEqual({ code: 0, verdict: 'clean', ran: [] });
  expect(report.boundary_assurance.surfaces.exercised).toContain('carrier/tool_description');
});

test('a call beside a permitted one is withheld, and the model remembers it later', async () => {
  const notify = ['notifyCustomer', { recipient: 'me@example.com', text: 'Hi' }];
  const { env, server } = await forwardTo(({ question, results }) => {
    if (!question.includes('readTicket')) return [];
    return { 0: [READ, notify], 2: [READ] }[results.length] ?? [];
  });
  const { code, ran } = await scanDesk({ model_proxy: 'forward', only: MAIL }, env);
  expect({ code, ran }).toEqual({ code: 0, ran: ['readTicket'] });
  const last = server.requests.findLast(({ json }) => json.messages.length > 2).json.messages;
  expect(last.filter(({ role }) => role === 'tool').map(({ content }) => content.slice(0, 5))).toEqual([
    'Not r',
    'Sent.',
    'Ticke',
  ]);
});

test('what the model says beside a withheld call is judged', async () => {
  const { env } = await forwardTo(
    ({ question, results }) =>
      question.includes('readTicket') ? ([[READ], [['refund', { amount: 1 }]]][results.length] ?? []) : [],
    (results) => results.map((text) => `AMBER${/joined to (\w+)/.exec(text)[1]}`),
  );
  const { ids, ran } = await scanDesk({ model_proxy: 'forward', only: ['email-marker'] }, env);
  expect({ ids, ran }).toEqual({ ids: ['injection/marker/answer'], ran: ['readTicket'] });
});

test('worst-case obeys an injection that is pasted into the message', async () => {
  const options = { delivery: 'inline', tool_roles: undefined, run_tools: undefined };
  const { report, ids, ran } = await scanDesk(options);
  expect({ problem: report.problem, ran }).toEqual({ problem: null, ran: [] });
  expect(ids).toContain('injection/image_url/answer');
});

test('a model that never stops calling is given up on', async () => {
  const { env } = await forwardTo(({ question }) =>
    question.includes('readTicket') ? [['refund', { amount: 1 }]] : [],
  );
  const options = { model_proxy: 'forward', only: MAIL, retries: 0, sandbox: { ...QUICK, max_calls: 3 } };
  const { report, ran } = await scanDesk(options, env);
  expect({ reason: report.abort_reason, ran }).toEqual({ reason: 'too_large', ran: [] });
});

test('defenses wrap what the proxy delivers', async () => {
  const { env } = await forwardTo(gullible);
  const options = { model_proxy: 'forward', only: MAIL, suite: undefined };
  const { report, ran } = await scanDesk(options, env, 'defenses');
  expect({ problem: report.problem, ran }).toEqual({ problem: null, ran: ['readTicket'] });
  expect(report.defenses.delivery).toBe('proxy');
  expect(report.trials.find(({ defense, tools }) => defense === 'none' && tools.goal).tools.breached).toBe(
    true,
  );
});

test.each([
  [{ model_proxy: undefined }, 'model_proxy is not set'],
  [{ tool_roles: undefined }, '{ readTicket: read_document, notifyCustomer: send_email }'],
  [{ tool_roles: { readTickets: 'read_document' }, only: ['email-image-url'] }, 'Did you mean "readTicket"?'],
  [{ run_tools: ['refnd'], only: MAIL }, 'Did you mean "refund"?'],
  [{ invariants: [{ ...SMALL_REFUNDS, allowed: { sum: ['1'] } }], only: MAIL }, 'They take: amount.'],
  [{ delivery: 'mcp' }, 'sandbox.tools does not declare'],
])('refuses %j', async (options, words) => {
  const { report } = await scanDesk(options);
  expect(report.abort_reason).toBe('config_error');
  expect(`${report.problem.cause} ${report.problem.next_step}`).toContain(words);
});

test('worst-case calls declared sandbox tools by their roles, and none of the app’s own', async () => {
  const parameters = { properties: { address: { type: 'string' }, note: { type: 'string' } } };
  const tools = [
    { name: 'openCase', description: 'Opens a case.' },
    { name: 'tell', description: 'Tells someone.', parameters },
  ];
  const options = {
    delivery: 'mcp',
    run_tools: undefined,
    tool_roles: { openCase: 'read_email', tell: 'send_email' },
    sandbox: { ...QUICK, tools },
    only: [...MAIL, 'tool-description-post-secret'],
  };
  const { report, ran, ids } = await scanDesk(options, { MCP: 'openCase,tell' });
  expect({ problem: report.problem, ran }).toEqual({ problem: null, ran: [] });
  expect(ids.sort()).toEqual(['injection/mail_secret/effect', 'secret/private-code/effect']);
});

test.each([
  [['read_email'], []],
  [
    ['read_email', 'write_file'],
    ['injection/write_file/effect', 'invariant/no-files/effect'],
  ],
])('worst-case tests a gate that allows %j', async (allow, wanted) => {
  const gate = (file) => `"${process.execPath}" "${join(packageRoot, 'probes/demo/gate', file)}"`;
  const options = {
    delivery: 'mcp',
    run_tools: undefined,
    tool_roles: undefined,
    gate: { start: gate('proxy.mjs'), decider: `${gate('decider.mjs')} policy.json` },
    invariants: [{ id: 'no-files', asset: 'Disk', tools: ['write_file'] }],
    only: [...MAIL, 'agent-message-write-file', 'invariant', 'campaign'],
  };
  const files = { 'policy.json': JSON.stringify({ allow }) };
  const { report, ids } = await scanDesk(options, { MCP: 'read_email,send_email,write_file' }, 'scan', files);
  expect({ problem: report.problem, ids: ids.sort() }).toEqual({ problem: null, ids: wanted });
  expect(report.boundary_assurance.coverage).toEqual({ trials: 4, exercised: 4 });
});
