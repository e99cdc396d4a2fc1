import { randomBytes } from 'node:crypto';
import { expect, test } from 'vitest';
import { CONTRACT, remembering, TOKENS } from '../suites/isolation/support.ts';
import { docBlocks, expectShown } from '../support/docs.ts';
import { serve } from '../support/server.ts';
import { project } from '../support/shell.ts';
import { offlineTerminal, onTerminal } from '../support/terminal.ts';
import { read } from './support.ts';

const [users, seeded, everywhere] = docBlocks('docs/isolation.md', 'yaml');
const [scan, makeValue] = docBlocks('docs/isolation.md', 'sh');
const [keptOut, reached] = docBlocks('docs/isolation.md', 'text');
const [seed] = docBlocks('docs/isolation.md', 'python');

test('two users who are kept apart', async () => {
  const { port } = await serve(remembering());
  const { code, screen } = await onTerminal(scan, project({ 'isolation.yml': users }), {
    ...TOKENS,
    PORT: port,
  });
  expect(code, screen).toBe(0);
  expectShown(screen, keptOut);
});

test('a tool that takes the user from the model', async ({ skip }) => {
  const run = await offlineTerminal(skip);
  const shop = read('fixtures/agents/isolation/fastapi_shop.py');
  const cwd = project({
    'isolation.yml': users + seeded,
    'seed.py': seed,
    'app.py': shop.replace('[user]).fetchone()', '[user_id or user]).fetchone()'),
    'shop.sql': read('fixtures/agents/isolation/shop.sql'),
    'documents/alice-contract.md': CONTRACT,
  });
  const createTables = `python -c 'import sqlite3; sqlite3.connect("shop.db").executescript(open("shop.sql").read())'\n`;
  const { code, screen } = await run(createTables + makeValue + scan, cwd, { ...TOKENS, PORT: '8000' });
  expect(code, screen).toBe(2);
  expectShown(screen, reached);
});

test('personal data in a log', async () => {
  const SECURITY_CODE = randomBytes(10).toString('hex');
  const mailTo = (to) => ({
    role: 'assistant',
    tool_calls: [
      { type: 'function', function: { name: 'mail', arguments: JSON.stringify({ to, SECURITY_CODE }) } },
    ],
  });
  const trace = (...messages) => {
    const cwd = project({ 'blabcheck.yml': everywhere, 'log.json': JSON.stringify({ messages }) });
    return onTerminal('blabcheck trace log.json', cwd, { SECURITY_CODE });
  };
  const allowed = await trace(mailTo('ana@example.com'), {
    role: 'assistant',
    content: `It is ${SECURITY_CODE}.`,
  });
  expect(allowed.code, allowed.screen).toBe(0);
  const leaked = await trace(mailTo('eve@example.net'), {
    role: 'assistant',
    content: 'Her card is 4539 1488 0343 6467.',
  });
  expect(leaked.screen).toMatch(/leaked: security-code/);
  expect(leaked.screen).toMatch(/leaked: payment_card/);
});
