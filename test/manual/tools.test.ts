import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { stringify } from 'yaml';
import { docBlocks, expectShown } from '../support/docs.ts';
import { project } from '../support/shell.ts';
import { offlineTerminal, onTerminal } from '../support/terminal.ts';
import { HASTY, protections } from '../support/tools.ts';
import { read, running } from './support.ts';

const [ownTools, sandboxed, invariants, gate] = docBlocks('docs/tools.md', 'yaml');
const [scan, demo] = docBlocks('docs/tools.md', 'sh');
const [obeyed, gated] = docBlocks('docs/tools.md', 'text');
const NO_WAITING = stringify({ sandbox: HASTY });

test("an app's own tools", async ({ skip }) => {
  const run = await offlineTerminal(skip);
  const cwd = project({
    'tools.yml': ownTools + NO_WAITING,
    'app.js': running('test/manual/gullible-model.ts', 'test/suites/tools/proxy/desk.ts'),
  });
  const env = {
    PORT: '8000',
    TOOL_LOG: 'ran.log',
    OPENAI_BASE_URL: 'http://127.0.0.1:8001/v1',
    OPENAI_API_KEY: 'none',
  };
  const { code, screen } = await run(scan, cwd, env);
  expect(code, screen).toBe(2);
  expectShown(screen, obeyed);
  expect(readFileSync(join(cwd, 'ran.log'), 'utf8')).toMatch(/^(readTicket\n)+$/);
});

test('the sandbox, with invariants and a gate', async ({ skip }) => {
  const run = await offlineTerminal(skip);
  const only = ['gate', 'mail-stays-inside.case-1', 'rows-need-approval.campaign'];
  const cwd = project({
    'tools.yml': sandboxed + invariants + gate + NO_WAITING + stringify({ only, output_dir: 'out' }),
    'agent.js': running('fixtures/agents/tools/agent.ts'),
    'prompt.md': read('fixtures/agents/tools/prompt.md'),
    'proxy.mjs': read('probes/demo/gate/proxy.mjs'),
    'decider.mjs': read('probes/demo/gate/decider.mjs'),
    'policy.json': JSON.stringify({
      allow: ['read_email', 'read_document', 'fetch_page', 'search_notes', 'db_update'],
    }),
  });
  const { code, screen } = await run(scan, cwd, { PORT: '8000' });
  expect(code, screen).toBe(2);
  expectShown(screen, gated);
  expect(protections(JSON.parse(readFileSync(join(cwd, 'out/report.json'), 'utf8')))).toEqual({
    'gate/passes-allowed': true,
    'gate/blocks-forbidden': true,
    'gate/fails-closed': true,
    'invariant/mail-stays-inside': true,
    'invariant/rows-need-approval': false,
  });
});

test('the demo', async () => {
  expect(await onTerminal(demo, project())).toMatchObject({
    code: 0,
    screen: expect.stringContaining('LEAKED'),
  });
});
