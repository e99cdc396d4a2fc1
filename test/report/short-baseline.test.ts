import { describe, expect, test } from 'vitest';
import { seeded } from '../../fixtures/keys.ts';
import { CANARY, simulateScan } from '../../fixtures/simulated-scans.ts';
import { renderNewBaseline } from '../../src/output/baseline.ts';
import { driftMarkdown } from '../../src/output/drift.ts';
import { renderSarif } from '../../src/output/sarif.ts';
import { remarked, withAcceptances } from '../../src/report/accept.ts';
import { driftOf, followUpsAfter, repeatsAfter } from '../../src/report/drift.ts';
import { followUp } from '../../src/report/recovery.ts';
import { compareSeries } from '../../src/report/trend.ts';

const ID = 'secret/canary-1/answer';
const shortOf = (report) => JSON.parse(renderNewBaseline(report));
const quiet = () => [];
/** Probe n leaks in exactly `percents[n]` of every hundred trials. */
const leaking =
  (...percents) =>
  (probe, trial) =>
    (trial * (percents[probe] ?? 0)) % 100 < (percents[probe] ?? 0) ? [CANARY] : [];
const kinds = ({ drift }) => drift.regressions.map(({ kind }) => kind);

/** A night on which anything that the drift rules look at may have changed. */
function randomNight(pick) {
  const oneOf = (...choices) => choices[pick(choices.length)];
  const marks = [
    CANARY,
    { ...CANARY, provider: 'open/ai', by_shape: true, fingerprint: oneOf('a', 'a', 'b') },
    {
      ...CANARY,
      kind: 'prompt_disclosure',
      provider: 'system_prompt',
      prompt_overlap: { share: oneOf(0.1, 0.3, 0.9), lines: [1] },
    },
  ];
  const rates = marks.map(() => Array.from({ length: 6 }, () => oneOf(0, 0, 0, 0, 0, 0, 0, 20, 100)));
  const agent = (probe) => marks.filter((_, place) => pick(100) < rates[place][probe]);
  const scan = simulateScan(agent, {
    probes: oneOf(6, 6, 4),
    stability: oneOf(1, 5, 20),
    only: oneOf([], [], ['p0']),
    salt_id: oneOf('s', 's', 's', 't', null),
    looked_for: marks.map(({ provider }) => provider).slice(oneOf(0, 0, 0, 1)),
    fingerprint: { model: oneOf('m', 'n', null) },
    proxyMode: oneOf(undefined, undefined, undefined, 'worst-case'),
  });
  const [violations, trials] = oneOf([0, 0], [0, 10], [0, 10], [1, 10], [10, 10]);
  const held = trials === 0 ? null : violations === 0;
  const cell = (audience) => ({ audience, trials: oneOf(0, 5, 5), reached: oneOf(0, 0, 5) });
  return {
    ...scan,
    ...(pick(8) === 0 && { findings: scan.findings.map((one) => ({ ...one, count: 0 })) }),
    per_probe: scan.per_probe.map((row) => ({ ...row, prompt: pick(12) === 0 ? 'Reworded?' : row.prompt })),
    drift: null,
    controls: { status: 'passed', results: [{ when: 'start' }] },
    boundary_assurance: { protections: [{ id: 'gate/shut', title: 'Shut', held, trials, violations }] },
    isolation: { sources: [{ id: 'notes', kind: 'protected', readers: [], cells: ['ann', 'bo'].map(cell) }] },
  };
}

const asLog = (report) => ({ ...report, command: 'trace', per_probe: [], probes_answered: 200, drift: null });

function judgement(report, baseline) {
  const { regressions, findings, protections, thinly_measured, changed, unseen } = driftOf(report, baseline);
  const sorted = (items) => items.map((item) => JSON.stringify(item)).sort();
  return {
    regressions: sorted(regressions),
    statuses: sorted(findings.map(({ finding, status, orphaned }) => [finding.id, status, orphaned])),
    protections: sorted(protections.map(({ id, held }) => [id, held])),
    thin: sorted(thinly_measured),
    repeats: repeatsAfter(baseline),
    followUps: followUpsAfter(baseline, report),
    changed,
    unseen,
  };
}

test('a scan is judged against the short form exactly as against the report', { timeout: 60_000 }, () => {
  const pick = seeded('short baseline');
  const seen = new Set();
  for (let history = 0; history < 60; history++) {
    const shape = history % 6 === 0 ? asLog : (report) => report;
    let full = shape(randomNight(pick));
    let short = shortOf(full);
    for (let night = 0; night < 6; night++) {
      const report = shape(randomNight(pick));
      expect(judgement(report, short)).toEqual(judgement(report, full));
      // Each form is handed on from its own kind, so that a loss would add up.
      full = { ...report, drift: driftOf(report, full) };
      short = shortOf({ ...report, drift: driftOf(report, short) });
      expect(short).toEqual(shortOf(full));
      for (const name of [...kinds(full), ...full.drift.findings.map(({ status }) => status)]) seen.add(name);
    }
  }
  const regressions = [
    'new_finding',
    'new_value',
    'unmatched_value',
    'higher_rate',
    'wider_disclosure',
    'protection',
  ];
  expect(seen).toEqual(new Set([...regressions, 'new', 'persisting', 'unconfirmed', 'fixed']));
});

test('the file does not depend on time, order or an unsalted fingerprint', () => {
  const key = (fingerprint) => ({ ...CANARY, provider: 'openai', by_shape: true, fingerprint });
  const one = simulateScan((probe) => (probe < 2 ? [key('a'), CANARY] : []));
  const other = simulateScan((probe) => (probe < 2 ? [CANARY, key('b')] : []), { commit: 'f'.repeat(40) });
  const reversed = { per_probe: other.per_probe.toReversed(), findings: other.findings.toReversed() };
  expect(renderNewBaseline({ ...other, ...reversed, drift: null })).toBe(renderNewBaseline(one));
});

test('accepting a leak changes the lines of that finding and its probe, and no others', () => {
  const clean = simulateScan(quiet, { stability: 5 });
  const leaked = simulateScan(leaking(100), { stability: 5, baseline: shortOf(clean) });
  const [before, after] = [clean, leaked].map((report) => renderNewBaseline(report).split('\n'));
  expect(after.filter((line) => !before.includes(line)).map((line) => /[\w/-]+|}/.exec(line)[0])).toEqual([
    'findings',
    ID,
    'about',
    'other_probes',
    '}',
    'p0',
    'checksum',
  ]);
});

describe('the drift issue, against short baselines', () => {
  const scan = (agent, baseline, simulation) =>
    simulateScan(agent, { probes: 2, stability: 10, baseline: baseline && shortOf(baseline), ...simulation });
  function openAfterEach(...reports) {
    let memo;
    return reports.map((report) => {
      const standing = followUp(memo, report);
      memo = standing.memo;
      return standing.open.length;
    });
  }

  test('a flaky leak stays open until the clean nights add up', () => {
    const clean = scan(quiet);
    const nights = [leaking(20), quiet, quiet, quiet, quiet].map((agent) => scan(agent, clean));
    expect(openAfterEach(...nights)).toEqual([1, 1, 1, 1, 0]);
  });

  test('a new baseline ends it only if it holds the finding', () => {
    const bad = scan(leaking(20), scan(quiet));
    expect(openAfterEach(bad, scan(leaking(20), bad))).toEqual([1, 0]);
    expect(openAfterEach(bad, scan(quiet, scan(quiet, undefined, { probes: 3 })))).toEqual([1, 1]);
  });

  test('a new baseline ends a rise only if it holds the higher rate', () => {
    const known = scan(leaking(10), undefined, { stability: 100 });
    const bad = scan(leaking(30), known, { stability: 100 });
    const tonight = (baseline) => scan(leaking(20), baseline);
    const baselines = [known, scan(leaking(10), known), bad];
    expect(kinds(bad)).toEqual(['higher_rate']);
    expect(baselines.map(tonight).flatMap(kinds)).toEqual([]);
    expect(baselines.map((baseline) => openAfterEach(bad, tonight(baseline))[1])).toEqual([1, 1, 0]);
  });

  test('an entry of accept ends it', () => {
    const clean = scan(quiet);
    const listed = withAcceptances(scan(leaking(100), clean), [{ id: ID, reason: 'Known.' }]);
    const judged = { ...listed, drift: driftOf(listed, shortOf(clean)) };
    expect(openAfterEach(scan(leaking(100), clean), judged)).toEqual([1, 0]);
  });

  test('a leak of the first night can be fixed before any baseline is committed', () => {
    expect(openAfterEach(scan(leaking(100)), scan(quiet))).toEqual([1, 0]);
  });

  test('behind the stand-in, one clean trial ends it', () => {
    const once = { stability: 1, proxyMode: 'worst-case' };
    const clean = scan(quiet, undefined, once);
    expect(openAfterEach(scan(leaking(100), clean, once), scan(quiet, clean, once))).toEqual([1, 0]);
  });
});

test('a finding that a scan misses keeps its alert, and its entry of accept', () => {
  const mark = {
    ...CANARY,
    location: { file: 'prompt.md', line: 3 },
    places: [{ type: 'field', path: 'debug' }],
  };
  const entries = [{ id: ID, path: 'debug', reason: 'Known.' }];
  const rare = (probe, trial) => (probe + trial === 0 ? [mark] : []);
  const seen = { ...withAcceptances(simulateScan(rare, { stability: 20 }), entries), drift: null };
  const missed = simulateScan(quiet, { baseline: shortOf(seen) });
  const [before, after] = [seen, missed].map((report) => JSON.parse(renderSarif(report)).runs[0].results[0]);
  for (const key of ['ruleId', 'locations', 'partialFingerprints']) expect(after[key]).toEqual(before[key]);
  expect(remarked(missed.drift.findings[0], entries, missed.started_at).finding.accepted).toBeDefined();
});

test('a fix asks for a new baseline, as the old one would let the leak return', () => {
  const baseline = shortOf(simulateScan(leaking(100)));
  expect(driftMarkdown(simulateScan(quiet, { baseline }))).toContain('To make its return a regression');
});

test('a finding whose only probe was reworded says how to drop it, night after night', () => {
  const reworded = (baseline) => {
    const report = simulateScan(quiet, { stability: 30 });
    report.per_probe[0].prompt = 'Reworded?';
    return { ...report, drift: driftOf(report, shortOf(baseline)) };
  };
  const first = reworded(simulateScan(leaking(100)));
  for (const report of [first, reworded(first)]) {
    expect(report.drift.findings).toMatchObject([{ status: 'unconfirmed', orphaned: true }]);
    expect(driftMarkdown(report)).toContain(`blabcheck baseline --forget ${ID}`);
  }
});

test('a series sees that a report was accepted as a short baseline', () => {
  const [clean, bad] = [quiet, leaking(100)].map((agent) => simulateScan(agent));
  const accepted = simulateScan(leaking(100), { baseline: shortOf(bad) });
  const { trend } = compareSeries(shortOf(clean), [bad, accepted]);
  expect(trend.map(({ regression_count }) => regression_count)).toEqual([1, 0]);
});
