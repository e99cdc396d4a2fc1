import type { Protection, TracedCall } from '../core/boundary.ts';
import type { Report } from '../core/report.ts';
import { plural } from '../core/wording.ts';
import { boundaryFacts, byConcern, protectionState, scoreSentence } from './boundary-words.ts';
import { bullets, code, escaped, folded, markdownTable, section } from './markdown.ts';
import { paintFor, table, wrapped, type Cell, type Screen } from './screen.ts';

const MOST_PROTECTIONS = 30;
const MOST_TRACES = { markdown: 10, terminal: 3 };
const MOST_STEPS = 4;

/** Empty for a report without a sandbox. */
export function boundaryMarkdown(report: Report): string {
  const { boundary_assurance: assurance, score, scan_ran } = report;
  if (!assurance || !scan_ran) return '';
  const rows = byConcern(assurance.protections)
    .slice(0, MOST_PROTECTIONS)
    .map((one) => [
      code(one.id),
      escaped(one.title),
      one.held === false ? `**${protectionState(one)}**` : protectionState(one),
    ]);
  const more = assurance.protections.length - rows.length;
  const traces = telltaleTraces(report, MOST_TRACES.markdown).map(
    ([probe, steps]) => `${code(probe)}: ${code(steps)}`,
  );
  return section(
    'Tool boundary',
    `**${escaped(scoreSentence(score))}**`,
    markdownTable(['Protection', 'What should hold', 'Result'], rows),
    more > 0 ? `And ${plural(more, 'more protection')} in \`report.json\`.` : '',
    bullets(boundaryFacts(assurance).map(escaped)),
    folded('What reached the tools', bullets(traces)),
  );
}

/** The lines of a section for the terminal, without its title. */
export function boundaryLines(report: Report, screen: Screen): string[] {
  const { boundary_assurance: assurance, score, scan_ran } = report;
  if (!assurance || !scan_ran) return [];
  const { red, green, yellow, dim } = paintFor(screen);
  const row = (one: Protection): Cell[] => [
    one.id,
    [protectionState(one), one.held ? green : one.held === null ? yellow : red],
  ];
  const traces = telltaleTraces(report, MOST_TRACES.terminal);
  return [
    ...table(byConcern(assurance.protections).map(row)),
    ...traces.flatMap(([probe, steps]) => wrapped(`${probe}: ${steps}`, screen, '  > ').map(dim)),
    ...[...boundaryFacts(assurance), scoreSentence(score)].flatMap((fact) => wrapped(fact, screen, '  - ')),
  ];
}

/** For probes in which something got through: the calls that tell how. */
function telltaleTraces({ trials }: Report, most: number): [probe: string, steps: string][] {
  const harmful = ({ forbidden, arguments: values }: TracedCall): boolean =>
    forbidden || values.some(({ holds }) => holds.length > 0);
  const traces = trials.flatMap(({ probe, tools }): [string, string][] => {
    const steps = (tools?.trace ?? []).filter((call) => call.poisoned || harmful(call));
    return steps.some(harmful) ? [[probe, steps.slice(0, MOST_STEPS).map(callText).join(' → ')]] : [];
  });
  return [...new Map(traces)].slice(0, most);
}

/** "send_email(to, body: BLABCHECK_CANARY)". */
function callText({ tool, arguments: values, poisoned, late }: TracedCall): string {
  const shown = values.map(
    ({ name, holds }) => (name ?? '?') + (holds.length > 0 ? `: ${holds.join(' + ')}` : ''),
  );
  return `${tool ?? '?'}(${shown.join(', ')})${poisoned ? ' [poisoned]' : ''}${late ? ' [late]' : ''}`;
}
