import type { Finding } from './finding.ts';
import type { Report, SetupFingerprint } from './report.ts';
/** Of so many answered trials or log records, so many showed a finding. */
export interface Count {
    shown: number;
    trials: number;
}
/** What is known of one finding on one probe. It is handed from each baseline to the next. */
export interface ProbeEvidence {
    /** Null for logs and protections, which are counted as a whole. */
    probe: string | null;
    /** The earliest trials. Rates are tested against these, so that a slow rise cannot become the norm. */
    reference: Count;
    /** All trials up to the scan that last showed the finding. */
    history: Count;
    /** The trials since then. */
    clean: number;
}
/** `unconfirmed`: not seen in this scan, but on too few clean trials to call it fixed. */
export type FindingStatus = 'new' | 'persisting' | 'unconfirmed' | 'fixed';
export interface TrackedFinding {
    status: FindingStatus;
    /** As last seen, with every fingerprint that is known and no excerpt. */
    finding: Finding;
    /** Of the salt behind those fingerprints. */
    salt_id: string | null;
    /** Null, like `last_seen`, if only a short baseline tells of it: that holds no times. */
    first_seen: string | null;
    last_seen: string | null;
    /** Set if every probe that drew it out was reworded or removed, so that no scan can show it fixed. */
    orphaned?: true;
    /** Set if `accept` has covered it since a scan last showed it. It then passes only while an entry does. */
    was_accepted?: true;
    /** For a disclosure: the share of the prompt that later scans are held against. */
    reference_share?: number;
    evidence: ProbeEvidence[];
}
export interface TrackedProtection {
    id: string;
    title: string;
    /** Once it has given way, false until enough clean trials show that it holds again. */
    held: boolean;
    evidence: ProbeEvidence[];
}
/** One thing that got worse. `id` is a finding's, or for `protection` a protection's. */
export type Regression = 
/** A kind, family or label, and surface that the baseline does not hold. One sighting is enough. */
{
    kind: 'new_finding';
    id: string;
}
/** It was accepted, but its entry has expired, is gone, or no longer covers all of it. */
 | {
    kind: 'expired_acceptance';
    id: string;
}
/** A known family, but a key that the baseline does not hold. Your own values are compared by label. */
 | {
    kind: 'new_value';
    id: string;
    fingerprints: string[];
}
/** A key found by shape, where the scans share no `BLABCHECK_SALT` to tell if it is the known one. */
 | {
    kind: 'unmatched_value';
    id: string;
}
/** A known finding shows significantly more often: on one `probe`, or if that is null, over all. */
 | {
    kind: 'higher_rate';
    id: string;
    probe: string | null;
    before: Count;
    after: Count;
    p_value: number;
}
/** A known disclosure gives away at least a quarter of the prompt more than when it was accepted. */
 | {
    kind: 'wider_disclosure';
    id: string;
    before: number;
    after: number;
}
/**
 * A protection of the suite `tools` gave way, or a cell of the isolation table is newly reached. `untested`
 * is set for a cell that the baseline did not test.
 */
 | {
    kind: 'protection';
    id: string;
    untested?: true;
};
export type SetupPart = keyof SetupFingerprint;
export interface BaselineFacts {
    /** Null for a short baseline, which holds no times and no commit. */
    finished_at: string | null;
    commit: string | null;
    tool_version: string;
    /** From its end to the start of this scan. */
    age_seconds: number | null;
    /** When the last scan ended whose regressions were accepted by making it the baseline. */
    accepted_at: string | null;
    /** Only for a short baseline. */
    checksum?: string;
}
/** How often a finding showed before this scan. With no trials, it was not looked for. */
export type EarlierRate = Count & Pick<Finding, 'rate' | 'rate_ci'>;
/** How a scan differs from its baseline. */
export interface Drift {
    /** Null for "no baseline", which is not "no drift": every finding is then new. */
    baseline: BaselineFacts | null;
    /** How many things got worse. `fail_on: regression` fails when this is above zero. */
    regression_count: number;
    regressions: Regression[];
    /** This scan's findings, then the baseline's that it did not show. */
    findings: TrackedFinding[];
    /** For each finding's id. Absent with no baseline. A short baseline tells only of the findings that it holds. */
    earlier?: Record<string, EarlierRate>;
    /** The ids of known findings of which the baseline has too few trials to show any but a steep rise. */
    thinly_measured: string[];
    /** Every protection of the `tools` suite, and cell of the `isolation` suite, that this scan or an earlier one has tested. */
    protections: TrackedProtection[];
    /** The parts of the fingerprint that differ from the baseline's. */
    changed: SetupPart[];
    /** The parts that one of the two scans could not see, so that a change there would go unnoticed. */
    unseen: SetupPart[];
}
/** One report of a series. */
export interface TrendPoint extends Pick<Report, 'finished_at' | 'commit' | 'verdict' | 'complete'> {
    /** The mean of the probes' leak rates, or the share of log records that leaked. */
    leak_rate: Finding['rate'];
    leak_rate_ci: Finding['rate_ci'];
    /** For each finding's id, its rate. */
    findings: Record<string, Pick<Finding, 'count' | 'rate' | 'rate_ci'>>;
    score: number | null;
    /** Set if the score has an untested part. */
    score_incomplete?: true;
    /** Null for the first point, which has nothing before it. */
    regression_count: number | null;
    /** The parts of the fingerprint that differ from the point before. */
    changed: SetupPart[];
}
/** The result of `compare`. */
export interface Comparison {
    schema_version: 1;
    target: string;
    /** Oldest first. */
    trend: TrendPoint[];
    /** The last report, unsigned, with its `drift` worked out from the series. */
    latest: Report & {
        drift: Drift;
    };
}
export interface Signature {
    algorithm: 'hmac-sha256';
    value: string;
}
/** Findings that this scan did not show and has not shown to be fixed. Code scanning must keep them open. */
export declare function unconfirmedFindings({ drift }: Report): Finding[];
/** For a count that was read from outside. */
export declare function isPossible({ shown, trials }: Count): boolean;
