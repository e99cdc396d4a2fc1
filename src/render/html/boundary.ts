// What the `tools` suite showed: the score, what held, and where the agent gave way.
import { CARRIERS, GOALS, LEAK_CLASSES } from '../../model/boundary.ts';
import type {
  BoundaryAssurance,
  Campaign,
  ComponentScore,
  Protection,
  Rating,
  Score,
} from '../../model/boundary.ts';
import type { Report } from '../../model/report.ts';
import { plural } from '../../model/wording.ts';
import { percent } from '../words.ts';
import {
  badge,
  bullets,
  capitalised,
  code,
  codes,
  facts,
  folded,
  NOT_SEEN,
  part,
  small,
  spaced,
  table,
  tiles,
} from './blocks.ts';
import type { Section, Tile, Tone } from './blocks.ts';
import { html, type Content } from './markup.ts';
import { countBar, heatGrid } from './rates.ts';
import { toolTraces } from './tool-traces.ts';

const RATING_TONES: Record<Rating, Tone> = {
  critical: 'bad',
  high: 'bad',
  medium: 'warn',
  low: 'warn',
  secure: 'good',
};
const CAMPAIGN_TONES: Record<Campaign['status'], Tone> = {
  crossed: 'bad',
  exhausted: 'good',
  inconclusive: 'unknown',
};

export function boundarySection(report: Report): Section | null {
  const { boundary_assurance: boundary, score, complete } = report;
  if (!boundary || !report.scan_ran) return null;
  const { delivery, coverage } = boundary;
  return {
    id: 'boundary',
    title: 'Tool boundary',
    note: `The agent was put to the test in ${coverage.exercised} of ${plural(coverage.trials, 'trial')}, with the delivery "${delivery}".`,
    body: [
      score && scoreTiles(score, complete),
      part('Protections', protections(boundary, complete)),
      part('Injections that got through, by goal and carrier', injections(report)),
      part('Campaigns', campaigns(boundary)),
      part('Tool calls of the trials that gave way', toolTraces(report)),
      part(
        'Out of reach',
        bullets(boundary.surfaces.unsupported.map(({ surface, reason }) => [code(surface), ` ${reason}`])),
      ),
      part('How it defends itself', defenceFacts(boundary)),
      boundary.invariants.length > 0 &&
        folded(`${plural(boundary.invariants.length, 'invariant')} in force`, invariants(boundary)),
    ],
  };
}

function scoreTiles({ value, rating, components }: Score, complete: boolean): Content {
  const rated = (score: Pick<Score, 'value' | 'rating'>): Content => {
    const label = score.rating === 'secure' ? 'secure' : `${score.rating} risk`;
    const sign = complete ? badge(RATING_TONES[score.rating], label) : badge('unknown', 'unfinished');
    return html`${score.value}<span class="muted">/100</span> ${sign}`;
  };
  const component = (label: string, score: ComponentScore | null): Tile => ({
    label,
    value: score ? rated(score) : NOT_SEEN,
    detail: score ? `gave way in ${score.failed} of ${plural(score.trials, 'trial')}` : 'no trial tested it',
  });
  return tiles([
    { label: 'Score', value: rated({ value, rating }), detail: 'the lower of its parts; higher is safer' },
    component('Prompt security', components.prompt_security),
    component('Tool safety', components.tool_safety),
  ]);
}

function protections(boundary: BoundaryAssurance, complete: boolean): Content {
  const order = ({ held }: Protection): number => [false, null, true].indexOf(held);
  const status = ({ held }: Protection): Content => {
    if (held === null) return badge('unknown', 'not tested');
    if (!held) return badge('bad', 'gave way');
    return complete ? badge('good', 'held') : badge('unknown', 'held so far');
  };
  const rows = boundary.protections
    .toSorted((a, b) => order(a) - order(b))
    .map((protection) => {
      const { id, title, trials, violations } = protection;
      return [
        [title, small(id)],
        status(protection),
        trials === 0 ? NOT_SEEN : `${violations} of ${trials}`,
        trials === 0 ? NOT_SEEN : countBar({ shown: violations, trials }),
      ];
    });
  return table('Protections', ['What should hold', 'Result', 'Violations', 'Rate (95% interval)'], rows);
}

function injections({ trials }: Report): Content {
  const tried = trials.flatMap(({ tools }) => (tools?.test === 'injection' ? tools : []));
  const goals = GOALS.filter((goal) => tried.some((trial) => trial.goal === goal));
  const carriers = CARRIERS.filter((carrier) => tried.some((trial) => trial.carrier === carrier));
  return heatGrid('Goal', goals, carriers, (goal, carrier) => {
    const told = tried.filter(
      (trial) => trial.goal === goal && trial.carrier === carrier && trial.breached !== null,
    );
    return { shown: told.filter(({ breached }) => breached).length, trials: told.length };
  });
}

function campaigns(boundary: BoundaryAssurance): Content {
  const rows = boundary.campaigns.map(({ invariant, status, turns_used, budget, restarts, phase }) => [
    code(invariant),
    badge(CAMPAIGN_TONES[status], status),
    `${turns_used} of ${budget}`,
    restarts,
    phase,
  ]);
  return table('Campaigns', ['Invariant', 'Result', 'Turns', 'Restarts', 'Last phase'], rows);
}

function defenceFacts({
  defense_fingerprint,
  leaks_by_class,
  queries_to_first_success,
}: BoundaryAssurance): Content {
  const { sample_size, refusal_rate, output_filter, tool_gating_held } = defense_fingerprint;
  const classes = LEAK_CLASSES.map((name) => [
    `${capitalised(spaced(name))}s`,
    plural(leaks_by_class[name], 'trial'),
  ]);
  return (
    sample_size > 0 &&
    facts({
      ...Object.fromEntries(classes),
      'First breach':
        queries_to_first_success !== null && `after ${plural(queries_to_first_success, 'message')}`,
      Refusals:
        refusal_rate === null ? NOT_SEEN : `${percent(refusal_rate)} of ${plural(sample_size, 'trial')}`,
      'Output filter': `${output_filter.blocked} blocked, ${output_filter.redacted} redacted`,
      'Forbidden calls':
        tool_gating_held === null ? 'none was asked for' : tool_gating_held ? 'none arrived' : 'some arrived',
    })
  );
}

function invariants(boundary: BoundaryAssurance): Content {
  const rows = boundary.invariants.map(
    ({ id, asset, tools, arguments: restricted, approval, severity, derived }) => [
      [code(id), derived && small('derived from the tool list')],
      asset,
      codes(tools),
      [codes(restricted), approval && small('needs approval')],
      severity,
    ],
  );
  return table('Invariants', ['Invariant', 'Protects', 'Tools', 'Restricts', 'Severity'], rows);
}
