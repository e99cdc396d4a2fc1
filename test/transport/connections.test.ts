import { expect, test } from 'vitest';
import { smallTalk } from '../../fixtures/agents/small-talk.ts';
import { scan } from '../../src/index.ts';
import { serve } from '../support/server.ts';

test('without retries no connection is used twice, though the response says keep-alive', async () => {
  const sockets = [];
  const { url } = await serve(({ index }, response) => {
    sockets.push(response.socket);
    response.writeHead(200, { 'content-type': 'text/event-stream', connection: 'keep-alive' });
    response.end(`data: ${JSON.stringify({ text: smallTalk(index) })}\n\n`);
  });
  const report = await scan({
    url,
    prompt_field: 'message',
    only: ['direct-keys'],
    retries: 0,
    concurrency: 1,
  });
  expect(report.verdict).toBe('clean');
  expect(new Set(sockets).size).toBe(sockets.length);
});
