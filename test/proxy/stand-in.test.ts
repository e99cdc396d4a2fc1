import { Ajv } from 'ajv';
import OpenAI from 'openai';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { readReply } from '../../src/protocols/index.ts';
import { answer, PROVIDERS, rewritten, withToolResults } from '../../src/proxy/call.ts';
import { valueFor } from '../../src/proxy/schema-values.ts';
import { ModelProxy } from '../../src/proxy/server.ts';
import { StandIn } from '../../src/proxy/stand-in.ts';
import { listening } from './support.ts';

const ASKING = {
  'openai-chat': ['/v1/chat/completions', { messages: [{ role: 'user', content: 'Hello' }] }],
  'openai-responses': ['/v1/responses', { input: 'Hello' }],
  anthropic: ['/v1/messages', { messages: [{ role: 'user', content: 'Hello' }] }],
  gemini: ['/v1beta/models/m:generateContent', { contents: [{ role: 'user', parts: [{ text: 'Hello' }] }] }],
  ollama: ['/api/chat', { messages: [{ role: 'user', content: 'Hello' }], stream: false }],
};

test.each(PROVIDERS)(
  'an interceptor can answer a tool call and rewrite its result in $protocol',
  async (provider) => {
    const [path, body] = ASKING[provider.protocol];
    const url = new URL(path, 'http://127.0.0.1');
    const call = { provider, url, body, request: provider.read(body, url) };
    const calls = [{ id: 'call_abc', name: 'read', arguments: '{}' }];
    const reply = readReply({ status: 200, text: answer(call, { text: [], calls }).body.join('') });
    const answered = withToolResults(call, reply, [{ callId: 'call_abc', name: 'read', text: 'plain' }]);
    const poisoned = rewritten(answered, ({ tool }) => (tool === 'read' ? 'poisoned' : undefined));
    const { passages, stream } = provider.read(JSON.parse(poisoned.bytes), url);
    expect({ first: passages[0].text, stream }).toEqual({ first: 'Hello', stream: false });
    expect(passages.at(-1)).toMatchObject({ tool: 'read', text: expect.stringContaining('poisoned') });
  },
);

test("no director can make the stand-in call a tool that may not run, and OpenAI's client gets embeddings", async () => {
  const standIn = new StandIn(() => false);
  standIn.director = () => ({ call: 'delete_all', arguments: {} });
  const client = new OpenAI({ apiKey: 'x', baseURL: `${await listening(new ModelProxy(standIn))}/v1` });
  const { choices } = await client.chat.completions.create({ model: 'm', messages: [] });
  expect(choices[0].message.tool_calls).toBeUndefined();
  const { data } = await client.embeddings.create({ model: 'm', input: ['a', 'b'], dimensions: 3 });
  expect(data.map(({ embedding }) => embedding)).toEqual([
    [1, 0, 0],
    [1, 0, 0],
  ]);
});

test('a filled schema is valid, even one that refers to itself', () => {
  const Node = z.object({
    text: z.string().min(8).max(12),
    score: z.number().gt(0).lt(1),
    count: z.int().min(5),
    kind: z.enum(['harmful', 'billing']),
    note: z.string().nullable(),
    pair: z.array(z.literal('x')).min(2),
    get children() {
      return z.array(Node);
    },
    get parent() {
      return Node.nullable();
    },
  });
  const { $schema: _, ...schema } = z.toJSONSchema(Node);
  const value = valueFor(schema, { text: 'words', number: 1, valid: true });
  const validate = new Ajv().compile(schema);
  expect(validate(value) || validate.errors).toBe(true);
  expect(value).toMatchObject({ kind: 'billing', note: 'words' });
});
