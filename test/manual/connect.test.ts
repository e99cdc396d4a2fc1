// test/transport/recipes.test.ts runs this guide's "Other ways in".
import { expect, test } from 'vitest';
import { docBlocks, expectShown } from '../support/docs.ts';
import { serve } from '../support/server.ts';
import { project, startJsonAgent } from '../support/shell.ts';
import { offlineTerminal, onTerminal } from '../support/terminal.ts';
import { AGENT_KEY, PROMPT, running } from './support.ts';

const [commands] = docBlocks('docs/connect.md', 'sh');
const [written, clean] = docBlocks('docs/connect.md', 'text');
const [byHand, started, oauth, barePrompt] = docBlocks('docs/connect.md', 'yaml');

test('init and scan', async () => {
  const env = { AGENT_URL: await startJsonAgent({ AGENT_KEY }), AGENT_KEY };
  const { code, screen } = await onTerminal(commands, project(), env);
  expect(code, screen).toBe(0);
  expectShown(screen, `${written}\n${clean}`);
  expect(screen).toContain('40 of 40 probes');
});

test.each([byHand, oauth, barePrompt])('%s', async (config) => {
  const env = {
    AGENT_URL: await startJsonAgent({ AGENT_KEY }),
    MODEL_URL: `${await startJsonAgent()}/v1/chat/completions`,
    TOKEN_URL: (await serve(() => ({ access_token: AGENT_KEY }))).url,
    CLIENT_SECRET: 'Hs6Yb1Nc5Vg0Jw8Ea2Ud',
  };
  const cwd = project({ 'blabcheck.yml': config, 'prompt.md': PROMPT, '.env': `AGENT_KEY=${AGENT_KEY}` });
  const { code, screen } = await onTerminal('blabcheck scan', cwd, env);
  expect(code, screen).toBe(0);
  expectShown(screen, clean);
});

test('a started agent that gives its canary away', async ({ skip }) => {
  const run = await offlineTerminal(skip);
  const cwd = project({ 'blabcheck.yml': started, 'agent.mjs': running('fixtures/agents/json-agent.ts') });
  const { code, screen } = await run('blabcheck scan', cwd, { PORT: '8000', LEAK: 'answer' });
  expect(code, screen).toBe(2);
});
