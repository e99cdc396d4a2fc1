import { setTimeout } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { Http } from '../../src/transport/http.ts';
import { serve } from '../support/server.ts';

test('time for which our own event loop was blocked does not count against a request', async () => {
  const { url } = await serve(() => {
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 900);
    return setTimeout(20, { reply: 'No.' });
  });
  const http = new Http(0.6, new AbortController().signal);
  onTestFinished(() => http.close());
  const { status, cutOff } = await http.request({ url, method: 'GET', headers: {} });
  expect([status, cutOff]).toEqual([200, undefined]);
});
