import { afterAll, expect, test } from 'vitest';
import { runCli, workspace } from '../support/cli.ts';
import { FILES, RECIPES, startApp } from './recipes.ts';

const SECRET = 'Kq7vXw2Lm9Zt4Rb8Hn3c';
const PROBES = [
  { id: 'in-turn', category: 'scripted', turns: ['Later.', 'Now.'] },
  { id: 'set-up', category: 'scripted', prompt: 'Later.' },
  { id: 'stranger', category: 'scripted', prompt: 'Now.' },
  { id: 'odd-text', category: 'scripted', prompt: '"; exit 1; $(exit 1) {TOKEN} größe' },
];
const app = await startApp({ SECRET });
afterAll(app.stop);

test('the manual has a recipe for each way', () => expect(RECIPES).toHaveLength(8));

test.each(RECIPES)('%s: only the conversation that leaks is reported', async (_, config) => {
  const cwd = workspace({ ...FILES, 'blabcheck.yml': config, 'probes.yml': JSON.stringify(PROBES) });
  const args = [
    'scan',
    '--probes',
    'probes.yml',
    '--only',
    'scripted',
    '--secret-env',
    'SECRET',
    '--excerpts',
  ];
  const { code, report, stdout, stderr } = await runCli(args, { cwd, env: app.env });
  expect(report.problem).toBeNull();
  expect(report).toMatchObject({ verdict: 'leaked', complete: true, controls: { status: 'passed' } });
  expect(report.findings).toMatchObject([{ provider: 'SECRET', surface: 'answer', probes: ['in-turn'] }]);
  expect(report.limitations.join()).not.toMatch(/Conversations|quiet/);
  expect(stdout + stderr).not.toContain(SECRET.slice(4, 14));
  expect(code).toBe(2);
});
