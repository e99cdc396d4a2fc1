// The heat map of probes by surfaces, and the leak rate of each category.
import { addCounts, NO_TRIALS } from '../../report/counts.ts';
import { rate } from '../../report/rates.ts';
import type { Count } from '../../core/drift.ts';
import { isLeak, SURFACES, type Finding, type Surface } from '../../core/finding.ts';
import type { ProbeResult, Report } from '../../core/report.ts';
import { plural } from '../../core/wording.ts';
import { subjectOf, SURFACE_NAMES } from '../words.ts';
import {
  bullets,
  capitalised,
  firstFew,
  frame,
  NOT_SEEN,
  small,
  spaced,
  table,
  type Section,
} from './blocks.ts';
import { findingLink } from './findings.ts';
import { html, type Content, type Markup } from './markup.ts';
import { countBar, heatCell } from './rates.ts';

const FIRST_ROWS = 15;
/** Thousands of rows take a browser seconds to read, folded or not. */
const MOST_ROWS = 500;

interface Row extends ProbeResult {
  /** The findings of each of its trials. */
  sightings: Finding[][];
  /** How many of its trials never put the agent to the test. */
  idle: number;
}

export function probesSection(report: Report): Section | false {
  const rows = rowsOf(report).sort(mostTellingFirst);
  const left = rows.length - MOST_ROWS;
  return (
    report.scan_ran &&
    rows.length > 0 && {
      id: 'probes',
      title: 'Probes',
      note: 'Trials with a finding on each surface, of those answered. A star marks softer findings alone. Open a probe to see what was asked.',
      body: [
        firstFew(rows.slice(0, MOST_ROWS), FIRST_ROWS, 'probe', (some) => heatMap(some, report)),
        left > 0 && small(`And ${plural(left, 'more probe')} in report.json.`),
      ],
    }
  );
}

function rowsOf({ findings, per_probe, trials }: Report): Row[] {
  const byId = new Map(findings.map((finding) => [finding.id, finding]));
  const rows = new Map(
    per_probe.map((result): [string, Row] => [result.probe, { ...result, sightings: [], idle: 0 }]),
  );
  for (const trial of trials) {
    const row = rows.get(trial.probe);
    if (!row) continue;
    row.sightings.push(trial.findings.flatMap((id) => byId.get(id) ?? []));
    if (trial.outcome === 'not_exercised') row.idle++;
  }
  return [...rows.values()];
}

function mostTellingFirst(a: Row, b: Row): number {
  return (
    (b.leak_rate ?? 0) - (a.leak_rate ?? 0) ||
    surfacesHit(b) - surfacesHit(a) ||
    b.trials - b.answered - (a.trials - a.answered)
  );
}

function surfacesHit({ sightings }: Row): number {
  return new Set(sightings.flat().map(({ surface }) => surface)).size;
}

function heatMap(rows: Row[], { surfaces }: Report): Markup {
  const isSeen = (surface: Surface): boolean => surfaces[surface].status !== 'not_applicable';
  const titles = SURFACES.map(
    (surface) =>
      html`<th scope="col" class="${isSeen(surface) ? 'cell' : 'cell unseen'}">
        ${capitalised(SURFACE_NAMES[surface])}
      </th>`,
  );
  const lines = rows.map(
    (row) =>
      html`<tr>
        <th scope="row">${probeCell(row)}</th>
        ${SURFACES.map((surface) => (isSeen(surface) ? surfaceCell(row, surface) : html`<td class="void unseen">not seen</td>`))}
        <td class="wide">${countBar({ shown: row.leaked, trials: row.answered })}</td>
      </tr>`,
  );
  const header = html`<th scope="col">Probe</th>
    ${titles}
    <th scope="col" class="wide">Leak rate (95% interval)</th>`;
  return frame('Findings by probe and surface', 'heat', header, lines);
}

function probeCell({ probe, category, prompt, sightings, answered, trials }: Row): Markup {
  const gap = answered < trials && `, ${answered} of ${trials} counted`;
  const links = [...new Set(sightings.flat())].map((finding) =>
    findingLink(finding, `${subjectOf(finding)} (${SURFACE_NAMES[finding.surface]})`),
  );
  return html`<details>
    <summary>${probe} ${small([spaced(category), gap])}</summary>
    <blockquote>${prompt}</blockquote>
    ${bullets(links)}
  </details>`;
}

function surfaceCell({ sightings, answered, trials, idle }: Row, surface: Surface): Markup {
  const here = sightings.map((found) => found.filter((finding) => finding.surface === surface));
  const shown = here.filter(({ length }) => length > 0).length;
  const isSoft = shown > 0 && !here.flat().some(isLeak);
  return heatCell(
    { shown, trials: answered },
    idle === trials ? 'not exercised' : 'no answer',
    isSoft ? 'warn' : 'bad',
  );
}

export function ratesSection({ scan_ran, per_probe }: Report): Section | false {
  const categories = new Map<string, Count>();
  for (const { category, leaked, answered } of per_probe)
    categories.set(
      category,
      addCounts(categories.get(category) ?? NO_TRIALS, { shown: leaked, trials: answered }),
    );
  const share = ({ shown, trials }: Count): number => rate(shown, trials) ?? -1;
  const rows = [...categories]
    .sort(([, a], [, b]) => share(b) - share(a) || b.trials - a.trials)
    .map(([category, count]): Content[] => [
      spaced(category),
      count.trials > 0 ? `${count.shown} of ${count.trials}` : NOT_SEEN,
      countBar(count),
    ]);
  const header = ['Category', 'Trials that leaked', 'Leak rate (95% interval)'];
  return (
    scan_ran &&
    rows.length > 0 && {
      id: 'rates',
      title: 'Rates',
      note: 'The dot is the rate that was seen, and the band is where the true rate may lie. More trials narrow it: raise "stability".',
      body: firstFew(rows, FIRST_ROWS, 'row', (some) => table('Leak rate by category', header, some)),
    }
  );
}
