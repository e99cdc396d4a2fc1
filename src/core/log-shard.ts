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
