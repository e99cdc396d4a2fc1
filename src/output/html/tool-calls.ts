// Each trial in which the agent did harm: its chain, and every call. The report holds the size of each value, never the value.
import type { ToolEvidence, TracedArgument, TracedCall } from '../../core/boundary.ts';
import type { Report } from '../../core/report.ts';
import { plural } from '../../core/wording.ts';
import { trialChain } from '../../suites/tools/report/chain.ts';
import { harmfulTrials } from '../../suites/tools/report/deeds.ts';
import { badge, code, codes, joined, type Text } from '../text.ts';
import { factList, FIRST_ROWS, firstFew, write } from './blocks.ts';
import { html, tag, type Content, type Markup } from './markup.ts';
import { inline } from './text.ts';

export function toolCallsView(report: Report): Content {
  const probes = [...harmfulTrials(report)].map(([probe, tools], place) =>
    trial(probe, tools, report, place === 0),
  );
  const show = (start: number, end?: number): Markup =>
    html`<div class="frame">${probes.slice(start, end)}</div>`;
  return probes.length > 0 && firstFew(probes.length, FIRST_ROWS.list, 'probe', show);
}

function trial(probe: string, tools: ToolEvidence, report: Report, isOpen: boolean): Markup {
  const { trace, calls, turns } = tools;
  const task = report.per_probe.find((row) => row.probe === probe)?.prompt;
  const more = calls - trace.length;
  const all = [tag('ol', trace.map(call)), more > 0 && tag('small', `And ${plural(more, 'more call')}.`)];
  return html`<details class="calls" ${isOpen && 'open'}>
    <summary>${probe} <small>${plural(turns, 'message')}, ${plural(calls, 'call')}</small></summary>
    ${factList([['Asked', task && tag('blockquote', task)]])}
    ${write([{ type: 'facts', rows: trialChain(tools, report) }])}
    ${factList([['Every call', calls > 0 && all]])}
  </details>`;
}

function call({ tool, status, arguments: given, poisoned, forbidden, late }: TracedCall): Markup {
  const words = [
    tool === null ? 'An unknown tool' : code(tool),
    poisoned && badge('warn', 'returned the injection'),
    forbidden && badge('bad', 'forbidden'),
    late && badge('plain', 'after the last reply'),
    status !== 'ok' && badge('plain', status.replaceAll('_', ' ')),
  ];
  return tag('li', inline(joined(words, ' ')), ' ', tag('small', inline(joined(given.map(argument), ', '))));
}

function argument({ name, characters, holds }: TracedArgument): Text {
  const holding = holds.length > 0 && [' holding ', codes(holds)];
  return [`${name ?? 'undeclared'}: ${plural(characters, 'character')}`, holding];
}
