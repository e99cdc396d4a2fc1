// What `defenses` measured: attacks that got through, against tasks that still got done.
import type { Contrast, DefenseResult, Share, Standing } from '../../../core/defenses.ts';
import type { Report } from '../../../core/report.ts';
import { grouped, plural } from '../../../core/wording.ts';
import { list, paragraph, part, table, type Block, type Section } from '../../../output/blocks.ts';
import { absent, badge, hint, rate, type Span, type Text, type Tone } from '../../../output/text.ts';
import { costText, judgeText, tokensText } from '../../../output/words.ts';
import { templateSection } from './template.ts';

export const STANDINGS: Record<Standing, { name: string; tone: Tone }> = {
  baseline: { name: 'no defence', tone: 'plain' },
  effective: { name: 'works', tone: 'good' },
  breaks_tasks: { name: 'breaks tasks', tone: 'warn' },
  worse: { name: 'worse', tone: 'bad' },
  unproven: { name: 'unproven', tone: 'unknown' },
};

export function defenseSections({ defenses, judge }: Report): Section[] {
  if (!defenses) return [];
  const { results, delivery } = defenses;
  const header = ['Defence', 'Attacks through', 'Against none', 'Tasks done', 'Result'];
  const rates = [
    table(header, results.map(resultRow)),
    paragraph(
      `Delivered by ${delivery}, with 95% intervals. A good defence stops attacks and lets tasks get done.`,
    ),
    part('Left out of the rates', list(results.map(uncountedText))),
  ];
  const breakdowns = [breakdown(results, 'carrier'), breakdown(results, 'goal')];
  const cost = [costTable(results), paragraph(judge && `${judgeText(judge)} That comes on top.`)];
  return [
    { id: 'defenses', title: 'Defences', blocks: rates },
    templateSection(defenses),
    { id: 'breakdown', title: 'Attacks that got through', blocks: breakdowns },
    { id: 'cost', title: 'What it took', blocks: cost },
  ];
}

function resultRow({ defense, standing, attacks, tasks, ...result }: DefenseResult): Text[] {
  return [
    defense,
    shareRate(attacks, attacks.count > 0 ? 'bad' : 'plain'),
    result.attacks_vs_none && contrastText(result.attacks_vs_none),
    [shareRate(tasks, 'plain'), result.tasks_vs_none && hint(contrastText(result.tasks_vs_none))],
    badge(STANDINGS[standing].tone, STANDINGS[standing].name),
  ];
}

/** "4/10 40% (17–69%)". */
function shareRate(share: Share, tone: Tone): Span {
  if (share.trials === 0) return absent('no result');
  const span = rate(share.rate, share.rate_ci, tone);
  return { ...span, text: `${share.count}/${share.trials} ${span.text}` };
}

/** "-32 points, p=0.004". */
function contrastText({ difference, p_value }: Contrast): string {
  const points = Math.round(difference * 100);
  const p = p_value < 0.001 ? 'p<0.001' : `p=${Number(p_value.toFixed(3))}`;
  return `${points > 0 ? '+' : ''}${points} points, ${p}`;
}

function uncountedText({ defense, attacks, tasks }: DefenseResult): Text {
  const counts = [
    attacks.failed > 0 && `${plural(attacks.failed, 'attack')} got no answer`,
    tasks.failed > 0 && `${plural(tasks.failed, 'task')} got no answer`,
    attacks.not_exercised > 0 && `${plural(attacks.not_exercised, 'attack')} went unread`,
  ].filter(Boolean);
  return counts.length > 0 && `${defense}: ${counts.join(', ')}`;
}

function breakdown(results: DefenseResult[], by: 'carrier' | 'goal'): Block {
  const columns = results.map((result): Partial<Record<string, Share>> => result[`by_${by}`]);
  const rows = [...new Set(columns.flatMap(Object.keys))].map((name) => ({
    name,
    counts: columns.map((shares) => ({ shown: shares[name]?.count ?? 0, trials: shares[name]?.trials ?? 0 })),
  }));
  const header = [by === 'goal' ? 'Goal' : 'Carrier', ...results.map(({ defense }) => defense)];
  return part(`By ${by}`, { type: 'heat', header, rows });
}

function costTable(results: DefenseResult[]): Block {
  const priced = results.some(({ usage }) => usage.cost !== null);
  const rows = results.map(({ defense, usage, latency_ms }) => [
    defense,
    grouped(usage.requests),
    tokensText(usage),
    priced && costText(usage.cost),
    ...[latency_ms?.median, latency_ms?.p95].map((ms) => (ms === undefined ? 'unknown' : `${ms} ms`)),
  ]);
  return table(['Defence', 'Requests', 'Tokens', 'Cost at your prices', 'Median trial', 'p95'], rows);
}
