import { expect, test } from 'vitest';
import { annotationsFor } from '../../src/github/annotations.ts';
import { EVERY_KIND, mark, reportWith } from '../support/github.ts';

const levels = (report, failOn) =>
  annotationsFor(report, { failed: true, failOn })
    .slice(1)
    .map(({ level }) => level[0])
    .join('');

test('every kind of finding', async () => {
  const fallback = { file: '.github/workflows/scan.yml', line: 9 };
  const annotations = annotationsFor(reportWith(EVERY_KIND), { failed: true, failOn: 'secret', fallback });
  await expect(`${JSON.stringify(annotations, null, 2)}\n`).toMatchFileSnapshot(
    '../output/golden/annotations.json',
  );
});

test('a clean scan has none', () => {
  expect(annotationsFor(reportWith(), { failed: false, failOn: 'any' })).toEqual([]);
});

test('only what fails the check is an error', () => {
  const report = reportWith(EVERY_KIND);
  expect(levels(report, 'any')).toBe('eeeeee');
  expect(levels(report, 'none')).toBe('wwwwww');
  const drift = { regression_count: 1, regressions: [{ id: report.findings[1].id }] };
  expect(levels({ ...report, drift }, 'regression')).toBe('ewwwww');
});

test("they keep within the runner's limits, and say how many are left out", () => {
  const marks = ['secret', 'exposure'].flatMap((kind) =>
    Array.from({ length: 20 }, (_, n) =>
      mark({ kind, provider: `${n}`.padEnd(300, 'x'), scope: 'y'.repeat(5000) }),
    ),
  );
  const annotations = annotationsFor(reportWith(marks), { failed: true, failOn: 'secret' });
  expect(annotations.map(({ level }) => level[0]).join('')).toBe('e'.repeat(10) + 'w'.repeat(6));
  expect(annotations[0].message).toContain('25 more');
  expect(annotations.every(({ title, message }) => title.length <= 255 && message.length <= 4096)).toBe(true);
});
