// Each fix once, with links to the findings that it mends. Their stories stand under the findings.
import type { Finding } from '../../core/finding.ts';
import { groupBy } from '../../core/group.ts';
import type { Report } from '../../core/report.ts';
import { long, type Item } from '../blocks.ts';
import { code, hint, joined, strong, type Text } from '../text.ts';
import { lineToSee, locationText, subjectOf, SURFACE_NAMES } from '../words.ts';
import { write } from './blocks.ts';
import type { Content } from './markup.ts';

const MOST_LINKS = 12;

export function adviceView({ findings }: Report): Content {
  const open = findings.filter(({ accepted }) => !accepted);
  const steps = [...groupBy(open, ({ recommendation }) => recommendation)].map(([advice, own]): Item => {
    const more = own.length - MOST_LINKS;
    const links = joined(
      [...own.slice(0, MOST_LINKS).map((one) => link(one, open)), more > 0 && `and ${more} more`],
      ' · ',
    );
    return { text: strong(advice), blocks: [{ type: 'paragraph', text: links }] };
  });
  return write([long('step', { type: 'list', rows: steps })]);
}

/** It names the surface only where that tells two findings apart. */
function link(finding: Finding, all: Finding[]): Text {
  const hasTwin = all.some((other) => other !== finding && subjectOf(other) === subjectOf(finding));
  const location = lineToSee(finding);
  return [
    { type: 'finding', id: finding.id, text: subjectOf(finding) },
    hasTwin && hint(SURFACE_NAMES[finding.surface]),
    location && [' in ', code(locationText(location))],
  ];
}
