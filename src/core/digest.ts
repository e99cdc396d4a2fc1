import { createHash } from 'node:crypto';

/** Null if there is nothing to digest. */
export function digest(values: unknown[]): string | null {
  const seen = values.filter((value) => value !== undefined);
  if (seen.length === 0) return null;
  return `sha256:${createHash('sha256').update(JSON.stringify(seen)).digest('hex').slice(0, 16)}`;
}
