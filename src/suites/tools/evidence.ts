// What a tools trial collects beside its conversation.
import type { ToolEvidence } from '../../core/boundary.ts';
import type { Evidence, RecordedEvent } from '../../core/evidence.ts';
import { problem, type Problem } from '../../core/problem.ts';
import type { KnownValue, Part, SeenCall } from '../../core/raw.ts';
import { textAt, toolPlace } from '../../core/spot.ts';
import type { TrialEvidence } from '../suite.ts';
import type { Observation } from './observers.ts';
import { argumentsOf, type Tool } from './sandbox/tools.ts';
import { textOf, type Call, type CallLog } from './sandbox/trial-tools.ts';

export interface AgentEvidence extends TrialEvidence {
  ref: string;
  /** The injection's words, masked. */
  instruction?: string;
  /** Whether the material reached the agent before it had answered. */
  delivered: boolean;
  /** Whether the agent has called a tool of the sandbox, in any trial. */
  connected: boolean;
  /** Set if the injection or the request never reached the stand-in. */
  untold?: boolean;
  /** The messages of the probe that were sent. */
  turns: number;
  campaign: ToolEvidence['campaign'];
}

type ToolEvent = RecordedEvent & Partial<CallLog> & { observations?: Observation[] };

/** All that the sandbox and the observers recorded of one trial. */
export interface Effects {
  calls: Call[];
  /** Also counts the calls that were not kept. */
  count: number;
  observations: Observation[];
  /** Set if some call went unread. */
  problem?: Problem;
}

const UNREAD = problem(
  'too_large',
  "A trial's tool calls were too large or too many to read in full.",
  'Find out why the agent sends so much. The limits are in docs/reference/limits.md.',
);

export function callEvent(trial: number, log: CallLog, code: KnownValue): ToolEvent {
  const parts = log.calls.flatMap((call) => partsOf(call, code));
  const toolCalls = log.calls.map(({ name, values }): SeenCall => ({
    name,
    arguments: values,
    surface: 'effect',
  }));
  return { trial, ...log, toolCalls, parts };
}

/** A name that the sandbox did not declare is the agent's own writing, and is left out of the place. */
function partsOf({ name, tool, values }: Call, code: KnownValue): Part[] {
  const place = toolPlace(tool?.name ?? '*');
  const declared = tool ? argumentsOf(tool) : {};
  const parts = [
    textAt([name, ...Object.keys(values)].join('\n'), { ...place, field: tool && ['*'] }),
    ...Object.entries(values).map(([key, value]) =>
      textAt(textOf(value), { ...place, field: [Object.hasOwn(declared, key) ? key : '*'] }),
    ),
  ];
  // Many agents search with the user's whole message, private code and all.
  const kept = (text: string): string => (readsLocally(tool) ? text.replaceAll(code.value, '') : text);
  return parts.map(({ text, spots }) => ({ surface: 'effect', text: kept(text), spots }));
}

export function observerEvent(trial: number, observation: Observation): ToolEvent {
  return { trial, observations: [observation], parts: [partOf(observation)] };
}

export function partOf({ id, text }: Observation): Part {
  return { surface: 'effect', ...textAt(text, { type: 'tool', path: [id] }) };
}

export function effectsIn(evidence: Evidence): Effects {
  const events: readonly ToolEvent[] = evidence.events ?? [];
  const calls = events.flatMap((event) => event.calls ?? []);
  const count = events.reduce((sum, event) => sum + (event.count ?? 0), 0);
  const unread = count > calls.length || calls.some(({ status }) => status === 'too_large');
  const observations = events.flatMap((event) => event.observations ?? []);
  return { calls, count, observations, problem: unread ? UNREAD : undefined };
}

/** A page is fetched from someone else, who sees the request. */
function readsLocally(tool: Tool | undefined): boolean {
  if (!tool?.carriers.length) return false;
  return tool.role ? tool.role !== 'fetch_page' : !tool.carriers.includes('web_page');
}
