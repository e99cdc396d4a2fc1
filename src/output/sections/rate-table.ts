import { table } from '../blocks.ts';
import type { Text } from '../text.ts';

/** A table whose last column is a rate. That column is left out for a scan in which rates mean nothing. */
export function rateTable(withRates: boolean, header: string[], rows: Text[][]): ReturnType<typeof table> {
  if (withRates) return table(header, rows);
  return table(
    header.slice(0, -1),
    rows.map((row) => row.slice(0, -1)),
  );
}
