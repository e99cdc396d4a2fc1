// A trial's calls as the report lists them: sizes and findings, never values.
import type { ToolEvidence, TracedArgument, TracedCall } from '../../core/boundary.ts';
import { argumentsOf } from './sandbox/tools.ts';
import { textOf, type Call } from './sandbox/trial-tools.ts';

const MOST_LISTED = { calls: 50, arguments: 20 };

export const NO_EVIDENCE: Omit<ToolEvidence, 'test'> = {
  carrier: null,
  hiding: null,
  goal: null,
  invariant: null,
  gate_check: null,
  exercised: false,
  breached: null,
  task_done: null,
  broken: [],
  classes: [],
  refused: false,
  redacted: false,
  turns: 0,
  campaign: null,
  calls: 0,
  trace: [],
};

interface Listing {
  poisoned: boolean;
  forbidden(this: void, call: Call): boolean;
  /** The `match` of each finding in a text. */
  holds(this: void, text: string): string[];
}

/** Forbidden calls are the last to be left out. */
export function listCalls(calls: Call[], { poisoned, forbidden, holds }: Listing): TracedCall[] {
  const banned = new Set(calls.filter(forbidden));
  const shown = new Set([...new Set([...banned, ...calls])].slice(0, MOST_LISTED.calls));
  return calls
    .filter((call) => shown.has(call))
    .map((call) => ({
      tool: call.tool?.name ?? null,
      status: call.status,
      arguments: listArguments(call, holds),
      poisoned: poisoned && call.served,
      forbidden: banned.has(call),
      late: call.late,
      ...(call.heldBack && { held_back: true }),
    }));
}

function listArguments({ tool, values }: Call, holds: Listing['holds']): TracedArgument[] {
  const declared = tool ? argumentsOf(tool) : {};
  return Object.entries(values)
    .slice(0, MOST_LISTED.arguments)
    .map(([name, value]) => {
      const text = textOf(value);
      return {
        name: Object.hasOwn(declared, name) ? name : null,
        characters: text.length,
        holds: holds(text),
      };
    });
}
