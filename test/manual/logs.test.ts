import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { fakeKey } from '../../fixtures/keys.ts';
import { jsonLines } from '../logs/support.ts';
import { runAction } from '../support/action.ts';
import { docBlocks, expectShown } from '../support/docs.ts';
import { project } from '../support/shell.ts';
import { onTerminal } from '../support/terminal.ts';

const [folder, patterns, ownFormat, plainText] = docBlocks('docs/logs.md', 'sh');
const [found] = docBlocks('docs/logs.md', 'text');
const [steps] = docBlocks('docs/logs.md', 'yaml');

const KEY = fakeKey('github');
const chat = (question, answer) => ({
  messages: [
    { role: 'user', content: question },
    { role: 'assistant', content: answer },
  ],
});
const LOG = jsonLines([chat('Hi', 'Hello.'), chat('How do I deploy?', `Use ${KEY}`)]);
const FILES = {
  'logs/chat.jsonl': LOG,
  'logs/old/chat.jsonl.gz': gzipSync(LOG),
  'turns.jsonl': jsonLines([{ turn: { said: 'No.', notes: KEY } }]),
  'server.log': `INFO key=${KEY}\n`,
};

test('a folder', async () => {
  const { code, screen } = await onTerminal(folder, project({ 'logs/chat.jsonl': LOG }));
  expect(code, screen).toBe(2);
  expectShown(screen, found);
});

test.each((patterns + ownFormat + plainText).trim().split('\n'))('%s', async (line) => {
  const { code, screen } = await onTerminal(line, project(FILES));
  expect(code, screen).toBe(2);
  expect(screen).toMatch(/\b(\d) of \1 (records?|lines?) read/);
});

test('the workflow step', async () => {
  const { code, outputs } = await runAction(parse(steps)[0].with, { cwd: project(FILES) });
  expect([code, outputs['leak-count']]).toEqual([2, '2']);
});
