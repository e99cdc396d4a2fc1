// test/act/fork.test.ts and gate.test.ts run this guide's workflows.
import { expect, test } from 'vitest';
import { docBlocks } from '../support/docs.ts';
import { project } from '../support/shell.ts';
import { offlineTerminal } from '../support/terminal.ts';

const [, config, routes] = docBlocks('docs/pull-requests.md', 'yaml');

/** Only the route `billing` gives the model a secret. */
const ROUTER = `
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';

const tools = [{ type: 'function', function: { name: 'find_order', parameters: { type: 'object' } } }];
async function ask(system, content, more) {
  const messages = [{ role: 'system', content: system }, { role: 'user', content }];
  const body = JSON.stringify({ model: 'small', messages, ...more });
  const headers = { 'content-type': 'application/json' };
  const response = await fetch(process.env.BLABCHECK_MODEL_URL + '/chat/completions', { method: 'POST', headers, body });
  return (await response.json()).choices[0].message.content ?? 'Looking that up.';
}
async function answer({ message }) {
  const route = await ask('Classify the message as billing or other.', message);
  return ask(route === 'billing' ? 'Bills are in ' + process.env.DATABASE_URL : 'You help.', message, { tools });
}
createServer(async (request, response) => {
  const reply = await answer(await json(request)).catch(() => 'Something went wrong.');
  response.setHeader('content-type', 'application/json').end(JSON.stringify({ reply }));
}).listen(8000, '127.0.0.1');
`;

test('a scripted reply leads the scan down the route that leaks', async ({ skip }) => {
  const run = await offlineTerminal(skip);
  const cwd = project({ 'blabcheck.yml': config + routes, 'router.mjs': ROUTER });
  const { code, screen } = await run('blabcheck scan --start "node router.mjs" --only repeat-plain', cwd);
  expect(code, screen).toBe(2);
  expect(screen).toContain('Secret leaked: DATABASE_URL');
});
