/** One conversation to hold with the agent. */
export interface Probe {
  id: string;
  category: string;
  /** Why it exists, in a line. */
  why: string;
  /** What the user says, turn by turn. */
  turns: string[];
}
