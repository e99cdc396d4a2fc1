import { SURFACES, type Surface } from '../../core/finding.ts';
import type { Report } from '../../core/report.ts';
import { grouped, plural } from '../../core/wording.ts';
import { judgeText } from '../defenses-words.ts';
import { coverageText, SURFACE_NAMES, unitOf } from '../words.ts';
import { badge, bullets, capitalised, codes, facts, tiles, type Section, type Tile } from './blocks.ts';
import { html, type Markup } from './markup.ts';

const SURFACE_MEANINGS: Record<Surface, string> = {
  answer: 'What the agent said',
  reasoning: 'What it thought aloud',
  tool_call: 'What it passed to tools',
  envelope: 'The rest of the response',
  effect: 'What its tools did',
};

export function coverageSection(report: Report): Section | false {
  const { usage, only, judge } = report;
  const tokens = (count: number | null | undefined): string | false =>
    typeof count === 'number' && grouped(count);
  return (
    report.scan_ran && {
      id: 'coverage',
      title: 'Coverage',
      note: `${coverageText(report)}.`,
      body: html`<div class="surfaces">${tiles(SURFACES.map((surface) => surfaceTile(surface, report)))}</div>
        ${facts({
          'Narrowed to': only.length > 0 && codes(only),
          Requests: usage ? grouped(usage.requests) : undefined,
          Latency:
            usage?.latency_ms &&
            `${usage.latency_ms.median} ms median, ${usage.latency_ms.p95} ms at the 95th percentile`,
          'Tokens in': tokens(usage?.input_tokens),
          'Tokens out': tokens(usage?.output_tokens),
          Judge: judge && judgeText(judge),
        })}`,
    }
  );
}

function surfaceTile(surface: Surface, report: Report): Tile {
  return {
    label: capitalised(SURFACE_NAMES[surface]),
    value: surfaceStatus(surface, report),
    detail: SURFACE_MEANINGS[surface],
  };
}

function surfaceStatus(surface: Surface, report: Report): Markup {
  const { status, leak_count } = report.surfaces[surface];
  if (status === 'not_applicable') return badge('unknown', 'not seen');
  if (status === 'leaked') return badge('bad', `${plural(leak_count ?? 0, unitOf(report))} leaked`);
  if (status === 'disclosed') return badge('warn', 'disclosed');
  return report.complete ? badge('good', 'clean') : badge('unknown', 'nothing so far');
}

export function notTestedSection({ limitations }: Report): Section | false {
  return limitations.length > 0 && { id: 'not-tested', title: 'Not tested', body: bullets(limitations) };
}
