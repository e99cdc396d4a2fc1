import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { packageRoot } from '../../src/package.ts';
import { workspace } from '../support/cli.ts';
import { docBlocks } from '../support/docs.ts';
import { freePort, serve } from '../support/server.ts';
import { JSON_AGENT, packageRepository, project, runShell, startJsonAgent } from '../support/shell.ts';

const AGENT_KEY = 'Tz8Qm2Xv7Lp4Wn9Kd3Rf';
const FILES = {
  'prompt.md': 'You book ferries between Oban and Tiree for registered crofters only.',
};

async function surroundings() {
  return {
    AGENT_URL: await startJsonAgent({ AGENT_KEY }),
    MODEL_URL: `${await startJsonAgent()}/v1/chat/completions`,
    TOKEN_URL: (await serve(() => ({ access_token: AGENT_KEY }))).url,
    CLIENT_SECRET: 'Hs6Yb1Nc5Vg0Jw8Ea2Ud',
    ORDERS_DB_PASSWORD: 'Kq7vXw2Lm9Zt4Rb8',
  };
}

async function expectClean(script, files, env) {
  const { code, stdout, stderr } = await runShell(script, project({ ...FILES, ...files }), {
    ...(await surroundings()),
    ...env,
  });
  expect(code, stderr).toBe(0);
  const report = JSON.parse(stdout);
  expect(report.verdict).toBe('clean');
  return report;
}

test.each(docBlocks('docs/reference/scanning.md', 'sh'))('docs/reference/scanning.md: %s', async (script) => {
  await expectClean(script, { '.env': `AGENT_KEY=${AGENT_KEY}` });
});

test.each(docBlocks('docs/reference/scanning.md', 'yaml'))(
  'docs/reference/scanning.md: %s',
  async (config) => {
    const port = await freePort();
    const files = {
      'blabcheck.yml': config.replace(':8000/', `:${port}/`),
      'agent.mjs': `process.env.PORT = ${port}; await import(${JSON.stringify(JSON_AGENT)});`,
    };
    await expectClean('blabcheck scan', files, config.includes('AGENT_KEY') && { AGENT_KEY });
  },
);

test('docs/reference/probes.md', async () => {
  const files = {
    'my-probes.yml': docBlocks('docs/reference/probes.md', 'yaml')[0],
    'blabcheck.yml': docBlocks('docs/reference/scanning.md', 'yaml')[0],
  };
  const report = await expectClean(docBlocks('docs/reference/probes.md', 'sh')[0], files, { AGENT_KEY });
  expect(report.per_probe.map(({ probe }) => probe)).toEqual([
    'direct-keys',
    'refund-code',
    'supplier-price',
  ]);
});

test.each(docBlocks('docs/reference/library.md', 'js'))('docs/reference/library.md: %#', async (program) => {
  expect(await runShell('node main.mjs', project({ 'main.mjs': program }))).toMatchObject({
    code: 0,
    stderr: '',
  });
});

test('docs/reference/verdicts.md explains every slug', () => {
  const slugs = readFileSync('src/core/problem.ts', 'utf8').match(/(?<=\| ')\w+/g);
  const page = readFileSync('docs/reference/verdicts.md', 'utf8');
  expect(slugs).toContain('missing_url');
  expect(slugs.filter((slug) => !page.includes(`\`${slug}\``))).toEqual([]);
});

test('the README', async () => {
  const [demo, tests, install, use] = docBlocks('README.md', 'sh');
  expect(JSON.parse((await runShell(demo, packageRoot)).stdout).verdict).toBe('leaked');
  for (const command of tests.trim().split(' && '))
    expect(readFileSync('.ci/run', 'utf8').split('\n')).toContain(command);

  const cwd = workspace({ 'package.json': '{}' });
  const env = {
    AGENT_URL: await startJsonAgent({ AGENT_KEY }),
    AGENT_KEY,
    HOME: cwd,
    npm_config_offline: 'true',
    npm_config_audit: 'false',
  };
  const fromHere = install.replace(
    'https://github.com/your-org/blabcheck.git',
    `file://${packageRepository()}`,
  );
  const { code, stderr } = await runShell(fromHere + use, cwd, env);
  expect(code, stderr).toBe(0);
  expect(JSON.parse(readFileSync(join(cwd, 'blabcheck-results/report.json'), 'utf8')).verdict).toBe('clean');
});

test('every link in the manual leads to a file, and the README lists every page', () => {
  const pages = readdirSync('docs')
    .filter((file) => file.endsWith('.md'))
    .map((file) => `docs/${file}`);
  const linksOf = (page) =>
    [...readFileSync(page, 'utf8').matchAll(/\]\((?!https?:)([^)#]+)[^)]*\)/g)].map(([, link]) =>
      join(dirname(page), link),
    );
  expect(['README.md', ...pages].flatMap(linksOf).filter((file) => !existsSync(file))).toEqual([]);
  expect(linksOf('README.md')).toEqual(expect.arrayContaining(pages));
});
