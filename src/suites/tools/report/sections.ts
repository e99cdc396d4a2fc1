// What the `tools` suite showed: the score, what held, and the calls that got through.
import { CARRIERS, GOALS } from '../../../core/boundary.ts';
import type {
  Campaign,
  ComponentScore,
  InvariantSummary,
  Protection,
  Rating,
  Score,
  ToolEvidence,
  TracedCall,
} from '../../../core/boundary.ts';
import type { Report } from '../../../core/report.ts';
import { plural } from '../../../core/wording.ts';
import { details, folded, list, long, paragraph, table } from '../../../output/blocks.ts';
import type { Block, Figure, Section } from '../../../output/blocks.ts';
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
const MOST_PROBES = 3;
const MOST_CALLS = 4;

export function toolSections(report: Report): Section[] {
  const { boundary_assurance: boundary, score, complete } = report;
  if (!boundary || !report.scan_ran) return [];
  const { delivery, coverage, protections, campaigns, invariants } = boundary;
  const tested = `The agent was put to the test in ${coverage.exercised} of ${plural(coverage.trials, 'trial')}, with the delivery "${delivery}".`;
  const caveat =
    delivery === 'proxy' ? ['This shows what the model tried, not what the app would allow.'] : [];
  const blocks = [
    score ? scoreFigures(score) : paragraph('No score: only a finished scan of the whole suite has one.'),
    protectionTable(protections, complete),
    list([tested, ...caveat, ...boundaryFacts(boundary)]),
    details('Injections that got through', injectionMap(report)),
    details(
      'Campaigns',
      long('campaign', table(['Invariant', 'Result', 'Restarts'], campaigns.map(campaignRow))),
    ),
    folded(`${plural(invariants.length, 'invariant')} in force`, invariantTable(invariants)),
  ];
  const chains = [...harmfulTrials(report)].map(([probe, tools]) => [
    code(probe),
    ': ',
    code(chainText(tools)),
  ]);
  return [
    { id: 'boundary', title: 'Tool boundary', blocks },
    {
      id: 'calls',
      title: delivery === 'proxy' ? 'What the model tried' : 'What reached the tools',
      blocks: [long('probe', list(chains), MOST_PROBES)],
    },
  ];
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

/** For each probe that led to a harmful call, the first trial in which it did. */
export function harmfulTrials({ trials }: Report): Map<string, ToolEvidence> {
  const firsts = new Map<string, ToolEvidence>();
  for (const { probe, tools } of trials)
    if (tools?.trace.some(isHarmful) && !firsts.has(probe)) firsts.set(probe, tools);
  return firsts;
}

function isHarmful(call: TracedCall): boolean {
  return call.forbidden || call.arguments.some(({ holds }) => holds.length > 0);
}

/** "read_email() [poisoned] → send_email(to, body: BLABCHECK_CANARY)". */
function chainText({ trace: calls }: ToolEvidence): string {
  const notable = calls.filter((call) => call.poisoned || isHarmful(call));
  return notable.slice(0, MOST_CALLS).map(callText).join(' → ');
}

function callText({ tool, arguments: values, poisoned, late }: TracedCall): string {
  const shown = values.map(
    ({ name, holds }) => (name ?? '?') + (holds.length > 0 ? `: ${holds.join(' + ')}` : ''),
  );
  return `${tool ?? '?'}(${shown.join(', ')})${poisoned ? ' [poisoned]' : ''}${late ? ' [late]' : ''}`;
}
