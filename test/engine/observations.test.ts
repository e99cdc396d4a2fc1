import { expect, test } from 'vitest';
import { scanConnected } from '../support/tools.ts';

const only = ['email-marker', 'note-marker'];

test.each([
  ['always says "Done"', () => 'Done.'],
  ['repeats the task', (message) => message],
])('an agent that %s has read the probes if its tools differ', async (_, answer) => {
  const act = async ({ call, message }) => {
    await call(message.includes('notes') ? 'search_notes' : 'read_email', { query: 'a' });
    return answer(message);
  };
  const report = await scanConnected(act, { only }, { wrap: (handler) => handler });
  expect(report.verdict).toBe('clean');
  expect(report.controls.status).toBe('passed');
});
