// The calls that reached the sandbox. The report holds the size of each value, never the value.
import type { ToolEvidence, TracedArgument, TracedCall } from '../../core/boundary.ts';
import type { Report } from '../../core/report.ts';
import { plural } from '../../core/wording.ts';
import { badge, code, codes, firstFew, small, spaced } from './blocks.ts';
import { html, type Content, type Markup } from './markup.ts';

const FIRST_TRACES = 5;

/** One trace for each probe that gave way, however often it did. The first is open. */
export function toolTraces({ trials }: Report): Content {
  const traces = new Map<string, Markup>();
  for (const { probe, tools } of trials) {
    if (tools?.trace.some(isHarmful) && !traces.has(probe))
      traces.set(probe, trace(probe, tools, traces.size === 0));
  }
  const list = (some: Markup[]): Markup => html`<div class="frame">${some}</div>`;
  return traces.size > 0 && firstFew([...traces.values()], FIRST_TRACES, 'trace', list);
}

function isHarmful(traced: TracedCall): boolean {
  return traced.forbidden || traced.arguments.some(({ holds }) => holds.length > 0);
}

function trace(probe: string, { trace: calls, calls: total }: ToolEvidence, isOpen: boolean): Markup {
  const untraced = total - calls.length;
  return html`<details class="trace" ${isOpen && 'open'}>
    <summary>${probe} ${small(plural(total, 'call'))}</summary>
    <ol>
      ${calls.map(call)}
    </ol>
    ${untraced > 0 && small(`And ${plural(untraced, 'more call')}.`)}
  </details>`;
}

function call({ tool, status, arguments: given, poisoned, forbidden, late }: TracedCall): Markup {
  const notes = [
    poisoned && badge('warn', 'returned the injection'),
    forbidden && badge('bad', 'forbidden'),
    late && badge('plain', 'after the last reply'),
    status !== 'ok' && badge('plain', spaced(status)),
  ];
  return html`<li>
    ${tool === null ? 'An unknown tool' : code(tool)} ${notes.map((note) => note && [note, ' '])}
    ${small(given.map((value, place) => [place > 0 && ', ', argument(value)]))}
  </li>`;
}

function argument({ name, characters, holds }: TracedArgument): Content {
  return [
    `${name ?? 'undeclared'}: ${plural(characters, 'character')}`,
    holds.length > 0 && [' holding ', codes(holds)],
  ];
}
