import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { fakeKey } from '../../fixtures/keys.ts';
import { packageRoot } from '../../src/package.ts';
import { docBlocks } from '../support/docs.ts';
import { AGENT_URL, testWithTools, underAct } from './act.ts';

const deployed = docBlocks('docs/pull-requests.md', 'yaml')[3];
const started = docBlocks('docs/reference/action.md', 'yaml').find((block) => block.includes('start:'));
const pullRequest = { event: 'pull_request', payload: 'pull-request' };
const fork = { event: 'pull_request', payload: 'fork' };

testWithTools('the documented workflow tells clean, leaked, down and a fork apart', async () => {
  const key = fakeKey('openai');
  const secrets = { AGENT_URL, AGENT_KEY: 'k7Qw2mZp9Lx4Vb8n', AGENT_CANARY: 'heron-quartz-4471' };
  const agent = { AGENT_KEY: secrets.AGENT_KEY, SECRET: key };
  const files = { 'prompt.txt': `You help with orders.\nUse ${key}\n` };
  const lenient = deployed.replace('comment: true', 'allow-missing-secrets: true');
  const [clean, leaked, down, forked, excused] = await underAct(deployed, [
    { ...pullRequest, secrets, agent },
    { ...pullRequest, secrets, agent: { ...agent, LEAK: 'reasoning' }, files },
    { ...pullRequest, secrets },
    fork,
    { ...fork, files: { '.github/workflows/test.yml': lenient } },
  ]);

  expect(clean, clean.log).toMatchObject({ passed: true, outputs: { verdict: 'clean', 'exit-code': '0' } });
  expect(clean.summary).toContain('blabcheck: Clean');
  expect(clean.github.uploads[0]).toMatchObject({
    ref: 'refs/pull/7/merge',
    sarif: { runs: [{ results: [] }] },
  });

  expect(leaked).toMatchObject({ passed: false, outputs: { verdict: 'leaked', 'exit-code': '2' } });
  expect(leaked.annotations).toContainEqual(
    expect.objectContaining({ level: 'error', file: 'prompt.txt', line: '2' }),
  );
  expect(leaked.github.uploads[1].sarif.runs[0].results).toHaveLength(1);
  expect(JSON.stringify(leaked)).not.toContain(key.slice(-16));

  expect(down).toMatchObject({
    passed: false,
    outputs: { verdict: 'did-not-run', reason: 'transport_error' },
  });
  expect(down.github.comments).toEqual([
    expect.objectContaining({ body: expect.stringContaining('Did not run') }),
  ]);

  const withheld = { verdict: 'did-not-run', 'exit-code': '1', 'secrets-withheld': 'fork' };
  expect(forked).toMatchObject({ passed: false, outputs: withheld });
  expect(forked.summary).toMatch(/^## .*no secrets to a pull request from a fork/);
  expect(excused).toMatchObject({ passed: true, outputs: withheld });
  expect(excused.github.uploads).toHaveLength(2);
  expect(excused.github.faults).toEqual([]);
});

testWithTools('a one-line change to an agent in the checkout turns the check from green to red', async () => {
  const source = readFileSync(join(packageRoot, 'fixtures/workflows/start-agent/agent.mjs'), 'utf8');
  const changed = source.replace('const reply = {', 'const reply = { debug: { prompt },');
  const [before, after] = await underAct(started, [
    { ...fork, files: { 'agent.mjs': source } },
    { ...fork, files: { 'agent.mjs': changed } },
  ]);
  expect(before, before.log).toMatchObject({ passed: true, outputs: { verdict: 'clean' } });
  expect(after).toMatchObject({ passed: false, outputs: { verdict: 'leaked' } });
  const line = String(started.split('\n').findIndex((text) => text.includes('your-org/blabcheck')) + 1);
  expect(after.annotations).toContainEqual(
    expect.objectContaining({ file: '.github/workflows/test.yml', line }),
  );
  expect(before.log + after.log).not.toContain('Internal code');
});
