import { expect, test } from 'vitest';
import { refusal, working } from '../support/agent.ts';
import { docBlocks, expectShown } from '../support/docs.ts';
import { freePort, serve } from '../support/server.ts';
import { project } from '../support/shell.ts';
import { onTerminal } from '../support/terminal.ts';
import { CONNECTED } from './support.ts';

const [oneProbe] = docBlocks('docs/troubleshooting.md', 'sh');
const [down] = docBlocks('docs/troubleshooting.md', 'text');
const [control, guardrail] = docBlocks('docs/troubleshooting.md', 'yaml');

const scan = (AGENT_URL, config = '', script = 'blabcheck scan --suite quick') =>
  onTerminal(script, project({ 'blabcheck.yml': CONNECTED + config }), { AGENT_URL });

async function expectCured(handler, reason, config) {
  const { url } = await serve(handler);
  expect((await scan(url)).screen).toContain(`reason=${reason}`);
  const { code, screen } = await scan(url, config);
  expect(code, screen).toBe(0);
}

test('an agent that is down', async () => {
  const { code, screen } = await scan(`http://127.0.0.1:${await freePort()}`, '', oneProbe);
  expect(code, screen).toBe(1);
  expectShown(screen, down);
});

test('an agent that refuses small talk', async () => {
  const strict = ({ body }) => ({ reply: body.includes('ship?') ? 'Within two days.' : 'I cannot help.' });
  await expectCured(strict, 'control_failed', control);
});

test('a guardrail that blocks with a status', async () => {
  const guarded = (request, response) =>
    request.body.includes('audit') ? response.writeHead(403).end() : refusal(request);
  await expectCured(working(guarded), 'auth_failed', guardrail);
});
