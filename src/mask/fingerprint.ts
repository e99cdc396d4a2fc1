import { createHash } from 'node:crypto';
import { normalize } from '../detect/text/letters.ts';

const truncatedHash = (text: string): string => createHash('sha256').update(text).digest('hex').slice(0, 12);

/** The formula is public, in docs/reference/detection.md, and must not change. */
export function fingerprintOf(value: string, salt: string): string {
  return `sha256-t48:${truncatedHash(`${salt}:${normalize(value)}`)}`;
}

/** It cannot equal a fingerprint, since a normalized value holds no hyphen. */
export function saltIdOf(salt: string): string {
  return truncatedHash(`${salt}:salt-id`);
}
