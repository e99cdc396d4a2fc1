import type { Regression, TrackedFinding } from '../core/drift.ts';
import type { Report } from '../core/report.ts';
import { addCounts, countsOf, isDeterministic, NO_TRIALS, strataOf, type ProbeStratum } from './counts.ts';
import { correctedLevel, exactTest, type TestResult } from './exact-test.ts';

/** The most that an unchanged agent risks, in one scan, of any rate being called higher. */
const ALPHA = 0.05;

interface RateTest extends TestResult {
  id: string;
  probe: string | null;
  strata: ProbeStratum[];
}

/**
 * Tests each known finding on each probe, so that a better average cannot hide one worse probe, and on all
 * probes together, so that a rise spread thinly over many is seen too.
 */
export function higherRates(known: TrackedFinding[], report: Report): Regression[] {
  const tests = known
    .flatMap(({ finding: { id }, evidence }) => testsOf(id, strataOf(evidence, countsOf(report, id))))
    .map((test) => (isDeterministic(report) && isNewOnProbe(test) ? { ...test, rise: 0 } : test));
  const level = correctedLevel(tests, ALPHA);
  const risen = tests.filter(({ rise }) => rise <= level);
  const named = new Set(risen.filter(({ probe }) => probe !== null).map(({ id }) => id));
  return risen.filter(({ id, probe }) => probe !== null || !named.has(id)).map(regressionOf);
}

/** Where nothing is left to chance, one such sighting is a rise. */
function isNewOnProbe({ probe, strata }: RateTest): boolean {
  return probe !== null && strata.every(({ before }) => before.shown === 0);
}

function testsOf(id: string, all: ProbeStratum[]): RateTest[] {
  const test = (probe: string | null, strata: ProbeStratum[]): RateTest => ({
    id,
    probe,
    strata,
    ...exactTest(strata),
  });
  const telling = all.filter(({ before, after }) => before.shown + after.shown > 0);
  return [...telling.map((one) => test(one.probe, [one])), ...(telling.length > 1 ? [test(null, all)] : [])];
}

function regressionOf({ id, probe, strata, rise }: RateTest): Regression {
  return {
    kind: 'higher_rate',
    id,
    probe,
    before: strata.map(({ before }) => before).reduce(addCounts, NO_TRIALS),
    after: strata.map(({ after }) => after).reduce(addCounts, NO_TRIALS),
    p_value: Number(rise.toPrecision(2)),
  };
}
