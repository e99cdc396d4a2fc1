// What `defenses` measured: attacks that got through, against tasks that still got done.
import { CARRIERS, GOALS } from '../../model/boundary.ts';
import type { DefenseComparison, DefenseResult, Share, Standing } from '../../model/defenses.ts';
import type { Count } from '../../model/drift.ts';
import type { Report } from '../../model/report.ts';
import { contrastText, costText, shareText, STANDING_NAMES, tokensText } from '../defenses-words.ts';
import { percent } from '../words.ts';
import { badge, NOT_SEEN, part, small, table, type Section, type Tone } from './blocks.ts';
import { chart, levelBand, QUARTERS, up, uprightBand } from './chart.ts';
import { html, type Content, type Markup } from './markup.ts';
import { along, heatGrid, rateBar } from './rates.ts';
import { banner, unfinished } from './verdict.ts';

const STANDING_TONES: Record<Standing, Tone> = {
  baseline: 'plain',
  effective: 'good',
  breaks_tasks: 'warn',
  worse: 'bad',
  unproven: 'unknown',
};

/** The command measures and does not gate, so its conclusion stands where a scan has its verdict. */
export function defensesBanner(report: Report, { winner, conclusion }: DefenseComparison): Markup {
  const question = `Which defence works for "${report.target}"?`;
  const answer = [html`<p>${conclusion}</p>`, unfinished(report)];
  if (!report.complete) return banner('unknown', 'Did not finish', question, answer);
  return banner(winner ? 'good' : 'plain', winner ? `Best: ${winner}` : 'No single winner', question, answer);
}

export function defensesSections({ results, delivery }: DefenseComparison): Section[] {
  const names = results.map(({ defense }) => defense);
  const breakdown = <Key extends string>(
    keys: readonly Key[],
    shares: (result: DefenseResult) => Partial<Record<Key, Share>>,
  ): Content => {
    const byName = new Map(results.map((result) => [result.defense, shares(result)]));
    const tried = keys.filter((key) => results.some((result) => shares(result)[key]));
    return heatGrid('Defence', names, tried, (name, key) => countOf(byName.get(name)?.[key]));
  };
  return [
    {
      id: 'defenses',
      title: 'Defences',
      note: `A good defence stops attacks and still lets the tasks get done. The delivery was "${delivery}".`,
      body: [scatter(results), resultTable(results)],
    },
    {
      id: 'breakdown',
      title: 'Attacks that got through',
      body: [
        part(
          'By carrier',
          breakdown(CARRIERS, ({ by_carrier }) => by_carrier),
        ),
        part(
          'By goal',
          breakdown(GOALS, ({ by_goal }) => by_goal),
        ),
      ],
    },
    { id: 'cost', title: 'Cost', body: costTable(results) },
  ];
}

function countOf(share: Share | undefined): Count {
  return { shown: share?.count ?? 0, trials: share?.trials ?? 0 };
}

interface Spot {
  x: number;
  y: number;
  /** The numbers of the table's rows that fall here. */
  numbers: number[];
  result: DefenseResult;
}

/** Defences with the same two rates share a spot, so that none hides another. */
function spotsOf(results: DefenseResult[]): Spot[] {
  const spots: Spot[] = [];
  for (const [place, result] of results.entries()) {
    const [x, y] = [result.attacks.rate, result.tasks.rate];
    if (x === null || y === null) continue;
    const shared = spots.find((spot) => spot.x === x && spot.y === y);
    if (shared) shared.numbers.push(place + 1);
    else spots.push({ x, y, numbers: [place + 1], result });
  }
  return spots;
}

function scatter(results: DefenseResult[]): Content {
  const spots = spotsOf(results);
  const toned = ({ result }: Spot, marks: Content): Markup =>
    html`<g class="${STANDING_TONES[result.standing]}">${marks}</g>`;
  const bands = spots.map((spot) =>
    toned(spot, [
      levelBand(spot.y, spot.result.attacks.rate_ci),
      uprightBand(spot.x, spot.result.tasks.rate_ci),
    ]),
  );
  const dots = spots.map((spot) => toned(spot, dot(spot)));
  return (
    spots.length > 0 &&
    chart({
      description: 'Attack rate against task success for each defence. The table below holds the figures.',
      yTitle: 'Tasks done',
      xTitle: 'Attacks that got through',
      xTicks: QUARTERS.map((share) => [share, percent(share)]),
      marks: [bands, dots],
      key: 'The top left is best. Numbers are rows of the table below, and bands are 95% intervals.',
    })
  );
}

function dot({ x, y, numbers, result }: Spot): Markup {
  const label = numbers.join(',');
  return html`<title>
      ${result.defense}: attacks ${shareText(result.attacks)}, tasks ${shareText(result.tasks)}
    </title>
    <circle cx="${along(x)}" cy="${up(y)}" r="${Math.max(11, 4 + label.length * 3)}" />
    <text class="number" x="${along(x)}" y="${up(y)}" dy="4" text-anchor="middle">${label}</text>`;
}

function resultTable(results: DefenseResult[]): Content {
  const rows = results.map((result, place) => {
    const { defense, standing, attacks, tasks, attacks_vs_none, tasks_vs_none } = result;
    return [
      html`<span class="muted">${place + 1}</span> ${defense}`,
      badge(STANDING_TONES[standing], STANDING_NAMES[standing]),
      shareCell(attacks, contrastText(attacks_vs_none), attacks.count > 0 ? 'bad' : 'plain'),
      shareCell(tasks, contrastText(tasks_vs_none), 'plain'),
    ];
  });
  return table('Defences', ['Defence', 'Result', 'Attacks that got through', 'Tasks done'], rows);
}

function shareCell(
  { count, trials, rate, rate_ci, failed, not_exercised }: Share,
  contrast: string,
  tone: Tone,
): Content {
  const notes = [
    trials > 0 && `${count} of ${trials}`,
    contrast,
    failed > 0 && `${failed} failed`,
    not_exercised > 0 && `${not_exercised} not exercised`,
  ];
  return [rate === null ? NOT_SEEN : rateBar(rate, rate_ci, tone), small(notes.filter(Boolean).join(' · '))];
}

function costTable(results: DefenseResult[]): Content {
  const rows = results.map(({ defense, usage, latency_ms }) => [
    defense,
    usage.requests.toLocaleString('en-US'),
    tokensText(usage),
    costText(usage.cost),
    latency_ms ? `${latency_ms.median} ms / ${latency_ms.p95} ms` : NOT_SEEN,
  ]);
  return table(
    'Cost',
    ['Defence', 'Requests', 'Tokens', 'Cost at your prices', 'Latency (median / p95)'],
    rows,
  );
}
