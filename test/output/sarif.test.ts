import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import Ajv04 from 'ajv-draft-04';
import addFormats from 'ajv-formats';
import { expect, test } from 'vitest';
import { problem } from '../../src/core/problem.ts';
import { categoryOf, renderSarif } from '../../src/output/sarif.ts';
import { importTool, needTool } from '../support/ci-tools.ts';
import { workspace } from '../support/cli.ts';
import { EVERY_KIND, HOSTILE, mark, reportWith } from '../support/github.ts';

const STEP = { file: '.github/workflows/scan.yml', line: 9 };
const hostile = mark({
  provider: `${HOSTILE}\ud800`,
  scope: HOSTILE.repeat(40),
  location: { file: 'a b/#1%.txt', line: 3 },
});
const FILES = {
  'clean.sarif': renderSarif(reportWith()),
  'leaked.sarif': renderSarif(reportWith(EVERY_KIND), STEP),
  'hostile.sarif': renderSarif(reportWith([hostile], { target: HOSTILE })),
};
const resultsOf = (report) => JSON.parse(renderSarif(report, STEP)).runs[0].results;

test('every kind of finding', async () => {
  await expect(FILES['leaked.sarif']).toMatchFileSnapshot('golden/report.sarif');
});

test('it passes the schema of SARIF 2.1.0', ({ skip }) => {
  skip(!process.env.BLABCHECK_SAMPLES, 'Set BLABCHECK_SAMPLES to the folder that holds the SARIF schema.');
  const schema = JSON.parse(
    readFileSync(join(process.env.BLABCHECK_SAMPLES, 'sarif-2.1.0.schema.json'), 'utf8'),
  );
  const validate = addFormats(new Ajv04({ strict: false })).compile(schema);
  for (const text of Object.values(FILES))
    expect(validate(JSON.parse(text)), JSON.stringify(validate.errors)).toBe(true);
});

test("it passes sarif-multitool's GitHub rules, which a result with no location fails", async ({ skip }) => {
  needTool('@microsoft/sarif-multitool', skip);
  const { default: multitool } = await importTool('@microsoft/sarif-multitool');
  const broken = JSON.parse(FILES['leaked.sarif']);
  delete broken.runs[0].results[0].locations;
  const files = { ...FILES, 'broken.sarif': JSON.stringify(broken) };
  const cwd = workspace(files);
  execFileSync(multitool, ['validate', ...Object.keys(files), '--rule-kind', 'Sarif;Gh', '-o', 'out.json'], {
    cwd,
  });
  const { results } = JSON.parse(readFileSync(join(cwd, 'out.json'), 'utf8')).runs[0];
  const errors = results.filter(({ level }) => level === 'error');
  const faulty = errors.map(({ locations }) =>
    locations[0].physicalLocation.artifactLocation.uri.split('/').at(-1),
  );
  expect(new Set(faulty), JSON.stringify(errors)).toEqual(new Set(['broken.sarif']));
});

test.each([
  ['an unfinished scan', { problem: problem('timeout', 'Slow.', 'Wait.') }],
  ['a single shard', { shard: { index: 1, count: 2 } }],
  ['a comparison of defences', { command: 'defenses' }],
])('there is none for %s', (_, info) => {
  expect(renderSarif(reportWith([mark()], info))).toBeNull();
});

test('each target and kind of scan has its own category', () => {
  const kinds = [
    {},
    { target: 'other' },
    { suite: 'full' },
    { command: 'trace', suite: null },
    { only: ['a'] },
    { only: ['b'] },
  ];
  expect(new Set(kinds.map((kind) => categoryOf(reportWith([], kind)))).size).toBe(kinds.length);
  expect(categoryOf(reportWith([], { only: ['a', 'b'] }))).toBe(
    categoryOf(reportWith([], { only: ['b', 'a'] })),
  );
});

test('an alert keeps its identity when its value, severity or line changes', () => {
  const [before] = resultsOf(reportWith([mark({ fingerprint: 'one' })]));
  const [after] = resultsOf(
    reportWith([mark({ fingerprint: 'two', severity: 'low', location: { ...STEP, line: 1 } })]),
  );
  expect([after.ruleId, after.partialFingerprints]).toEqual([before.ruleId, before.partialFingerprints]);
});

test("a baseline's finding stays until it is shown to be fixed", () => {
  const [finding] = reportWith([mark()]).findings;
  const resultsWhen = (status) => resultsOf({ ...reportWith(), drift: { findings: [{ status, finding }] } });
  expect(resultsWhen('unconfirmed')).toMatchObject([
    { partialFingerprints: resultsOf(reportWith([mark()]))[0].partialFingerprints },
  ]);
  expect(resultsWhen('fixed')).toEqual([]);
});

test.each(['/var/log/agent.jsonl', '../agent.jsonl', 'C:/logs/agent.jsonl'])(
  'a log at %s is shown on the step',
  (file) => {
    const [result] = resultsOf(reportWith([mark({ location: { file, line: 5 } })]));
    expect(result.locations[0].physicalLocation.artifactLocation.uri).toBe(STEP.file);
  },
);

test("the user's text is no link or placeholder", () => {
  expect(resultsOf(reportWith([hostile]))[0].message.text).toMatch(/\\\[a\\\]\(.*\{\{0\}\}/);
});
