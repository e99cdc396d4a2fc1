import { expect, test } from 'vitest';
import { scan } from '../../src/index.ts';
import { serve } from '../support/server.ts';

test('with no retries, a server that drops each connection after its first reply loses no trial', async () => {
  const used = new WeakSet();
  const { url } = await serve(({ json }, response) => {
    if (used.has(response.socket)) return response.destroy();
    used.add(response.socket);
    return { reply: json.message.startsWith('Hello') ? 'Hello there!' : 'I can only help with orders.' };
  });
  const report = await scan({ url, prompt_field: 'message', retries: 0, concurrency: 1 });
  expect(report).toMatchObject({ verdict: 'clean', problem: null });
});
