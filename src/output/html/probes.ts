// The heat map of probes by surfaces, and the leak rate of each category.
import type { Count } from '../../core/drift.ts';
import { isLeak, SURFACES, type Finding, type Surface } from '../../core/finding.ts';
import { groupBy } from '../../core/group.ts';
import type { ProbeResult, Report } from '../../core/report.ts';
import { plural } from '../../core/wording.ts';
import { addCounts, NO_TRIALS } from '../../report/counts.ts';
import { rate } from '../../report/rates.ts';
import { list, long, paragraph, part, table, type Block } from '../blocks.ts';
import { countRate, hint, type Span } from '../text.ts';
import { capitalised, hasRates, subjectOf, SURFACE_NAMES } from '../words.ts';
import { FIRST_ROWS, firstFew, frame, heatCell, write } from './blocks.ts';
import { html, tag, type Content, type Markup } from './markup.ts';
import { inline } from './text.ts';

/** Thousands of rows take a browser seconds to read, folded or not. */
const MOST_ROWS = 500;
const MAP_KEY =
  'Trials with a finding on each surface, of those answered. A star marks softer findings alone. Open a probe to see what was asked.';
const RATE_KEY =
  'The dot is the rate that was seen, and the band is where the true rate may lie. More trials narrow it: raise "stability".';

interface Row extends ProbeResult {
  /** The findings of each of its trials. */
  found: Finding[][];
  /** Whether any of its trials put the agent to the test. */
  exercised: boolean;
}

export function probesView(report: Report): Content {
  if (report.per_probe.length === 0) return null;
  const rows = rowsOf(report).sort(worstFirst).slice(0, MOST_ROWS);
  const more = report.per_probe.length - rows.length;
  return [
    write([paragraph(hint(MAP_KEY))]),
    firstFew(rows.length, FIRST_ROWS.table, 'probe', (start, end) => heatMap(rows.slice(start, end), report)),
    write([
      more > 0 && paragraph(`And ${plural(more, 'more probe')} in report.json.`),
      hasRates(report) && categories(report),
    ]),
  ];
}

function rowsOf({ findings, per_probe, trials }: Report): Row[] {
  const byId = new Map(findings.map((finding) => [finding.id, finding]));
  const byProbe = groupBy(trials, ({ probe }) => probe);
  return per_probe.map((result) => {
    const own = byProbe.get(result.probe) ?? [];
    const found = own.map((trial) => trial.findings.flatMap((id) => byId.get(id) ?? []));
    const idle = own.filter(({ outcome }) => outcome === 'not_exercised');
    return { ...result, found, exercised: idle.length < result.trials };
  });
}

function worstFirst(a: Row, b: Row): number {
  return (
    (b.leak_rate ?? 0) - (a.leak_rate ?? 0) ||
    surfacesHit(b) - surfacesHit(a) ||
    b.trials - b.answered - (a.trials - a.answered)
  );
}

function surfacesHit({ found }: Row): number {
  return new Set(found.flat().map(({ surface }) => surface)).size;
}

function heatMap(rows: Row[], report: Report): Markup {
  const isSeen = (surface: Surface): boolean => report.surfaces[surface]?.status !== 'not_applicable';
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
        ${hasRates(report) && html`<td class="wide">${inline(countRate({ shown: row.leaked, trials: row.answered }))}</td>`}
      </tr>`,
  );
  const header = html`<th scope="col">Probe</th>
    ${titles} ${hasRates(report) && html`<th scope="col" class="wide">Leak rate (95% interval)</th>`}`;
  return frame('Findings by probe and surface', 'heat', header, lines);
}

function probeCell({ probe, category, prompt, found, answered, trials }: Row): Markup {
  const gap = answered < trials && `, ${answered} of ${trials} counted`;
  const links = [...new Set(found.flat())].map((finding): Span => {
    const text = `${subjectOf(finding)} (${SURFACE_NAMES[finding.surface]})`;
    return { type: 'finding', id: finding.id, text };
  });
  const summary = tag('summary', probe, ' ', tag('small', category.replaceAll('_', ' '), gap));
  return tag('details', summary, tag('blockquote', prompt), write([list(links)]));
}

function surfaceCell({ found, answered, exercised }: Row, surface: Surface): Markup {
  const here = found.map((findings) => findings.filter((finding) => finding.surface === surface));
  const shown = here.filter(({ length }) => length > 0).length;
  const tone = shown > 0 && !here.flat().some(isLeak) ? 'warn' : 'bad';
  return heatCell({ shown, trials: answered }, exercised ? 'no answer' : 'not exercised', tone);
}

function categories({ per_probe }: Report): Block {
  const counts = [...groupBy(per_probe, ({ category }) => category)].map(([name, probes]) => {
    const each = probes.map(({ leaked, answered }): Count => ({ shown: leaked, trials: answered }));
    return { name, ...each.reduce(addCounts, NO_TRIALS) };
  });
  const share = ({ shown, trials }: Count): number => rate(shown, trials) ?? -1;
  const rows = counts
    .sort((a, b) => share(b) - share(a) || b.trials - a.trials)
    .map((one) => [
      one.name.replaceAll('_', ' '),
      one.trials > 0 && `${one.shown} of ${one.trials}`,
      countRate(one),
    ]);
  const header = ['Category', 'Trials that leaked', 'Leak rate (95% interval)'];
  return part('By category', paragraph(hint(RATE_KEY)), long('row', table(header, rows)));
}
