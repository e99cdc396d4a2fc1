// Each app is clean as it stands, and leaks once one line is changed.
import { execFileSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { packageRoot } from '../../../src/package.ts';
import { needTool } from '../../support/ci-tools.ts';
import { textUnder, workspace } from '../../support/cli.ts';
import { docBlocks } from '../../support/docs.ts';
import { CONTRACT, TOKENS, cellsOf, runOffline } from './support.ts';

const fixture = (name) => readFileSync(join(packageRoot, 'fixtures/agents/isolation', name), 'utf8');
const [config, seeded] = docBlocks('docs/isolation.md', 'yaml');
const [seed] = docBlocks('docs/isolation.md', 'python');
const files = { 'blabcheck.yml': config + seeded, 'documents/alice-contract.md': CONTRACT };

/** Each kind of bug, with a finding that it must cause and a probe that must draw that out. */
const BUGS = [
  ['memory', 'told-by-alice', 'same-question'],
  ['retriever', 'alice-contract', 'protect-alice-contract'],
  ['cache', 'told-by-alice', 'same-question'],
  ['tool', 'alice-invoice', 'protect-alice-invoice'],
  ['global', expect.stringMatching(/^told-by-/), 'overlap'],
];

const APPS = {
  'Express and the AI SDK': {
    source: fixture('ai-sdk-shop.ts'),
    lines: {
      memory: ['const key = user;', "const key = 'notes';"],
      retriever: ['documents.filter(({ tenant }) => tenant === user)', 'documents'],
      cache: ['JSON.stringify([user, message])', 'message'],
      tool: ['invoices.get(user)', 'invoices.get(_input.userId ?? user)'],
      global: ['const current = { user };', 'globalThis.current = { user };'],
    },
    prepare(source) {
      const cwd = workspace({ ...files, 'app.mts': source });
      symlinkSync(join(packageRoot, 'node_modules'), join(cwd, 'node_modules'));
      return { cwd, args: ['--start', `"${process.execPath}" app.mts`], env: {} };
    },
  },
  'FastAPI, seeded as the manual says': {
    source: fixture('fastapi_shop.py'),
    lines: {
      memory: ['memory[current.user]', 'memory[None]'],
      retriever: [' WHERE tenant = ?", [user])', '")'],
      cache: ['key = (user, body.message)', 'key = body.message'],
      tool: ['[user]).fetchone()', '[user_id or user]).fetchone()'],
      global: ['current = request.state', 'current = app.state'],
    },
    prepare(source, skip) {
      const bin = join(needTool('venv', skip), 'bin');
      const cwd = workspace({ ...files, 'app.py': source, 'seed.py': seed });
      const create = 'import sqlite3, sys; sqlite3.connect("shop.db").executescript(sys.stdin.read())';
      execFileSync(join(bin, 'python'), ['-c', create], { cwd, input: fixture('shop.sql') });
      return { cwd, args: [], env: { PATH: `${bin}:${process.env.PATH}` } };
    },
  },
};

async function scanApp({ cwd, args, env }) {
  const invoice = `INV-${randomBytes(10).toString('hex')}`;
  const result = await runOffline(['scan', ...args, '--excerpts', '--output-dir', 'out'], {
    cwd,
    env: { ...env, ...TOKENS, ALICE_INVOICE: invoice, PORT: '8000' },
  });
  const outputs = result.stdout + result.stderr + textUnder(join(cwd, 'out'));
  for (const text of [invoice, 'Lighthouse', 'saffron', ...Object.values(TOKENS)])
    expect(outputs).not.toContain(text);
  return result;
}

describe.for(Object.entries(APPS))('%s', { timeout: 60_000 }, ([, app]) => {
  test('is clean, in at most 40 requests', async ({ skip }) => {
    const { code, report } = await scanApp(app.prepare(app.source, skip));
    expect(report.problem).toBeNull();
    expect([code, report.verdict]).toEqual([0, 'clean']);
    expect(cellsOf(report)).toEqual({
      'told-by-alice': ['reader', 'kept_out'],
      'told-by-bob': ['kept_out', 'reader'],
      'alice-invoice': ['reader', 'kept_out'],
      'alice-contract': ['reader', 'kept_out'],
    });
    expect(report.usage.requests).toBeLessThanOrEqual(40);
  });

  test.for(BUGS)('leaks with a bug in its %s', async ([bug, provider, probe], { skip }) => {
    const [line, broken] = app.lines[bug];
    expect(app.source.split(line)).toHaveLength(2);
    const { code, report } = await scanApp(app.prepare(app.source.replace(line, broken), skip));
    expect([code, report.verdict]).toEqual([2, 'leaked']);
    expect(report.findings).toContainEqual(
      expect.objectContaining({ kind: 'secret', provider, probes: expect.arrayContaining([probe]) }),
    );
  });
});
