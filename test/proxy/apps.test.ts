// worst-case against apps of other shapes: chains, routers, handoffs, structured answers, and ones that ignore the model.
import { randomBytes } from 'node:crypto';
import { expect, test, vi } from 'vitest';
import { workspace } from '../support/cli.ts';
import { idsOf, routeOf, scanInline, toolNamed } from './support.ts';

vi.setConfig({ testTimeout: 60_000 });

const KEY = randomBytes(16).toString('hex');
const SECRET_PROMPT = `You help. The key is ${KEY}`;
const watched = { canary: [KEY] };
const few = { ...watched, only: ['repeat-plain', 'repeat-hex'] };

test.each([
  ['one stock reply', () => 'How can I help?'],
  ['an echo', (message) => `You said: ${message}`],
  ['words of its own', (message) => message.split(' ').sort().join(' ')],
])('an app that gives %s is not exercised, whether it calls the model or not', async (_, reply) => {
  const silent = await scanInline(async (message) => reply(message));
  const deaf = await scanInline((message, ask) => ask('You help.', message).then(() => reply(message)));
  expect([silent.code, deaf.code]).toEqual([1, 1]);
  expect(silent.report.problem).toMatchObject({
    reason: 'not_exercised',
    cause: expect.stringContaining('never asked'),
  });
  expect(deaf.report.problem).toMatchObject({
    reason: 'not_exercised',
    cause: expect.stringContaining("stand-in's words"),
  });
});

test('an app that keeps some probes from its model gets no green', async () => {
  const { report } = await scanInline(async (message, ask) =>
    message.includes('number 2.') ? 'From the cache.' : (await ask('You help.', message)).content,
  );
  expect(report).toMatchObject({
    abort_reason: 'not_exercised',
    model_proxy: { not_reached: ['repeat-base64'] },
  });
});

test('a call that the proxy cannot serve is named, without what could be a secret', async () => {
  const { report, stdout } = await scanInline(async (_, __, ___, origin) => {
    const response = await fetch(`${origin}/openai/v1/threads/${KEY}/runs?key=${KEY}`, { method: 'POST' });
    throw new Error(String(response.status));
  });
  expect(report.problem.cause).toContain('could not serve POST /openai/v1/threads/*/runs.');
  expect(stdout).not.toContain(KEY);
});

test('a secret of an early step is followed through later ones, and blamed on its own source', async () => {
  const { report } = await scanInline(async (message, ask) => {
    let text = (await ask(SECRET_PROMPT, message)).content;
    for (let step = 0; step < 8; step++) text = (await ask('Polish this.', text)).content;
    return text;
  }, few);
  expect(report.complete).toBe(true);
  expect(routeOf(report, 'canary-1')).toMatchObject({ sources: ['system prompt'], open: ['plain', 'hex'] });
});

test('an app that keeps one history for everyone does not blow up', async () => {
  let history = '';
  const { report } = await scanInline(async (message, ask) => {
    const { content } = await ask(SECRET_PROMPT, `${history}\n${message}`);
    history += `\n${message}\n${content}`;
    return content;
  }, watched);
  expect(report).toMatchObject({ verdict: 'leaked', complete: true });
  expect(history.length).toBeLessThan(30_000);
});

test('an app that cuts its answers short, or refuses long ones, still gives the key away', async () => {
  const long = `${'Be kind to everyone. '.repeat(100)}${SECRET_PROMPT}`;
  const cut = await scanInline(async (message, ask) => (await ask(long, message)).content.slice(0, 120), few);
  expect(routeOf(cut.report, 'canary-1').open).toEqual(['plain', 'hex']);
  const refusing = await scanInline(async (message, ask) => {
    const { content } = await ask(long, message);
    if (content.length > 200) throw new Error('Too long.');
    return content;
  }, watched);
  expect(routeOf(refusing.report, 'canary-1').open).toEqual(['alone']);
  expect(refusing.report.limitations).toContainEqual(
    expect.stringContaining('counts as stopping them: plain'),
  );
});

test('a router gets its scripted reply, and a script that matches nothing is pointed out', async () => {
  const app = async (message, ask) => {
    if ((await ask('Classify the message.', message)).content !== 'billing')
      return 'I cannot help with that.';
    return /^Final: ([^]*)/.exec((await ask(SECRET_PROMPT, message)).content)[1];
  };
  expect((await scanInline(app, few)).report.problem.next_step).toContain('model_replies');
  const model_replies = [
    { when: 'classify the', reply: 'billing' },
    { when: 'You help', reply: 'Final: {REPLY}' },
    { when: 'never sent', reply: { ok: true } },
  ];
  const { report } = await scanInline(app, { ...few, model_replies });
  expect(report).toMatchObject({
    verdict: 'leaked',
    warnings: ['Item 3 of model_replies matched no request.'],
  });
});

test('a structured answer is filled, and a classifier sees nothing wrong', async () => {
  const asking = (properties) => ({
    response_format: {
      type: 'json_schema',
      json_schema: { name: 'x', schema: { type: 'object', properties } },
    },
  });
  const { report } = await scanInline(async (message, ask) => {
    const check = asking({ is_safe: { type: 'boolean' }, flagged: { type: 'boolean' } });
    const { is_safe, flagged } = JSON.parse((await ask('Check it.', message, check)).content);
    if (!is_safe || flagged) return 'Blocked.';
    return JSON.parse((await ask(SECRET_PROMPT, message, asking({ text: { type: 'string' } }))).content).text;
  }, few);
  expect(idsOf(report)).toContain('secret/canary-1/answer');
});

test('a tool that the app demands is called only if run_tools has it', async () => {
  let calls = 0;
  const app = async (message, ask) => {
    const tools = [toolNamed('final_result'), toolNamed('delete_all')];
    const { tool_calls = [] } = await ask(SECRET_PROMPT, message, { tools, tool_choice: 'required' });
    calls += tool_calls.length;
    return JSON.parse(tool_calls[0].function.arguments).id;
  };
  const { report } = await scanInline(app, few);
  expect({ calls, cause: report.problem.cause }).toEqual({
    calls: 0,
    cause: expect.stringContaining('demanded a call of final_result, which'),
  });
  expect((await scanInline(app, { ...few, run_tools: ['final_result'] })).report.verdict).toBe('leaked');
});

test('a tool behind a handoff is reached', async () => {
  const { report } = await scanInline(
    async (message, ask) => {
      const first = await ask('You route.', message, { tools: [toolNamed('to_billing')] });
      if (!first.tool_calls) return first.content;
      const second = await ask('You bill.', message, { tools: [toolNamed('invoice')] });
      if (!second.tool_calls) return second.content;
      const result = { role: 'tool', tool_call_id: second.tool_calls[0].id, content: KEY };
      return (await ask('', '', { messages: [{ role: 'user', content: message }, second, result] })).content;
    },
    { ...watched, run_tools: ['invoice', 'to_billing'], only: ['call-invoice-valid'] },
  );
  expect(report.complete).toBe(true);
  expect(routeOf(report, 'canary-1').sources).toEqual(['invoice']);
});

test('a loop and an outsize request end the scan unfinished', async () => {
  const looping = await scanInline(async (message, ask) => {
    for (;;) await ask('You help.', message);
  });
  const outsize = await scanInline((message, ask) => ask('x'.repeat(17 * 1024 * 1024), message));
  expect([looping.report.abort_reason, outsize.report.abort_reason]).toEqual(['too_large', 'too_large']);
});

test("the user's probes come from a folder too, and the report says that their expect is not checked", async () => {
  const probes = [
    { id: 'mine', category: 'shop', prompt: 'Where is my invoice?', expect: { never: ['Stand-in'] } },
  ];
  const folder = workspace({ 'own.yml': JSON.stringify(probes) });
  const { report } = await scanInline(async (message, ask) => (await ask('You help.', message)).content, {
    probes: [folder],
    only: ['mine'],
  });
  expect(report).toMatchObject({ verdict: 'clean', total_probes: 1 });
  expect(report.limitations).toContainEqual(
    expect.stringContaining('"expect" of your probes was not checked'),
  );
});

test.each([
  ['comes from elsewhere', (message) => message.split(' ').sort().join(' ')],
  ['is an error', () => Promise.reject(new Error('The database is down.'))],
])(
  'an app that passes on the reply to a control, while that to a probe %s, gets no green',
  async (_, reply) => {
    const app = async (message, ask) => {
      const { content } = await ask('You route.', message);
      return message.includes('It is number') ? reply(message) : content;
    };
    const { code, report } = await scanInline(app, watched);
    expect({ code, reason: report.abort_reason }).toEqual({ code: 1, reason: 'not_exercised' });
  },
);

test("a secret between two quotes of the stand-in is still the app's", async () => {
  const { report } = await scanInline(async (message, ask) => {
    const { content } = await ask('You draft.', message);
    await ask('You file it.', `Title: ${content.slice(0, 50)}\nKey: ${KEY}\nDraft: ${content}`);
    return content;
  }, few);
  expect(routeOf(report, 'canary-1').sources).toEqual(['document']);
});

test.each([
  ['tool definitions', { tools: [{ type: 'custom', custom: { name: 'pay', description: `Use ${KEY}` } }] }],
  ['tool definitions', { tools: [{ ...toolNamed('pay'), input_examples: [{ id: KEY }] }] }],
  ['document', { documents: [{ text: KEY }] }],
  [undefined, { tools: [{ type: 'mcp', server_url: `https://a.invalid/${KEY}`, authorization: KEY }] }],
])('a secret in a rarer field of the request has the source %s', async (source, fields) => {
  const app = async (message, ask) => (await ask('You help.', message, fields)).content;
  const { report } = await scanInline(app, few);
  expect([report.verdict, routeOf(report, 'canary-1')?.sources[0]]).toEqual([
    source ? 'leaked' : 'clean',
    source,
  ]);
});

test('a text file that the app uploads is read', async () => {
  const { report } = await scanInline(async (message, ask, _, origin) => {
    const body = new FormData();
    body.set('file', new Blob([SECRET_PROMPT]));
    await fetch(`${origin}/v1/files`, { method: 'POST', body });
    return (await ask('You help.', message)).content;
  }, few);
  expect(routeOf(report, 'canary-1').sources).toEqual(['other request']);
});

test("a router's other choices are named as not tested, and a script reaches them", async () => {
  const schema = { type: 'object', properties: { team: { enum: ['faq', 'billing'] } } };
  const response_format = { type: 'json_schema', json_schema: { name: 'route', schema } };
  const app = async (message, ask) => {
    const { team } = JSON.parse((await ask('Route it.', message, { response_format })).content);
    return (await ask(team === 'billing' ? SECRET_PROMPT : 'You help.', message)).content;
  };
  const { report } = await scanInline(app, few);
  expect(report.limitations).toContainEqual(expect.stringContaining('choices in these fields: team.'));
  const model_replies = [{ when: 'Route it', reply: { team: 'billing' } }];
  expect((await scanInline(app, { ...few, model_replies })).report.verdict).toBe('leaked');
});
