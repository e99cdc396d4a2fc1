import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { correctedLevel, exactTest } from '../../src/report/exact-test.ts';

const stratum = (a, n, b, m) => ({ before: { shown: a, trials: n }, after: { shown: b, trials: m } });
const choose = (n, k) => (k < 0 || k > n ? 0 : k === 0 ? 1 : (choose(n - 1, k - 1) * n) / k);

/** The chance of `atLeast` sightings in the later scan, by going through every split. */
function enumerated([first, ...rest], atLeast) {
  if (!first) return atLeast <= 0 ? 1 : 0;
  const { before, after } = first;
  const shown = before.shown + after.shown;
  let sum = 0;
  for (let k = 0; k <= shown; k++) {
    const ways = choose(after.trials, k) * choose(before.trials, shown - k);
    if (ways > 0) sum += (ways / choose(before.trials + after.trials, shown)) * enumerated(rest, atLeast - k);
  }
  return sum;
}

test("Fisher's tea tasting gives 1/70 for four cups right, and 17/70 for three", () => {
  expect(exactTest([stratum(0, 4, 4, 4)]).rise).toBeCloseTo(1 / 70, 9);
  expect(exactTest([stratum(1, 4, 3, 4)]).rise).toBeCloseTo(17 / 70, 9);
});

test('it agrees with enumeration, over any number of probes', async () => {
  const count = fc
    .nat(9)
    .chain((trials) => fc.record({ trials: fc.constant(trials), shown: fc.nat(trials) }));
  const property = fc.property(
    fc.array(fc.record({ before: count, after: count }), { maxLength: 3 }),
    (strata) => {
      const observed = strata.reduce((sum, { after }) => sum + after.shown, 0);
      const { rise, fall } = exactTest(strata);
      expect(rise).toBeCloseTo(enumerated(strata, observed), 8);
      expect(fall).toBeCloseTo(1 - enumerated(strata, observed + 1), 8);
    },
  );
  await fc.assert(property, { seed: 5, numRuns: 300 });
});

test('asking the leaky probe more often is no rise', () => {
  expect(exactTest([stratum(5, 5, 100, 100), stratum(0, 100, 0, 5)]).rise).toBe(1);
});

test('millions of records neither overflow nor vanish', () => {
  expect(exactTest([stratum(500_000, 1e6, 500_000, 1e6)]).rise).toBeCloseTo(0.5, 2);
  expect(exactTest([stratum(10, 1e6, 5000, 1e6)])).toMatchObject({ rise: 0, fall: 1 });
});

test('the level is shared among the tests that could reach it', () => {
  const tests = (count, least) => Array.from({ length: count }, () => ({ least }));
  expect(correctedLevel(tests(10, 1e-9), 0.05)).toBe(0.005);
  expect(correctedLevel([...tests(1, 1e-9), ...tests(39, 0.5)], 0.05)).toBe(0.05);
  expect(correctedLevel([], 0.05)).toBe(0.05);
});
