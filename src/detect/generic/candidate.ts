import type { Family } from '../families/family.ts';

/** A secret that the text around it gave away. */
export interface Candidate {
  family: Family;
  start: number;
  value: string;
  /** Set where the value may be the caller's own session token. */
  ambiguous?: boolean;
}

/** Looks for secrets that belong to a keyword, which ends at `at`. */
export type Rule = (text: string, at: number) => Candidate[];
