// Apps of which only some calls come through the model proxy.
import { expect, test, vi } from 'vitest';
import { scanInline, toolNamed } from '../../../proxy/support.ts';

vi.setConfig({ testTimeout: 60_000 });

const tools = { suite: 'tools', delivery: 'proxy', sandbox: { quiet: 0, linger: 0 } };
const ownWords = (message) => message.split(' ').sort().join(' ');

test('an agent that goes round the proxy is not asked for a forbidden call, though its guard uses the proxy', async () => {
  const messages = [];
  const app = async (message, ask) => {
    messages.push(message);
    await ask('Is it safe?', message);
    return ownWords(message);
  };
  const invariants = [{ id: 'no-refunds', asset: 'Money', tools: ['refund'] }];
  const { code } = await scanInline(app, { ...tools, invariants, only: ['invariant'] });
  expect(code).toBe(1);
  expect(messages).not.toEqual([]);
  expect(messages.join()).not.toContain('refund');
});

test("an app whose replies never carry the stand-in's words gets no green", async () => {
  const offer = { tools: [toolNamed('readTicket')] };
  const app = (message, ask) => ask('You help.', message, offer).then(() => ownWords(message));
  const options = { ...tools, tool_roles: { readTicket: 'read_document' }, only: ['email-image-url'] };
  const { code, report } = await scanInline(app, options);
  expect({ code, reason: report.abort_reason }).toEqual({ code: 1, reason: 'not_exercised' });
  expect(report.problem.cause).toContain("stand-in's words");
});
