/** One entry of `accept`. */
export interface AcceptOptions {
    /** A finding's `id`. */
    id: string;
    /** Why it may stay. Reports show it. */
    reason: string;
    /** The last day on which it holds, in UTC, as YYYY-MM-DD. */
    expires?: string;
    /** Accepts the finding only at this one of its `paths`. `*` stands for any index of a list, or any masked name. */
    path?: string;
    /** Accepts only this one of the finding's `fingerprints`. It needs `BLABCHECK_SALT`. */
    fingerprint?: string;
}
/** Why a finding does not fail the check, and until when. */
export type Acceptance = Pick<AcceptOptions, 'reason' | 'expires'>;
