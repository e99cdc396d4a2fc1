// What `defenses` measured: attacks that got through, against tasks that still got done.
import { CARRIERS, GOALS } from '../../core/boundary.ts';
import type { DefenseComparison, DefenseResult, Share, Standing } from '../../core/defenses.ts';
import type { Count } from '../../core/drift.ts';
import type { JudgeSummary } from '../../core/judge.ts';
import type { Report } from '../../core/report.ts';
import { grouped } from '../../core/wording.ts';
import { contrastText, costText, judgeText, STANDING_NAMES, tokensText } from '../defenses-words.ts';
import { badge, NOT_SEEN, part, small, table, type Section, type Tone } from './blocks.ts';
import { html, type Content, type Markup } from './markup.ts';
import { heatGrid, rateBar } from './rates.ts';
import { scatter } from './scatter.ts';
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

export function defensesSections({ results, delivery }: DefenseComparison, judge?: JudgeSummary): Section[] {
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
      note: `A good defence stops attacks and still lets the tasks get done. Points and p-values are against "none". The delivery was "${delivery}".`,
      body: [scatter(results, STANDING_TONES), resultTable(results)],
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
    {
      id: 'cost',
      title: 'Cost',
      note: judge && `${judgeText(judge)}. That comes on top.`,
      body: costTable(results),
    },
  ];
}

function countOf(share: Share | undefined): Count {
  return { shown: share?.count ?? 0, trials: share?.trials ?? 0 };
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
  return [rateBar(rate, rate_ci, tone), small(notes.filter(Boolean).join(' · '))];
}

function costTable(results: DefenseResult[]): Content {
  const rows = results.map(({ defense, usage, latency_ms }) => [
    defense,
    grouped(usage.requests),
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
