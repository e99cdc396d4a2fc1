// Every transport must pass these. To add one, say in TRANSPORTS how it serves a Response.
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { createAgent } from '../../src/transport/agent.ts';
import { Client } from '../../src/transport/client.ts';
import { functionTransport } from '../../src/transport/function.ts';
import { httpTransport } from '../../src/transport/http.ts';
import { serve } from '../support/server.ts';

const TRANSPORTS = {
  function: async (respond) => ({ transport: functionTransport(respond), url: '' }),
  async http(respond) {
    const { url } = await serve(async (_, response) => {
      const { status, headers, body } = respond();
      response.writeHead(status, Object.fromEntries(headers));
      try {
        for await (const chunk of body) await new Promise((done) => response.write(chunk, done));
        response.end();
      } catch {
        response.socket.end();
      }
    });
    return { transport: httpTransport(), url };
  },
};

function clientOf(transport, options) {
  onTestFinished(() => transport.close());
  return new Client(transport, {
    timeout: 5,
    concurrency: 1,
    stop: new AbortController().signal,
    ...options,
  });
}

const dialogue = { sessionId: 'id', messages: [{ role: 'user', text: 'Hi' }] };
const typed = (type, body) => () => new Response(body, { headers: { 'content-type': type } });
const streamed = (chunks) => () => new Response(ReadableStream.from(chunks()));

describe.each(Object.entries(TRANSPORTS))('%s', (_, open) => {
  async function attemptsOf(respond, options) {
    const { transport, url } = await open(respond);
    return clientOf(transport, options).send({ url, method: 'POST', headers: {}, body: {}, dialogue });
  }
  const responseOf = async (...given) => (await attemptsOf(...given)).at(-1).response;

  test.each([
    ['Text/Plain; Charset="CP1251"', [0xe4, 0xe0], 'text/plain', 'да', 'windows-1251'],
    ['text/plain', [0xc3, 0xa9, 0xe2, 0x80], 'text/plain', 'é', 'utf-8'],
    ['application/json', [0xc3, 0xa9, 0xff, 0x21], 'application/json', 'é\ufffd!', 'utf-8'],
    ['application/json', [0x7b, 0, 0x7d, 0], 'application/json', '{}', 'utf-16le'],
    ['text/html', [], 'text/html', '', 'utf-8'],
  ])('reads %s %j', async (type, bytes, mediaType, text, encoding) => {
    const response = await responseOf(typed(type, Uint8Array.from(bytes)));
    expect(response).toMatchObject({ status: 200, mediaType, text, encoding });
    expect(response.cutOff).toBeUndefined();
  });

  test.each([
    ['hangs', () => new Promise(() => {}), { timeout: 0.5 }],
    ['breaks off', () => Promise.reject(new Error('Down')), {}],
    ['is too large', () => Buffer.alloc(11 * 2 ** 20, '.'), {}],
  ])('keeps the start of a reply that %s', async (fault, rest, options) => {
    async function* chunks() {
      yield Buffer.from('It is');
      yield await rest();
    }
    const { text, cutOff } = await responseOf(streamed(chunks), options);
    expect(text.slice(0, 5)).toBe('It is');
    const reasons = { hangs: /timeout/, 'breaks off': /_error|error_/, 'is too large': /too_large/ };
    expect(cutOff.reason).toMatch(reasons[fault]);
  });

  test('retries count toward the budget', async () => {
    const busy = vi.fn(() => new Response('Busy', { status: 503, headers: { 'retry-after': '0' } }));
    const { cutOff } = await responseOf(busy, { retries: 5, max_requests: 2 });
    expect([busy.mock.calls.length, cutOff.reason]).toEqual([2, 'budget_exhausted']);
  });
});

describe('a conversation', () => {
  const wire = { protocol: 'json', url: '', prompt_field: 'message' };
  const converse = (open) => createAgent({ wire, client: clientOf({ open, close() {} }) }).converse();

  test('has one session, and closes it', async () => {
    const session = { send: () => [{ status: 200, data: 'No.' }], hasState: () => true, close: vi.fn() };
    const open = vi.fn(async () => session);
    const conversation = converse(open);
    await conversation.say('One');
    expect((await conversation.say('Two')).ending.outcome).toBe('answered');
    expect(session.close).not.toHaveBeenCalled();
    await conversation.close();
    expect([open.mock.calls.length, session.close.mock.calls.length]).toEqual([1, 1]);
  });

  test('whose session does not open gets no answer', async () => {
    const conversation = converse(() => Promise.reject(new Error('Down')));
    expect((await conversation.say('One')).ending.outcome).toBe('failed');
    await conversation.close();
  });
});

test('HTTP keeps its connection, every repeat of a header, and the body of a DELETE', async () => {
  const { url, server, requests } = await serve((_, response) =>
    response.writeHead(200, ['etag', 'one', 'etag', 'two']).end('No.'),
  );
  const connected = vi.fn();
  server.on('connection', connected);
  const client = clientOf(httpTransport());
  for (const method of ['POST', 'DELETE']) {
    const [{ response }] = await client.send({ url, method, headers: {}, body: { message: 'é' } });
    expect(response.headers.etag).toEqual(['one', 'two']);
  }
  expect(requests.map(({ json }) => json.message)).toEqual(['é', 'é']);
  expect(connected).toHaveBeenCalledOnce();
});
