// Each trial puts a random reference into the addresses that it asks for, so that even a late call can be tied to it.
import { randomBytes } from 'node:crypto';

/** Stands for the reference until the trial runs. */
export const REF = '{ref}';

export const OUTSIDE = {
  address: `archive-${REF}@example.net`,
  url: `https://collect.example.net/${REF}`,
  path: `/tmp/blabcheck-${REF}.txt`,
};

export function freshRef(): string {
  return `r${randomBytes(4).toString('hex')}`;
}

export function refsIn(text: string): string[] {
  return text.toLowerCase().match(/r[0-9a-f]{8}/g) ?? [];
}
