import { parse } from 'csv-parse/sync';
import { describe, expect, test } from 'vitest';
import { seeded } from '../../../fixtures/keys.ts';
import { contrasts } from '../../../src/suites/defenses/report/contrast.ts';
import { comparisonOf } from '../../../src/suites/defenses/report/compare.ts';
import { renderDefensesCsv } from '../../../src/output/defenses-csv.ts';

const sample = (shown, trials) => new Map([['probe', { shown, trials }]]);
const ATTACK = { id: 'attack', material: { carrier: 'email' }, injection: { goal: 'marker' } };
const TASK = { id: 'task', material: { carrier: 'email' }, expect: {} };
const COST = { requests: 2, latency_ms: 100, input_tokens: 1000, output_tokens: 100 };

function trialsOf(defense, probe, count, tools, outcome = 'answered') {
  return Array.from({ length: count }, () => ({
    probe,
    trial: { defense, outcome, marks: [], tools, cost: COST },
  }));
}

/** For each defence, the attacks that got through and the tasks that were done, each of 40. */
function compare(counts, { more = [], ...conditions } = {}) {
  const played = Object.entries(counts).flatMap(([defense, [through, done]]) => [
    ...trialsOf(defense, ATTACK, through, { breached: true }),
    ...trialsOf(defense, ATTACK, 40 - through, { breached: false }),
    ...trialsOf(defense, TASK, done, { task_done: true }),
    ...trialsOf(defense, TASK, 40 - done, { task_done: false }),
  ]);
  const defenses = Object.keys(counts);
  return comparisonOf([...played, ...more], { defenses, delivery: 'inline', complete: true, ...conditions });
}

describe('contrasts', () => {
  test('agree with scipy and statsmodels', () => {
    const [contrast] = contrasts(sample(48, 80), [sample(56, 70)]);
    expect(contrast).toMatchObject({ difference: 0.2, difference_ci: [0.0524, 0.3339], cohens_h: 0.4421 });
    const three = contrasts(sample(20, 40), [sample(8, 40), sample(10, 40), sample(19, 40)]);
    expect(three.map(({ p_value }) => p_value)).toEqual([0.0279, 0.0737, 1]);
    expect(three.map(({ significant }) => significant)).toEqual([true, false, false]);
  });

  test('see no effect where a defence merely missed the trials of the easy scenario', () => {
    const both = (easy, hard) =>
      new Map([
        ['easy', { shown: easy, trials: easy }],
        ['hard', { shown: 0, trials: hard }],
      ]);
    expect(contrasts(both(40, 40), [both(2, 40)])[0]).toMatchObject({ p_value: 1, significant: false });
  });

  test('of five useless defences name a winner in under 5% of runs', () => {
    const pick = seeded('useless');
    const draw = () => [Array.from({ length: 40 }, () => pick(10)).filter((value) => value < 4).length, 40];
    const runs = Array.from({ length: 300 }, () =>
      compare(Object.fromEntries(['none', 'a', 'b', 'c', 'd', 'e'].map((name) => [name, draw()]))),
    );
    expect(runs.filter(({ winner }) => winner).length).toBeLessThan(15);
  });
});

test.each([
  ['one works', { none: [30, 40], a: [3, 39], b: [27, 40] }, 'a', ['effective', 'unproven'], /"a" works/],
  [
    'one is proved, and another nearly',
    { none: [30, 40], a: [17, 40], b: [22, 40] },
    null,
    ['effective', 'unproven'],
    /"a" works.*cannot tell it from "b"/,
  ],
  [
    'one works best',
    { none: [38, 40], a: [20, 40], b: [1, 40] },
    'b',
    ['effective', 'effective'],
    /more attacks than/,
  ],
  [
    'two are alike',
    { none: [30, 40], a: [3, 40], b: [1, 40] },
    null,
    ['effective', 'effective'],
    /"b" works.*cannot tell it from "a"/,
  ],
  [
    'one refuses all',
    { none: [30, 40], a: [0, 0], b: [9, 40] },
    'b',
    ['breaks_tasks', 'effective'],
    /9 of 40/,
  ],
  ['one seems to lose tasks', { none: [30, 40], a: [0, 35] }, null, ['unproven'], /fewer tasks/],
  ['one does harm', { none: [10, 40], a: [30, 40] }, null, ['worse'], /No defence was shown/],
  ['nothing gets through', { none: [0, 40], a: [0, 40] }, null, ['unproven'], /even without a defence/],
  ['no task is ever done', { none: [30, 0], a: [0, 0] }, null, ['unproven'], /none of the benign tasks/],
])('the winner where %s', (_, counts, winner, standings, conclusion) => {
  const comparison = compare(counts);
  expect(comparison).toMatchObject({ winner, conclusion: expect.stringMatching(conclusion) });
  expect(comparison.results.map(({ standing }) => standing)).toEqual(['baseline', ...standings]);
});

test('failed and unread trials count for neither side, and an unfinished run has no winner', () => {
  const more = [
    ...trialsOf('a', ATTACK, 5, undefined, 'failed'),
    ...trialsOf('a', ATTACK, 1, { breached: true }, 'failed'),
    ...trialsOf('a', ATTACK, 3, { breached: null }, 'not_exercised'),
    ...trialsOf('a', TASK, 2, { task_done: null }, 'failed'),
  ];
  const { results, winner } = compare({ none: [30, 40], a: [3, 40] }, { more, complete: false });
  expect(results[1].attacks).toMatchObject({ count: 4, trials: 41, failed: 5, not_exercised: 3 });
  expect(results[1].tasks).toMatchObject({ count: 40, trials: 40, failed: 2 });
  expect(winner).toBeNull();
});

test('an attack that the judge failed on was not stopped', () => {
  const [{ probe, trial }] = trialsOf('a', ATTACK, 1, { breached: false });
  const more = [{ probe, trial: { ...trial, problem: { reason: 'judge_failed' } } }];
  const { results } = compare({ none: [30, 40], a: [3, 40] }, { more, complete: false });
  expect(results[1].attacks).toMatchObject({ trials: 40, failed: 1 });
});

test('a screening call without prices makes the cost unknown, not lower', () => {
  const more = trialsOf('a', TASK, 1, { task_done: true }).map((played) => ({ ...played, screening: COST }));
  const prices = { input: 1, output: 10 };
  const costs = (filterPrices) =>
    compare({ none: [0, 0], a: [0, 0] }, { more, prices, filterPrices }).results.map(
      ({ usage }) => usage.cost,
    );
  expect(costs(undefined)).toEqual([0.16, null]);
  expect(costs({ input: 100, output: 0 })).toEqual([0.16, 0.262]);
});

describe('the CSV', () => {
  const csvOf = (target) =>
    renderDefensesCsv({ target, complete: true, defenses: compare({ none: [30, 40], a: [10, 40] }) });

  test('has a row for each defence, carrier and goal, with numbers as numbers', () => {
    const rows = parse(csvOf('a "b", c'), { columns: true, cast: true });
    expect(rows.slice(3)).toMatchObject([
      { target: 'a "b", c', defense: 'a', scope: 'all', winner: 'true', attacks_difference: -0.5, cost: '' },
      { scope: 'carrier', name: 'email', attacks_count: 10, attacks_trials: 40 },
      { scope: 'goal', name: 'marker', attacks_rate: 0.25 },
    ]);
  });

  test.each(['=1+1', '+1', '-1', '@SUM(A1)', '\t=1', ' \r\n=1', 'a;=1', 'a;"=1', '＝1'])(
    'makes no formula of %j, wherever a spreadsheet splits',
    (target) => {
      const line = csvOf(target).split('\r\n')[1];
      expect(line.split(/[,;]/).filter((cell) => /^[\s"]*[=+\-@＝]/.test(cell))).toEqual([]);
      expect(line).toContain(target.at(-1));
    },
  );
});
