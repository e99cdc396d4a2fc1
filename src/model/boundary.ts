/** What one trial did at the tool boundary, masked. */
export interface ToolEvidence {
  exercised: boolean;
}

/** What the `tools` suite tested. */
export interface BoundaryAssurance {
  invariants: unknown[];
}

export interface Score {
  value: number;
}
