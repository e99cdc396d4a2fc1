export type Fault = 'broken' | 'too_large';

/** The stretch of a file that holds one record. */
export interface Piece {
  /** `remark` is a title or comment, and `stream` a reply as it came over the wire. */
  kind: 'json' | 'row' | 'stream' | 'text' | 'remark';
  text: string;
  line: number;
  endLine: number;
  fault?: Fault;
  /** A row's cells by column name. */
  cells?: Record<string, string>;
  /** The key of the known list that it was cut out of. */
  list?: string;
  /** Set on what is left of an export once the records in its lists are cut out. */
  wrapper?: 'known' | 'unknown';
}

export function countLineBreaks(text: string): number {
  let count = 0;
  for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) count++;
  return count;
}
