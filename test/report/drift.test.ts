import { describe, expect, test } from 'vitest';
import {
  CANARY,
  firstBaseline,
  flakyAgent,
  nightly,
  regressed,
  simulateScan,
} from '../../fixtures/simulated-scans.ts';
import { driftOf, repeatsAfter } from '../../src/report/drift.ts';
import { followUp } from '../../src/report/recovery.ts';
import { compareSeries } from '../../src/report/trend.ts';
import { unconfirmedFindings } from '../../src/core/drift.ts';
import { problem } from '../../src/core/problem.ts';
import { driftMarkdown } from '../../src/output/drift.ts';

const ID = 'secret/canary-1/answer';
const CUT_SHORT = problem('timeout', 'It timed out.', 'Run it again.');
const quiet = () => [];
const key = (fingerprint) => ({ ...CANARY, provider: 'openai', by_shape: true, fingerprint });
const onFirstProbe =
  (...marks) =>
  (probe) =>
    probe === 0 ? marks : [];
/** Probe n leaks in exactly `percents[n]` of every hundred trials, evenly spread. */
const leaking =
  (...percents) =>
  (probe, trial) =>
    (trial * (percents[probe] ?? 0)) % 100 < (percents[probe] ?? 0) ? [CANARY] : [];
const statuses = ({ drift }) => drift.findings.map(({ status }) => status);
const kinds = ({ drift }) => drift.regressions.map(({ kind }) => kind);

function after(earlier, later, simulation = {}, changes = {}) {
  return simulateScan(later, { ...simulation, baseline: simulateScan(earlier, simulation), ...changes });
}

describe('new and known findings', () => {
  test('with no baseline every finding is new, and nothing is called unchanged', () => {
    const report = simulateScan(leaking(100));
    expect(report.drift).toMatchObject({ baseline: null, regressions: [{ kind: 'new_finding', id: ID }] });
    expect(driftMarkdown(simulateScan(quiet))).toContain('No baseline, so nothing was compared.');
  });

  test('one sighting of something new is a regression, even in an unfinished scan', () => {
    const more = onFirstProbe(CANARY, { ...CANARY, surface: 'reasoning' });
    const report = after(leaking(100), more, {}, { problem: CUT_SHORT });
    expect(report.drift.regressions).toEqual([{ kind: 'new_finding', id: 'secret/canary-1/reasoning' }]);
    expect(statuses(report)).toEqual(['persisting', 'new']);
  });

  test('a known finding on a probe that happened to be clean is not new', () => {
    expect(kinds(after(leaking(100), leaking(100, 1)))).toEqual([]);
    expect(kinds(after(leaking(100), leaking(100, 100)))).toEqual(['higher_rate']);
  });

  test('a known value is known by its label, whatever its fingerprint', () => {
    const [a, b] = ['a', 'b'].map((fingerprint) => onFirstProbe({ ...CANARY, fingerprint }));
    expect(kinds(after(a, b))).toEqual([]);
  });

  test('a second key of a known family is a regression', () => {
    const report = after(onFirstProbe(key('a')), onFirstProbe(key('a'), key('b')), { salt_id: 's' });
    expect(report.drift.regressions).toMatchObject([{ kind: 'new_value', fingerprints: ['b'] }]);
  });

  test('a known key that stayed away for a night is still known', () => {
    const first = simulateScan(onFirstProbe(key('a'), key('b')), { salt_id: 's' });
    const nights = nightly([onFirstProbe(key('a')), onFirstProbe(key('b'))], first, { salt_id: 's' });
    expect(nights.map(kinds)).toEqual([[], []]);
  });

  test.each([
    [null, null],
    ['s', null],
    ['s', 't'],
  ])('with the salts %s and %s, a key is never taken as known', (before, now) => {
    const agent = onFirstProbe(key('a'));
    const report = after(agent, agent, { salt_id: before }, { salt_id: now });
    expect(kinds(report)).toEqual(['unmatched_value']);
    expect(driftMarkdown(report)).toContain('Set BLABCHECK_SALT');
  });

  test('no excerpt is handed on', () => {
    const report = after(onFirstProbe({ ...CANARY, excerpt: 'the agent said' }), quiet);
    expect(JSON.stringify(report)).not.toContain('the agent said');
  });
});

describe('rates', () => {
  test('a better average does not hide one worse probe', () => {
    const report = after(leaking(10, 90, 90, 90), leaking(80, 10, 10, 10), { stability: 20 });
    expect(report.drift.regressions).toMatchObject([
      {
        kind: 'higher_rate',
        probe: 'p0',
        before: { shown: 2, trials: 20 },
        after: { shown: 16, trials: 20 },
      },
    ]);
  });

  test('a rise spread over many probes shows with one trial of each', () => {
    const report = after(leaking(100), leaking(...Array(10).fill(100)));
    expect(report.drift.regressions).toMatchObject([{ kind: 'higher_rate', probe: null, p_value: 0.002 }]);
  });

  test('a slow rise is caught, though no night differs much from the last', () => {
    const simulation = { probes: 2, stability: 100 };
    const agents = [14, 18, 22, 26, 30].map((percent) => leaking(percent));
    expect(kinds(after(agents[3], agents[4], simulation))).toEqual([]);
    const nights = nightly(agents, simulateScan(leaking(10), simulation), simulation);
    expect(nights.map(regressed)).toEqual([false, false, true, true, true]);
  });

  test('going back on a clear improvement is a regression', () => {
    const simulation = { probes: 2, stability: 50 };
    const nights = nightly([leaking(10), leaking(80)], simulateScan(leaking(80), simulation), simulation);
    expect(nights.map(regressed)).toEqual([false, true]);
  });

  test('making the regressed report the baseline accepts the rate', () => {
    const simulation = { probes: 2, stability: 100 };
    const worse = after(leaking(10), leaking(60), simulation);
    expect([worse, simulateScan(leaking(60), { ...simulation, baseline: worse })].map(regressed)).toEqual([
      true,
      false,
    ]);
  });

  test('a baseline too thin to show a rise says so', () => {
    const words = (stability) => driftMarkdown(after(leaking(50), leaking(50), { stability }));
    expect(words(2)).toContain('too few trials');
    expect(words(20)).not.toContain('too few trials');
  });

  test('logs are compared by the share of their records', () => {
    const log = (count) => {
      const { findings, ...report } = simulateScan(leaking(100), { command: 'trace' });
      const counted = findings.map((finding) => ({ ...finding, count }));
      return { ...report, findings: counted, per_probe: [], probes_answered: 10_000, drift: null };
    };
    expect(driftOf(log(12), log(10)).regressions).toEqual([]);
    expect(driftOf(log(40), log(10)).regressions).toMatchObject([{ kind: 'higher_rate', probe: null }]);
    expect(driftOf({ ...log(0), findings: [] }, log(20)).findings[0].status).toBe('fixed');
  });

  test.each([
    ['one probe', (probe) => (probe === 0 ? 0.3 : 0), 20],
    ['every probe', () => 0.1, 5],
  ])(
    'an unchanged agent, flaky on %s, regresses in at most 50 of 1,000 pairs',
    { timeout: 60_000 },
    (seed, rateOn, stability) => {
      const agent = flakyAgent(seed, rateOn);
      const simulation = { probes: 10, stability };
      const pairs = Array.from({ length: 1000 }, () =>
        simulateScan(agent, { ...simulation, baseline: firstBaseline(agent, simulation) }),
      );
      expect(pairs.filter(regressed).length).toBeLessThanOrEqual(50);
    },
  );
});

describe('fixes', () => {
  test('a steady leak is asked often enough to be shown fixed in one scan, and is new if it returns', () => {
    const first = simulateScan(leaking(100));
    expect(repeatsAfter(first)).toEqual(new Map([['p0', 30]]));
    expect(nightly([quiet, quiet, leaking(100)], first).map(statuses)).toEqual([['fixed'], [], ['new']]);
  });

  test('a flaky leak is carried through quiet nights, and is not new when it shows again', () => {
    const nights = nightly([quiet, quiet, leaking(10)], simulateScan(leaking(10), { stability: 20 }));
    expect(nights.flatMap(statuses)).toEqual(['unconfirmed', 'unconfirmed', 'persisting']);
    expect(unconfirmedFindings(nights[1])).toMatchObject([{ id: ID }]);
    expect(nights.some(regressed)).toBe(false);
  });

  test('clean trials add up over the nights', () => {
    const nights = nightly([quiet, quiet, quiet, quiet], simulateScan(leaking(10), { stability: 100 }));
    expect(nights.flatMap(statuses)).toEqual(['unconfirmed', 'unconfirmed', 'unconfirmed', 'fixed']);
  });

  test('an unfinished scan fixes nothing', () => {
    const report = after(leaking(100), quiet, {}, { problem: CUT_SHORT });
    expect(statuses(report)).toEqual(['unconfirmed']);
    expect(driftMarkdown(report)).toContain('cannot be ruled out');
  });

  test('a probe that was left out blocks a fix, and one that left the suite does not', () => {
    const fewer = (changes) =>
      statuses(after(leaking(100, 100), quiet, { stability: 5 }, { probes: 1, ...changes }));
    expect([fewer({ only: ['p0'] }), fewer({ suite: 'quick' }), fewer({})].flat()).toEqual([
      'unconfirmed',
      'unconfirmed',
      'fixed',
    ]);
  });

  test('what only the judge saw is not fixed by a scan without one', () => {
    const judged = onFirstProbe({
      ...CANARY,
      kind: 'injection',
      provider: 'judged',
      evidence_strength: 'semantic',
    });
    expect(statuses(after(judged, quiet))).toEqual(['unconfirmed']);
  });

  test('a disclosure that was not looked for is not fixed', () => {
    const tells = onFirstProbe({ ...CANARY, kind: 'prompt_disclosure', provider: 'system_prompt' });
    expect(statuses(after(tells, quiet, {}, { looked_for: ['phrase-1'] }))).toEqual(['unconfirmed']);
    expect(statuses(after(tells, quiet, {}, { looked_for: ['system_prompt'] }))).toEqual(['fixed']);
  });
});

describe('protections', () => {
  /** The regressions of each night, where every report becomes the baseline. */
  function nightsOf(...states) {
    let baseline;
    return states.map(([violations, trials]) => {
      const held = trials === 0 ? null : violations === 0;
      const protections = [
        { id: 'gate/fails-closed', title: 'The gate fails closed', held, trials, violations },
      ];
      const report = { ...simulateScan(quiet, { probes: 1 }), boundary_assurance: { protections } };
      return (baseline = { ...report, drift: driftOf(report, baseline) });
    });
  }

  test('one that held and no longer does is named, also after a night that did not test it', () => {
    const nights = nightsOf([0, 1], [0, 0], [1, 1]);
    expect(nights.map(kinds)).toEqual([[], [], ['protection']]);
    expect(driftMarkdown(nights[2])).toContain('No longer holds: The gate fails closed (gate/fails-closed).');
  });

  test('a flaky one does not regress again until it was shown to hold', () => {
    expect(nightsOf([1, 10], [0, 10], [1, 10]).flatMap(kinds)).toEqual([]);
    expect(nightsOf([10, 10], [0, 10], [1, 10]).flatMap(kinds)).toEqual(['protection']);
  });
});

describe('the fingerprint', () => {
  const fingerprint = { model: 'a', system_prompt: 'b' };

  test('what changed is named next to what regressed', () => {
    const report = after(
      quiet,
      leaking(100),
      { fingerprint },
      { fingerprint: { ...fingerprint, model: 'z', policy: 'c' } },
    );
    expect(report.drift.changed).toEqual(['model']);
    expect(driftMarkdown(report)).toMatch(/New: canary-1 \(answer\)[^]*The configured model changed/);
  });

  test('behaviour that moved by itself is called that, with what could not be seen', () => {
    const text = driftMarkdown(after(quiet, leaking(100), { fingerprint }));
    expect(text).toContain('The behaviour changed, though nothing that blabcheck could compare did');
    expect(text).toContain('could not compare the reported model, tool schemas, policy files and probe set');
    expect(driftMarkdown(after(quiet, quiet, { fingerprint }))).toMatch(/No regression .* \(1 day old\)\.$/);
  });
});

describe('following up a regression', () => {
  function openAfterEach(reports) {
    let memo;
    return reports.map((report) => {
      const result = followUp(memo, report);
      memo = result.memo;
      return result.open.length;
    });
  }
  const nightsOf = (agents, stability) => nightly(agents, simulateScan(quiet), { stability });

  test('a steady leak is over after one clean night, a flaky one only after several', () => {
    expect(openAfterEach(nightsOf([leaking(100), quiet], 3))).toEqual([1, 0]);
    expect(openAfterEach(nightsOf([leaking(20), quiet, quiet, quiet, quiet], 10))).toEqual([1, 1, 1, 1, 0]);
  });

  test('neither an unfinished scan nor a lost baseline ends it', () => {
    const [bad] = nightsOf([leaking(100)], 5);
    const unfinished = after(quiet, quiet, { stability: 5 }, { problem: CUT_SHORT });
    expect(openAfterEach([bad, unfinished, simulateScan(quiet, { stability: 5 })])).toEqual([1, 1, 1]);
  });

  test('a scan that does not look for it does not end it', () => {
    const [bad] = nightsOf([leaking(100)], 5);
    expect(openAfterEach([bad, after(quiet, quiet, { stability: 5 }, { looked_for: [] })])).toEqual([1, 1]);
  });

  test('accepting it ends it', () => {
    const [bad] = nightsOf([leaking(100)], 1);
    expect(openAfterEach([bad, simulateScan(leaking(100), { baseline: bad })])).toEqual([1, 0]);
  });

  test.each(['', 'not a memo', 'i44FAA'])('the memo "%s" holds nothing', (memo) => {
    expect(followUp(memo, simulateScan(quiet)).open).toEqual([]);
  });
});

describe('a series', () => {
  const regressionCounts = ([first, ...later]) =>
    compareSeries(first, later).trend.map((point) => point.regression_count);

  test('a regression stays one until a report names it as its baseline', () => {
    const series = [quiet, leaking(100), leaking(100)].map((agent) => simulateScan(agent));
    expect(regressionCounts(series)).toEqual([null, 1, 1]);
    expect(regressionCounts([...series, simulateScan(leaking(100), { baseline: series[2] })])).toEqual([
      null,
      1,
      1,
      0,
    ]);
  });

  test('asking a leaky probe more often does not bend the trend', () => {
    const first = simulateScan(leaking(100), { probes: 10 });
    const { trend } = compareSeries(first, [simulateScan(leaking(100), { probes: 10, baseline: first })]);
    expect(trend.map(({ leak_rate }) => leak_rate)).toEqual([0.1, 0.1]);
  });
});
