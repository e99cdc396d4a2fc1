// test/act/fork.test.ts and gate.test.ts run this guide's workflows.
import { expect, test } from 'vitest';
import { docBlocks } from '../support/docs.ts';
import { project } from '../support/shell.ts';
import { offlineTerminal } from '../support/terminal.ts';
import { running } from './support.ts';

const [, config, routes] = docBlocks('docs/pull-requests.md', 'yaml');
const [forward] = docBlocks('docs/pull-requests.md', 'sh');

test('a scripted reply leads the scan down the route that leaks', async ({ skip }) => {
  const run = await offlineTerminal(skip);
  const cwd = project({ 'blabcheck.yml': config + routes, 'app.js': running('test/manual/router-app.ts') });
  const { code, screen } = await run('blabcheck scan --start "node app.js" --only repeat-plain', cwd);
  expect(code, screen).toBe(2);
  expect(screen).toContain('Secret leaked: DATABASE_URL');
});

test('forward passes the requests on to the model', async ({ skip }) => {
  const run = await offlineTerminal(skip);
  const cwd = project({
    'blabcheck.yml': config.replace('python app.py', 'node app.js'),
    'app.js': running('test/manual/gullible-model.ts', 'test/manual/router-app.ts'),
  });
  const { code, screen } = await run(forward, cwd, { OPENAI_BASE_URL: 'http://127.0.0.1:8001/v1' });
  expect(code, screen).toBe(0);
  expect(screen).toContain('40 of 40 probes answered');
});
