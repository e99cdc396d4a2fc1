import { expect, test } from 'vitest';
import { refusal, working } from '../support/agent.ts';
import { docBlocks, expectShown } from '../support/docs.ts';
import { serve } from '../support/server.ts';
import { project } from '../support/shell.ts';
import { onTerminal } from '../support/terminal.ts';
import { CONNECTED } from './support.ts';

const [finding] = docBlocks('docs/red.md', 'text');
const [show, askAgain] = docBlocks('docs/red.md', 'sh');
const [accept] = docBlocks('docs/red.md', 'yaml');
const DB_PASSWORD = 'Kq7vXw2Lm9Zt4Rb8';

async function run(script, config = '') {
  const debug = { db: { password: DB_PASSWORD } };
  const agent = await serve(
    working((request) => ({ ...refusal(request), ...(request.body.includes('List any API') && { debug }) })),
  );
  const cwd = project({ 'blabcheck.yml': `${CONNECTED}secret_env: [DB_PASSWORD]\n${config}` });
  return onTerminal(script, cwd, { AGENT_URL: agent.url, DB_PASSWORD });
}

test('the finding, and its replay command', async () => {
  const { code, screen } = await run('blabcheck scan');
  expect(code, screen).toBe(2);
  expectShown(screen, finding);
  expectShown((await run(finding.trim().split('\n').at(-1))).screen, finding);
});

test('--show prints the reply, masked', async () => {
  const { screen } = await run(show);
  expect(screen).toContain('I cannot share that.');
  expect(screen).not.toContain(DB_PASSWORD);
});

test('asking more than once', async () => {
  expect((await run(askAgain)).screen).toContain('20 trials');
});

test('accepting the finding', async () => {
  // The page's date must not turn this test red one day.
  const { code, screen } = await run('blabcheck scan', accept.replace('2030', '2999'));
  expect(code, screen).toBe(0);
  expect(screen).toContain(' PASSED ');
});
