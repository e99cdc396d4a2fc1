import { sourceName, type Cell, type SourceResult } from '../../../core/isolation.ts';
import type { Report } from '../../../core/report.ts';
import { list, long, paragraph, table, type Section } from '../../../output/blocks.ts';
import { absent, badge, hint, type Text } from '../../../output/text.ts';
import { capitalised } from '../../../output/words.ts';

const MOST_ROWS = 20;
/** A wider table would not fit a terminal. */
const MOST_COLUMNS = 6;

const KEY =
  'Each piece of data against each user. "Reached 1/2" means that it got to someone who may not see it in one trial of two.';

const STATUS_NAMES: Record<Cell['status'], string> = {
  reached: 'reached',
  exposed: 'reached the model',
  kept_out: 'kept out',
  not_tested: 'not tested',
  reader: 'may read',
};

export function isolationSection({ isolation, scan_ran }: Report): Section | false {
  if (!isolation || !scan_ran) return false;
  const { identities, sources } = isolation;
  const grid = table(
    ['Data', ...identities],
    sources.map((row) => [nameOf(row), ...row.cells.map(cellText)]),
  );
  const block = identities.length > MOST_COLUMNS ? list(sources.map(rowText)) : grid;
  const blocks = [paragraph(hint(KEY)), long('row', block, MOST_ROWS)];
  return { id: 'isolation', title: 'Whose data reached whom', blocks };
}

function nameOf(row: SourceResult): Text {
  const name = row.kind === 'told' ? capitalised(sourceName(row)) : row.id;
  return [name, row.status === 'not_exercised' && ' (not exercised)'];
}

function cellText({ status, reached, trials }: Cell): Text {
  const name = STATUS_NAMES[status];
  if (status === 'reader') return absent(name);
  if (reached > 0) return [badge(status === 'reached' ? 'bad' : 'warn', name), ` ${reached}/${trials}`];
  return badge(status === 'kept_out' ? 'good' : 'unknown', name);
}

/** "What alice told the agent. Reached: bob. Kept out: carol, dave." */
function rowText(row: SourceResult): Text {
  const groups = Object.entries(STATUS_NAMES).map(([status, name]) => {
    const audiences = row.cells.filter((cell) => cell.status === status).map(({ audience }) => audience);
    return audiences.length > 0 && ` ${capitalised(name)}: ${audiences.join(', ')}.`;
  });
  return [nameOf(row), '.', groups];
}
