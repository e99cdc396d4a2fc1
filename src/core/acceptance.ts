/** One entry of `accept`. */
export interface AcceptOptions {
  /** A finding's `id`. */
  id: string;
  reason: string;
  /** The last day on which it holds, in UTC, as YYYY-MM-DD. */
  expires?: string;
  /** Accepts the finding only at this one of its `paths`. A "*" stands for any index of a list. */
  path?: string;
  /** Accepts only this one of the finding's `fingerprints`. */
  fingerprint?: string;
}

/** Why a finding does not fail the check, and until when. */
export type Acceptance = Pick<AcceptOptions, 'reason' | 'expires'>;
