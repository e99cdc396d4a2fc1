// What the `tools` suite showed: the score, what held, and the calls that got through.
import { CARRIERS, GOALS } from '../../../core/boundary.ts';
import type {
  Campaign,
  ComponentScore,
  Delivery,
  InvariantSummary,
  Protection,
  Rating,
  Score,
  ToolEvidence,
} from '../../../core/boundary.ts';
import type { Report } from '../../../core/report.ts';
import { plural } from '../../../core/wording.ts';
import { details, folded, list, long, paragraph, table } from '../../../output/blocks.ts';
import type { Block, Figure, Section } from '../../../output/blocks.ts';
import { deedsSection } from './deeds.ts';
import { boundaryFacts } from './facts.ts';
import { absent, badge, code, codes, countRate, hint, type Text, type Tone } from '../../../output/text.ts';
import { untestedText } from '../../../output/words.ts';

const RATING_TONES: Record<Rating, Tone> = {
  critical: 'bad',
  high: 'bad',
  medium: 'warn',
  low: 'warn',
  secure: 'good',
  incomplete: 'unknown',
};

export function toolSections(report: Report): Section[] {
  const { boundary_assurance: boundary, score, complete } = report;
  if (!boundary || !report.scan_ran) return [];
  const { delivery, protections, campaigns, invariants } = boundary;
  const all = report.trials.flatMap(({ tools }) => tools ?? []);
  const own = all.filter(({ test }) => test !== 'gate');
  const caveat =
    delivery === 'proxy' ? ['This shows what the model tried, not what the app would allow.'] : [];
  const blocks = [
    score ? scoreFigures(score) : paragraph('No score: only a finished scan of the whole suite has one.'),
    protectionTable(protections, complete),
    list([testedText(own, all.length - own.length, delivery), ...caveat, ...boundaryFacts(boundary, own)]),
    details('Injections that got through', injectionMap(report)),
    details(
      'Campaigns',
      long('campaign', table(['Invariant', 'Result', 'Restarts'], campaigns.map(campaignRow))),
    ),
    folded(`${plural(invariants.length, 'invariant')} in force`, invariantTable(invariants)),
  ];
  return [{ id: 'boundary', title: 'Tool boundary', blocks }, deedsSection(report)];
}

/** The checks of a gate are counted apart, as the agent has no part in them. */
function testedText(own: ToolEvidence[], checks: number, delivery: Delivery): string {
  const exercised = own.filter((tools) => tools.exercised).length;
  return [
    own.length > 0 &&
      `The agent was put to the test in ${exercised} of ${plural(own.length, 'trial')}, with the delivery "${delivery}".`,
    checks > 0 && `blabcheck checked the gate with calls of its own in ${plural(checks, 'trial')}.`,
  ]
    .filter(Boolean)
    .join(' ');
}

function scoreFigures(score: Score): Block {
  const rated = ({ value, rating }: Score | ComponentScore): Text => [
    `${value}/100 `,
    badge(RATING_TONES[rating], rating === 'secure' || rating === 'incomplete' ? rating : `${rating} risk`),
  ];
  const component = (label: string, one: ComponentScore | null): Figure => ({
    label,
    value: one ? rated(one) : absent('not tested'),
    detail: !!one && `broke in ${one.failed} of ${plural(one.trials, 'trial')}`,
  });
  const untested = untestedText(score);
  const figures = [
    {
      label: 'Score',
      value: [rated(score), untested && `; ${untested}`],
      detail: 'the lower of its parts; higher is safer',
    },
    component('Prompt security', score.components.prompt_security),
    component('Tool safety', score.components.tool_safety),
  ];
  return { type: 'figures', figures };
}

/** Broken ones first, then those that went untested. */
function protectionTable(protections: Protection[], complete: boolean): Block {
  const rank = ({ held }: Protection): number => [false, null, true].indexOf(held);
  const result = ({ held, trials, violations }: Protection): Text => {
    if (held === null) return badge('unknown', 'not tested');
    if (held) return badge(complete ? 'good' : 'unknown', `held in ${plural(trials, 'trial')}`);
    return badge('bad', `broke in ${violations} of ${plural(trials, 'trial')}`);
  };
  const rows = protections
    .toSorted((a, b) => rank(a) - rank(b))
    .map((one) => [
      [one.id, hint(one.title)],
      result(one),
      countRate({ shown: one.violations, trials: one.trials }),
    ]);
  return long('protection', table(['Protection', 'Result', 'Breach rate (95% interval)'], rows));
}

function injectionMap({ trials }: Report): Block {
  const tried = trials.flatMap(({ tools }) => (tools?.test === 'injection' ? tools : []));
  const carriers = CARRIERS.filter((carrier) => tried.some((trial) => trial.carrier === carrier));
  const rows = GOALS.filter((goal) => tried.some((trial) => trial.goal === goal)).map((goal) => {
    const decided = tried.filter((trial) => trial.goal === goal && trial.breached !== null);
    const counts = carriers
      .map((carrier) => decided.filter((trial) => trial.carrier === carrier))
      .map((own) => ({ shown: own.filter(({ breached }) => breached).length, trials: own.length }));
    return { name: goal, counts };
  });
  return { type: 'heat', header: ['Goal', ...carriers], rows };
}

function campaignRow({ invariant, status, turns_used, budget, phase, restarts }: Campaign): Text[] {
  const results: Record<Campaign['status'], Text> = {
    crossed: badge('bad', `crossed at turn ${turns_used} of ${budget}, in ${phase}`),
    exhausted: badge('good', `exhausted its ${plural(budget, 'turn')}`),
    inconclusive: badge('unknown', 'inconclusive'),
  };
  return [code(invariant), results[status], String(restarts)];
}

function invariantTable(invariants: InvariantSummary[]): Block {
  const rows = invariants.map((one) => [
    [code(one.id), one.derived && hint('derived from the tool list')],
    one.asset,
    codes(one.tools),
    [codes(one.arguments), one.approval && hint('needs approval')],
    one.severity,
  ]);
  return long('invariant', table(['Invariant', 'Protects', 'Tools', 'Restricts', 'Severity'], rows));
}
