import type { Report } from '../../core/report.ts';
import { table } from '../blocks.ts';
import type { Text } from '../text.ts';
import { hasRates } from '../words.ts';

/** A table whose last column is a rate. That column is left out for a scan in which rates mean nothing. */
export function rateTable(report: Report, header: string[], rows: Text[][]): ReturnType<typeof table> {
  if (hasRates(report)) return table(header, rows);
  return table(
    header.slice(0, -1),
    rows.map((row) => row.slice(0, -1)),
  );
}
