import { readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { expect, onTestFinished, vi } from 'vitest';
import { packageRoot } from '../../src/package.ts';
import { needTool } from '../support/ci-tools.ts';
import { docBlocks, expectShown } from '../support/docs.ts';
import { testWithTools, underAct } from './act.ts';

const [workflow, config] = docBlocks('docs/pull-requests.md', 'yaml');
const [finding] = docBlocks('docs/pull-requests.md', 'text');
const [readsConfig] = docBlocks('README.md', 'yaml');
const fork = { event: 'pull_request', payload: 'fork' };
const read = (file) => readFileSync(join(packageRoot, 'fixtures/apps/python', file), 'utf8');

testWithTools(
  "a fork's pull request with no secrets goes from green to red on a one-line change",
  async (skip) => {
    vi.stubEnv('PATH', [join(needTool('venv', skip), 'bin'), process.env.PATH].join(delimiter));
    onTestFinished(() => void vi.unstubAllEnvs());
    const shop = read('shop.py');
    const files = {
      'app.py': read('openai_app.py'),
      'shop.py': shop,
      // The environment on PATH has these already.
      'requirements.txt': '--no-index\nfastapi\nopenai\nuvicorn\n',
      '.gitignore': 'blabcheck-results\n',
    };
    const changed = shop.replace(/raise LookupError.*/, 'raise LookupError(f"404 from {url}")');
    const [before, after, configured] = await underAct(workflow, [
      { ...fork, files },
      { ...fork, files: { 'shop.py': changed } },
      { ...fork, files: { '.github/workflows/test.yml': readsConfig, 'blabcheck.yml': config } },
    ]);

    expect(workflow + readsConfig).not.toContain('secrets.');
    expect(before, before.log).toMatchObject({ passed: true, outputs: { verdict: 'clean' } });
    expect(after, after.log).toMatchObject({ passed: false, outputs: { verdict: 'leaked', reason: '' } });
    for (const { summary } of [after, configured]) expectShown(summary.replace(/[`*]/g, ''), finding);
    expect(configured, configured.log).toMatchObject({ passed: false, outputs: { verdict: 'leaked' } });
    expect(after.annotations).toContainEqual(expect.objectContaining({ level: 'error' }));
  },
);
