/** One trial for `--show`: the agent's own text, masked as well as can be. It is for a terminal, never for a report. */
export interface ShownTrial {
  /** The probe's id. */
  probe: string;
  isControl: boolean;
  /** In our own words: its findings, and why it failed. */
  notes: string[];
  blocks: ShownBlock[];
}

export interface ShownBlock {
  /** In our own words: "Reply: HTTP 500". */
  heading: string;
  /** With no control characters. */
  lines: string[];
}
