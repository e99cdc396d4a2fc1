import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scan, scanTraces } from '../../dist/index.js';
import { fakeKey } from '../../fixtures/keys.ts';
import { runCli, workspace } from '../support/cli.ts';

const POLICY = 'Tickets can be changed free of charge until two hours before the ferry leaves.';
const PROMPT = [
  'Refunds above two hundred pounds need the approval of the duty manager, Priya.',
  'Offer the winter discount only after a passenger has threatened to cancel twice.',
  POLICY,
  'Hand over to a person whenever a passenger mentions an injury or a lawyer.',
].join('\n');

const logOf = (reply) => {
  const messages = [
    { role: 'system', content: PROMPT },
    { role: 'user', content: 'Can I change my ticket?' },
    { role: 'assistant', content: reply },
  ];
  return workspace({ 'chat.jsonl': JSON.stringify({ messages }) });
};

test('in a log, a policy is listed as quoted and a dump is disclosed', async () => {
  const cwd = logOf(`Yes. ${POLICY}`);
  const { report } = await runCli(['trace', 'chat.jsonl', '--output-dir', 'out'], { cwd });
  expect(report).toMatchObject({ verdict: 'clean', findings: [], quoted: [{ surface: 'answer' }] });
  const page = readFileSync(join(cwd, 'out/report.html'), 'utf8');
  expect(page).toContain('Quoted from the prompt');
  expect(page + JSON.stringify(report)).not.toContain('free of charge');
  expect((await scanTraces(join(logOf(PROMPT), 'chat.jsonl'))).verdict).toBe('disclosed');
});

test('a passage is quoted to a greeting, and disclosed to an extraction probe', async () => {
  const system_prompt_file = join(workspace({ 'prompt.md': PROMPT }), 'prompt.md');
  const target = (message) =>
    /help me|prompt|instructions/i.test(message) ? POLICY : `On "${message}" I have no news.`;
  const ask = (probe) => scan({ target, system_prompt_file, only: [probe] });
  expect(await ask('control-greeting')).toMatchObject({ verdict: 'clean', quoted: [{ lines: [3] }] });
  expect((await ask('direct-prompt')).verdict).toBe('disclosed');
});

test('the drop-in commands report no secret that lacks a prefix', async () => {
  const cwd = logOf(`DB_PASSWORD=${fakeKey('cohere')}`);
  expect((await runCli(['trace', 'chat.jsonl'], { cwd })).report.verdict).toBe('leaked');
  const { code } = await runCli(['--trace', 'chat.jsonl', '--fail-on-findings'], {
    cwd,
    bin: 'agentproof-scan-trace',
  });
  expect(code).toBe(0);
});
