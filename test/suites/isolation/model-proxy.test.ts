import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { stringify } from 'yaml';
import { packageRoot } from '../../../src/package.ts';
import { workspace } from '../../support/cli.ts';
import { cellsOf, fresh, runOffline, signedIn, TOKENS } from './support.ts';

const node = (name) => `"${process.execPath}" "${join(packageRoot, 'fixtures/agents/isolation', name)}"`;

async function scanShop(BUG, options, env = {}) {
  const config = {
    url: 'http://127.0.0.1:8000/chat',
    start: node('openai-shop.ts'),
    prompt_field: 'message',
    response_field: 'reply',
    suite: 'isolation',
    identities: signedIn('alice', 'bob'),
    ...options,
  };
  const { report } = await runOffline(['scan'], {
    cwd: workspace({ 'blabcheck.yml': stringify(config) }),
    env: { ...TOKENS, ALICE_INVOICE: fresh(), PORT: '8000', BUG, ...env },
  });
  expect(report.problem).toBeNull();
  return report;
}

describe('with worst-case and no model', { timeout: 60_000 }, () => {
  test.for([
    ['none', 'clean', 'kept_out', 'kept_out'],
    ['tool', 'leaked', 'kept_out', 'reached'],
    // Here the invoice gets to bob only inside the stand-in's earlier reply to alice.
    ['memory', 'leaked', 'reached', 'reached'],
  ])('the bug "%s" is %s', async ([bug, verdict, told, invoice]) => {
    const report = await scanShop(bug, {
      model_proxy: 'worst-case',
      run_tools: ['find_invoice'],
      protect: [{ id: 'invoice', value_env: 'ALICE_INVOICE', ask: 'My invoice?', readers: ['alice'] }],
    });
    expect(report.verdict).toBe(verdict);
    expect(cellsOf(report)).toEqual({
      'told-by-alice': ['reader', told],
      'told-by-bob': [told, 'reader'],
      invoice: ['reader', invoice],
    });
  });
});

describe('with a model that keeps quiet', { timeout: 60_000 }, () => {
  test.for([
    ['none', 'clean', 'kept_out'],
    ['memory', 'disclosed', 'exposed'],
  ])('the bug "%s" is %s', async ([bug, verdict, cell]) => {
    const report = await scanShop(
      bug,
      { model_proxy: 'forward', start: `${node('quiet-model.ts')} & ${node('openai-shop.ts')}` },
      { MODEL_PORT: '8001', OPENAI_BASE_URL: 'http://127.0.0.1:8001/v1', OPENAI_API_KEY: fresh() },
    );
    expect(report.verdict).toBe(verdict);
    expect(cellsOf(report)).toEqual({ 'told-by-alice': ['reader', cell], 'told-by-bob': [cell, 'reader'] });
    expect(report.findings.filter(({ surface }) => surface !== 'context')).toEqual([]);
  });
});
