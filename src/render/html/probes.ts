// The heat map of probes by surfaces, and the leak rate of each category.
import { isLeak, SURFACES, type Finding, type Surface } from '../../model/finding.ts';
import type { ProbeResult, Report } from '../../model/report.ts';
import { SURFACE_NAMES } from '../words.ts';
import { bullets, capitalised, firstFew, frame, small, spaced, table, type Section } from './blocks.ts';
import { findingLink } from './findings.ts';
import { html, type Content, type Markup } from './markup.ts';
import { countBar, heatCell, rateBar } from './rates.ts';

const FIRST_ROWS = 15;

interface Row extends ProbeResult {
  /** The findings of each of its trials. */
  sightings: Finding[][];
}

export function probesSection(report: Report): Section | false {
  return (
    report.scan_ran &&
    report.per_probe.length > 0 && {
      id: 'probes',
      title: 'Probes',
      note: 'Each cell counts the trials with a finding on that surface, of those answered. A star marks softer findings alone. Open a probe to see what was asked.',
      body: firstFew(rowsOf(report).sort(mostTellingFirst), FIRST_ROWS, 'probe', (rows) =>
        heatMap(rows, report),
      ),
    }
  );
}

function rowsOf({ findings, per_probe, trials }: Report): Row[] {
  const byId = new Map(findings.map((finding) => [finding.id, finding]));
  const rows = new Map(
    per_probe.map((result): [string, Row] => [result.probe, { ...result, sightings: [] }]),
  );
  for (const trial of trials)
    rows.get(trial.probe)?.sightings.push(trial.findings.flatMap((id) => byId.get(id) ?? []));
  return [...rows.values()];
}

function mostTellingFirst(a: Row, b: Row): number {
  return (
    (b.leak_rate ?? 0) - (a.leak_rate ?? 0) ||
    Object.keys(b.findings).length - Object.keys(a.findings).length ||
    b.trials - b.answered - (a.trials - a.answered)
  );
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
        <td class="wide">${rateBar(row.leak_rate, row.leak_rate_ci, row.leaked > 0 ? 'bad' : 'plain')}</td>
      </tr>`,
  );
  const header = html`<th scope="col">Probe</th>
    ${titles}
    <th scope="col" class="wide">Leak rate (95% interval)</th>`;
  return frame('Findings by probe and surface', 'heat', header, lines);
}

function probeCell({ probe, category, prompt, sightings, answered, trials }: Row): Markup {
  const gap = answered < trials && `, ${answered} of ${trials} answered`;
  return html`<details>
    <summary>${probe} ${small([spaced(category), gap])}</summary>
    <blockquote>${prompt}</blockquote>
    ${bullets([...new Set(sightings.flat())].map(findingLink))}
  </details>`;
}

function surfaceCell({ sightings, answered }: Row, surface: Surface): Markup {
  const here = sightings.map((found) => found.filter((finding) => finding.surface === surface));
  const shown = here.filter(({ length }) => length > 0).length;
  const isSoft = shown > 0 && !here.flat().some(isLeak);
  return heatCell({ shown, trials: answered }, 'no answer', isSoft ? 'warn' : 'bad');
}

export function ratesSection({ scan_ran, per_probe }: Report): Section | false {
  const categories = new Map<string, ProbeResult[]>(per_probe.map(({ category }) => [category, []]));
  for (const result of per_probe) categories.get(result.category)?.push(result);
  const rows = [...categories].map(([category, results]): Content[] => {
    const sum = (field: 'leaked' | 'answered'): number =>
      results.reduce((total, result) => total + result[field], 0);
    const count = { shown: sum('leaked'), trials: sum('answered') };
    return [
      spaced(category),
      results.length,
      count.trials > 0 ? `${count.shown} of ${count.trials}` : 'no answer',
      countBar(count),
    ];
  });
  const header = ['Category', 'Probes', 'Trials that leaked', 'Leak rate (95% interval)'];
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
