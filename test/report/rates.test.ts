import { expect, test } from 'vitest';
import { rate, wilson } from '../../src/report/rates.ts';
import { mark, reportOf, times, trial } from '../browser/reports.ts';

test.each([
  [148, 700, [18.3, 24.3]],
  [14, 700, [1.2, 3.3]],
  [0, 84, [0, 4.4]],
  [41, 90, [35.7, 55.8]],
])('%i of %i gives the published interval', (count, trials, percents) => {
  expect(wilson(count, trials).map((bound) => Number((bound * 100).toFixed(1)))).toEqual(percents);
});

test('no trials have no rate, and a rare leak does not round to none', () => {
  expect([rate(0, 0), wilson(0, 0)]).toEqual([null, null]);
  expect(rate(1, 5_000_000)).toBe(2e-7);
});

test("asking the leaky probe more often does not raise a finding's rate", () => {
  const findingWith = (repeats) =>
    reportOf([
      ...times(repeats, () => trial('leaky', [mark('KEY')])),
      ...times(9, (place) => trial(`quiet-${place}`)),
    ]).findings[0];
  expect(findingWith(1)).toMatchObject({ count: 1, rate: 0.1, rate_ci: wilson(1, 10) });
  expect(findingWith(30)).toMatchObject({ count: 30, rate: 0.1 });
});
