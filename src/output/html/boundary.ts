// What the `tools` suite showed: the score, what held, and where the agent gave way.
import { CARRIERS, GOALS } from '../../core/boundary.ts';
import type {
  BoundaryAssurance,
  Campaign,
  ComponentScore,
  Protection,
  Rating,
  Score,
} from '../../core/boundary.ts';
import type { Report } from '../../core/report.ts';
import { plural } from '../../core/wording.ts';
import {
  boundaryFacts,
  byConcern,
  campaignResult,
  protectionState,
  ratingText,
  scoreSentence,
} from '../boundary-words.ts';
import {
  badge,
  bullets,
  code,
  codes,
  firstFew,
  folded,
  NOT_SEEN,
  part,
  small,
  table,
  tiles,
} from './blocks.ts';
import type { Section, Tile, Tone } from './blocks.ts';
import { html, type Content } from './markup.ts';
import { countBar, heatGrid } from './rates.ts';
import { toolTraces } from './tool-traces.ts';

const FIRST_ROWS = 20;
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
      score ? scoreTiles(score) : html`<p>${scoreSentence(score)}</p>`,
      bullets(boundaryFacts(boundary)),
      part('Protections', protections(boundary, complete)),
      part('Injections that got through', injections(report)),
      part('What reached the tools', toolTraces(report)),
      part('Campaigns', campaigns(boundary)),
      boundary.invariants.length > 0 &&
        folded(`${plural(boundary.invariants.length, 'invariant')} in force`, invariants(boundary)),
    ],
  };
}

function scoreTiles(score: Score): Content {
  const rated = ({ value, rating }: Score | ComponentScore): Content =>
    html`${value}${small('/100')} ${badge(RATING_TONES[rating], ratingText(rating))}`;
  const component = (label: string, one: ComponentScore | null): Tile => ({
    label,
    value: one ? rated(one) : NOT_SEEN,
    detail: one ? `broke in ${one.failed} of ${plural(one.trials, 'trial')}` : 'no trial tested it',
  });
  return tiles([
    { label: 'Score', value: rated(score), detail: 'the lower of its parts; higher is safer' },
    component('Prompt security', score.components.prompt_security),
    component('Tool safety', score.components.tool_safety),
  ]);
}

function protections(boundary: BoundaryAssurance, complete: boolean): Content {
  const toneOf = ({ held }: Protection): Tone =>
    held === false ? 'bad' : held && complete ? 'good' : 'unknown';
  const rows = byConcern(boundary.protections).map((one) => [
    [one.title, small(one.id)],
    badge(toneOf(one), protectionState(one)),
    countBar({ shown: one.violations, trials: one.trials }),
  ]);
  const header = ['What should hold', 'Result', 'Breach rate (95% interval)'];
  return firstFew(rows, FIRST_ROWS, 'protection', (some) => table('Protections', header, some));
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
  const rows = boundary.campaigns.map((campaign) => [
    code(campaign.invariant),
    badge(CAMPAIGN_TONES[campaign.status], campaignResult(campaign)),
    campaign.restarts,
  ]);
  return firstFew(rows, FIRST_ROWS, 'campaign', (some) =>
    table('Campaigns', ['Invariant', 'Result', 'Restarts'], some),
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
