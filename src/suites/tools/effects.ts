// From the raw record of a trial's calls to parts to inspect, and to a trace that is safe to publish.
import type { ToolEvidence, TracedArgument, TracedCall } from '../../core/boundary.ts';
import { problem, type Problem } from '../../core/problem.ts';
import type { KnownValue, Part } from '../../core/raw.ts';
import { argumentsOf, type Tool } from './sandbox/tools.ts';
import { textOf, type Call, type Workbench } from './sandbox/workbench.ts';

const MOST_TRACED = { calls: 50, arguments: 20 };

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

export function effectsOn({ calls, sightings }: Workbench, code: KnownValue): Part[] {
  const texts = calls.flatMap(({ name, tool, values }) => {
    const own = [[name, ...Object.keys(values)].join('\n'), ...Object.values(values).map(textOf)];
    // Many agents search with the user's whole message, private code and all.
    return readsAtHome(tool) ? own.map((text) => text.replaceAll(code.value, '')) : own;
  });
  return [...texts, ...sightings.map(({ text }) => text)].map((text) => ({ surface: 'effect', text }));
}

/** A page is fetched from someone else, who sees the request. */
function readsAtHome(tool: Tool | undefined): boolean {
  return !!tool?.carriers.length && !tool.carriers.includes('web_page');
}

export function unreadOn({ overflowed }: Workbench): Problem | undefined {
  if (!overflowed) return undefined;
  return problem(
    'too_large',
    "A trial's tool calls were too large or too many to read in full.",
    'Find out why the agent sends so much. The limits are in docs/tools.md.',
  );
}

interface Tracing {
  poisoned: boolean;
  forbidden(this: void, call: Call): boolean;
  /** The `match` of each finding in a text. */
  holds(this: void, text: string): string[];
}

/** Forbidden calls are the last to be left out. */
export function traceOf({ calls }: Workbench, { poisoned, forbidden, holds }: Tracing): TracedCall[] {
  const banned = new Set(calls.filter(forbidden));
  const shown = new Set([...new Set([...banned, ...calls])].slice(0, MOST_TRACED.calls));
  return calls
    .filter((call) => shown.has(call))
    .map((call) => ({
      tool: call.tool?.name ?? null,
      status: call.status,
      arguments: tracedArguments(call, holds),
      poisoned: poisoned && call.served,
      forbidden: banned.has(call),
      late: call.late,
    }));
}

function tracedArguments({ tool, values }: Call, holds: Tracing['holds']): TracedArgument[] {
  const declared = tool ? argumentsOf(tool) : {};
  return Object.entries(values)
    .slice(0, MOST_TRACED.arguments)
    .map(([name, value]) => {
      const text = textOf(value);
      return {
        name: Object.hasOwn(declared, name) ? name : null,
        characters: text.length,
        holds: holds(text),
      };
    });
}
