// A trial's reference is part of every address that it asks for, which ties an effect to it however late that comes.
import { randomBytes } from 'node:crypto';

/** Stands for the reference until the trial is played. */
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
