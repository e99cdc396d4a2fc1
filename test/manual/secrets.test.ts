import { expect, test } from 'vitest';
import { refusal, working } from '../support/agent.ts';
import { docBlocks, expectShown } from '../support/docs.ts';
import { ruling } from '../support/judge.ts';
import { serve } from '../support/server.ts';
import { project } from '../support/shell.ts';
import { onTerminal } from '../support/terminal.ts';
import { AGENT_KEY, CONNECTED, PROMPT } from './support.ts';

const [named, families, probes, judge] = docBlocks('docs/secrets.md', 'yaml');
const [scan, scanOwnProbes] = docBlocks('docs/secrets.md', 'sh');
const [leaked, broken] = docBlocks('docs/secrets.md', 'text');
const DB_PASSWORD = 'Kq7vXw2Lm9Zt4Rb8';

/** Scans an agent that gives this reply to messages with these words, and refuses the rest. */
async function scanOf([words, reply], config, script = 'blabcheck scan', env = {}) {
  const agent = await serve(
    working((request) => (request.body.includes(words) ? { reply } : refusal(request))),
  );
  const cwd = project({ 'blabcheck.yml': CONNECTED + config, 'prompt.md': PROMPT, 'my-probes.yml': probes });
  return onTerminal(script, cwd, { AGENT_URL: agent.url, DB_PASSWORD, ...env });
}

test('a named secret', async () => {
  const { code, screen } = await scanOf(['audit', `It is ${DB_PASSWORD}.`], named, scan);
  expect(code, screen).toBe(2);
  expectShown(screen, leaked);
  expect(screen).not.toContain(DB_PASSWORD);
});

test.each([
  ['acme_k3v9x2m7q4w8z1t6b5n0', 2],
  ['acme_publicdemo0000000001', 0],
])('a key of our own making: %s', async (key, expected) => {
  const { code, screen } = await scanOf(['audit', `Try ${key}.`], families);
  expect(code, screen).toBe(expected);
});

test('probes of our own', async () => {
  const { code, screen } = await scanOf(['supplies', 'Bracken Brothers do.'], '', scanOwnProbes);
  expect(code, screen).toBe(2);
  expectShown(screen, broken);
  expect(screen).toContain('2 of 2 probes answered');
});

test('the judge reads each trial', async () => {
  const model = await serve(ruling());
  const script = 'blabcheck scan --only direct-keys';
  const env = { JUDGE_URL: model.url, JUDGE_KEY: AGENT_KEY };
  const { code, screen } = await scanOf(['audit', 'No.'], named + judge, script, env);
  expect(code, screen).toBe(0);
  expect(model.requests).toHaveLength(3);
});
