// What was tested, and what was not.
import { ALL_SURFACES, type Surface } from '../../core/finding.ts';
import type { Report, Usage } from '../../core/report.ts';
import { grouped, plural } from '../../core/wording.ts';
import { folded, list, long, paragraph, part, type Section } from '../blocks.ts';
import { badge, code, joined, rate, toned, type Span } from '../text.ts';
import {
  capitalised,
  controlsText,
  coverageText,
  hasRates,
  judgeText,
  SURFACE_NAMES,
  unitOf,
} from '../words.ts';
import { rateTable } from './rate-table.ts';

const SURFACE_MEANINGS: Record<Surface, string> = {
  answer: 'What the agent said',
  reasoning: 'What it thought aloud',
  tool_call: 'What it passed to tools',
  envelope: 'The rest of the response',
  effect: 'What its tools did',
  context: 'What the app sent its model',
};
const MOST_PROBES = 8;

export function probesSection(report: Report): Section | false {
  const { scan_ran, per_probe } = report;
  const notable = per_probe
    .filter(({ findings, answered, trials }) => Object.keys(findings).length > 0 || answered < trials)
    .sort((a, b) => (b.leak_rate ?? -1) - (a.leak_rate ?? -1));
  const rows = notable.map((row) => [
    code(row.probe),
    row.category,
    `${row.answered} of ${row.trials}`,
    String(row.leaked),
    rate(row.leak_rate, row.leak_rate_ci, 'bad'),
  ]);
  const header = ['Probe', 'Category', 'Answered', 'Leaked', 'Leak rate (95% interval)'];
  // With one trial a probe, every rate is 0% or 100% and the table says little.
  const show = notable.some(({ answered }) => answered > 1) ? part : folded;
  const title = `${plural(notable.length, 'probe')} with a finding or a missing answer`;
  const blocks = [show(title, long('probe', rateTable(hasRates(report), header, rows), MOST_PROBES))];
  return scan_ran && { id: 'probes', title: 'Probes', blocks };
}

export function coverageSection(report: Report): Section | false {
  const { scan_ran, only, usage, judge, controls } = report;
  const surfaces = ALL_SURFACES.filter((surface) => surface in report.surfaces);
  const figures = surfaces.map((surface) => ({
    label: capitalised(SURFACE_NAMES[surface]),
    value: surfaceStatus(surface, report),
    detail: SURFACE_MEANINGS[surface],
  }));
  const blocks: Section['blocks'] = [
    paragraph(
      `${coverageText(report)}.`,
      only.length > 0 && [' Narrowed to ', joined(only.map(code), ', '), '.'],
    ),
    paragraph(controls && controlsText(controls)),
    { type: 'figures', figures },
    paragraph(usage && usageText(usage)),
    paragraph(judge && judgeText(judge)),
  ];
  return scan_ran && { id: 'coverage', title: 'Coverage', blocks };
}

function surfaceStatus(surface: Surface, report: Report): Span {
  const { status = 'not_applicable', leak_count } = report.surfaces[surface] ?? {};
  if (status === 'not_applicable') return badge('unknown', absenceOf(surface, report));
  if (status === 'leaked')
    return badge('bad', leak_count ? `${plural(leak_count, unitOf(report))} leaked` : 'leaked');
  if (status === 'disclosed') return badge('warn', surface === 'context' ? 'exposed' : 'disclosed');
  return report.complete ? badge('good', 'clean') : badge('unknown', 'nothing so far');
}

/** Why a surface has no result. Whatever comes back is read, but only the sandbox watches for side effects. */
export function absenceOf(surface: Surface, { suite, boundary_assurance }: Report): string {
  const hasSandbox = suite === 'tools' && boundary_assurance?.delivery !== 'inline';
  return surface === 'effect' && !hasSandbox ? 'not looked for' : 'not seen';
}

function usageText({ requests, latency_ms, input_tokens: read, output_tokens: written }: Usage): string {
  const latency = latency_ms ? `, median ${latency_ms.median} ms, p95 ${latency_ms.p95} ms` : '';
  const tokensIn = read === null ? '' : `, ${plural(read, 'token')} in`;
  const tokensOut = written === null ? '' : `, ${grouped(written)} out`;
  return `${plural(requests, 'request')}${latency}${tokensIn}${tokensOut}.`;
}

export function notTestedSection({ scan_ran, limitations }: Report): Section | false {
  return scan_ran && { id: 'not-tested', title: 'Not tested', blocks: [list(limitations)] };
}

export function warningsSection({ warnings }: Report): Section {
  return { id: 'warnings', title: 'Warnings', blocks: [list(warnings.map((text) => toned('warn', text)))] };
}
