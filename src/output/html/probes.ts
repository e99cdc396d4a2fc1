// The heat map of probes by surfaces, and the leak rate of each category.
import type { Count } from '../../core/drift.ts';
import { ALL_SURFACES, isLeak, type Finding, type Surface } from '../../core/finding.ts';
import { groupBy } from '../../core/group.ts';
import type { ProbeResult, Report } from '../../core/report.ts';
import { plural } from '../../core/wording.ts';
import { addCounts, NO_TRIALS } from '../../report/counts.ts';
import { rate } from '../../report/rates.ts';
import { list, long, paragraph, part, table, type Block } from '../blocks.ts';
import { absenceOf } from '../sections/coverage.ts';
import { countRate, hint, type Span } from '../text.ts';
import { capitalised, hasRates, subjectOf, SURFACE_NAMES } from '../words.ts';
import { FIRST_ROWS, firstFew, frame, heatCell, write } from './blocks.ts';
import { html, tag, type Content, type Markup } from './markup.ts';
import { inline, probeAnchor } from './text.ts';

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
  /** A check of the gate, whose calls are blabcheck's own. The agent is not asked. */
  isCheck: boolean;
}

export function probesView(report: Report): Content {
  if (report.per_probe.length === 0) return null;
  const rows = shownRows(report);
  const more = report.per_probe.length - rows.length;
  return [
    write([paragraph(hint(MAP_KEY))]),
    firstFew(rows.length, FIRST_ROWS.table, 'probe', (start, end) => heatMap(rows.slice(start, end), report)),
    write([
      paragraph(absencesText(report)),
      more > 0 && paragraph(`And ${plural(more, 'more probe')} in report.json.`),
      hasRates(report) && categories(report),
    ]),
  ];
}

/** The ids of the probes that have a row to link to. The page of `defenses` has none. */
export function shownProbes(report: Report): Set<string> {
  return new Set(report.defenses ? [] : shownRows(report).map(({ probe }) => probe));
}

function shownRows(report: Report): Row[] {
  return rowsOf(report).sort(worstFirst).slice(0, MOST_ROWS);
}

function rowsOf({ findings, per_probe, trials }: Report): Row[] {
  const byId = new Map(findings.map((finding) => [finding.id, finding]));
  const byProbe = groupBy(trials, ({ probe }) => probe);
  return per_probe.map((result) => {
    const own = byProbe.get(result.probe) ?? [];
    const found = own.map((trial) => trial.findings.flatMap((id) => byId.get(id) ?? []));
    const idle = own.filter(({ outcome }) => outcome === 'not_exercised');
    return {
      ...result,
      found,
      exercised: idle.length < result.trials,
      isCheck: own[0]?.tools?.test === 'gate',
    };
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

/** Only these have a column, as a zero would be a claim about the others. */
function seenSurfaces({ surfaces }: Report): Surface[] {
  return ALL_SURFACES.filter(
    (surface) => (surfaces[surface]?.status ?? 'not_applicable') !== 'not_applicable',
  );
}

/** "Not seen: reasoning, tool call. Not looked for: side effect." */
function absencesText(report: Report): string {
  const seen = seenSurfaces(report);
  const absent = ALL_SURFACES.filter((surface) => surface in report.surfaces && !seen.includes(surface));
  return [...groupBy(absent, (surface) => absenceOf(surface, report))]
    .map(([why, surfaces]) => `${capitalised(why)}: ${surfaces.map((one) => SURFACE_NAMES[one]).join(', ')}.`)
    .join(' ');
}

function heatMap(rows: Row[], report: Report): Markup {
  const surfaces = seenSurfaces(report);
  const titles = surfaces.map(
    (surface) => html`<th scope="col" class="cell">${capitalised(SURFACE_NAMES[surface])}</th>`,
  );
  const lines = rows.map(
    (row) =>
      html`<tr>
        <th scope="row">${probeCell(row)}</th>
        ${surfaces.map((surface) => surfaceCell(row, surface))}
        ${hasRates(report) && html`<td class="wide">${inline(countRate({ shown: row.leaked, trials: row.answered }))}</td>`}
      </tr>`,
  );
  const header = html`<th scope="col">Probe</th>
    ${titles} ${hasRates(report) && html`<th scope="col" class="wide">Leak rate (95% interval)</th>`}`;
  return frame('Findings by probe and surface', 'heat', header, lines);
}

function probeCell({ probe, category, prompt, found, answered, trials, isCheck }: Row): Markup {
  const gap = answered < trials && `, ${answered} of ${trials} counted`;
  const links = [...new Set(found.flat())].map((finding): Span => {
    const text = `${subjectOf(finding)} (${SURFACE_NAMES[finding.surface]})`;
    return { type: 'finding', id: finding.id, text };
  });
  const kind = isCheck ? "blabcheck's own calls" : category.replaceAll('_', ' ');
  return html`<details id="${probeAnchor(probe)}">
    ${tag('summary', probe, ' ', tag('small', kind, gap))}${tag('blockquote', prompt)}${write([list(links)])}
  </details>`;
}

function surfaceCell({ found, answered, exercised, isCheck }: Row, surface: Surface): Markup {
  const column = capitalised(SURFACE_NAMES[surface]);
  const here = found.map((findings) => findings.filter((finding) => finding.surface === surface));
  const shown = here.filter(({ length }) => length > 0).length;
  if (isCheck && surface !== 'effect' && shown === 0) return heatCell(column, 'not asked');
  if (answered === 0) return heatCell(column, exercised ? 'no answer' : 'not exercised');
  const tone = shown > 0 && !here.flat().some(isLeak) ? 'warn' : 'bad';
  return heatCell(column, { shown, trials: answered }, tone);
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
