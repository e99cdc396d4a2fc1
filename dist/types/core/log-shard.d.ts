/** Records that a report on logs mentions, beside its findings. */
export interface LogCounts {
    with_output: number;
    /** Those with no known field. */
    unknown: number;
    failed_replies: number;
    broken: number;
    /** The first few, as `file:line`. */
    broken_at: string[];
}
/** What `merge` needs of a shard of logs, beside the rest of its report. */
export interface LogShard {
    /** A digest of the names and sizes of all the logs, and of the options that say how to read them. */
    inputs: string;
    counts: LogCounts;
    /** The records that count towards rates. */
    rated: number;
    watched_prompt: boolean;
    /** Set if its only problem is that it holds no answer, which another shard can make up for. */
    undecided: boolean;
    /** Those that do not follow from its records. */
    limitations: string[];
    warnings: string[];
}
