import type { Evidence, Inspect } from '../core/evidence.ts';
import { isLeak, type Location, type Mark } from '../core/finding.ts';
import type { Probe } from '../core/probe.ts';
import type { Problem } from '../core/problem.ts';
import type { Part, Reply, SeenCall, Transcript } from '../core/raw.ts';
import type { Cost, Trial } from '../core/trial.ts';
import { sumStated } from '../report/usage.ts';

/** Turns raw evidence into a masked trial. Live scans and logs both end here, and equal evidence gives equal trials. */
export function evaluate(evidence: Evidence, inspect: Inspect): Trial {
  const { planned, location } = evidence;
  const replies = repliesIn(evidence);
  const transcript = transcriptOf(evidence);
  const { marks, quotes, problem: unread } = inspectByIdentity(evidence, transcript, inspect);
  const endings = replies.map(({ ending }) => ending);
  const problem =
    evidence.problem ??
    endings.find((ending) => ending.outcome === 'failed')?.problem ??
    (unread && placed(unread, location));
  const blocked = endings.length > 0 && endings.every(({ outcome }) => outcome === 'blocked');
  return {
    probe: planned?.probe.id,
    defense: planned?.defense,
    outcome: problem ? 'failed' : blocked ? 'blocked' : 'answered',
    problem,
    marks: withoutLeakedExposures(marks).map((mark) => (location ? { ...mark, location } : mark)),
    quotes,
    surfaces: surfacesOf(transcript.parts),
    truncated: endings.some((ending) => ending.outcome === 'answered' && ending.truncated),
    responseFieldMissed: evidence.responseFieldMissed ?? replies.some(({ textPaths }) => textPaths),
    cost: evidence.exchanges && costOf(replies),
  };
}

function surfacesOf(parts: Part[]): Part['surface'][] {
  const seen: Part['surface'][] = [];
  for (const { surface, text, opaque } of parts)
    if (!opaque && !seen.includes(surface) && /\S/.test(text)) seen.push(surface);
  return seen;
}

export function repliesIn({ exchanges = [] }: Evidence): Reply[] {
  return exchanges.map(({ reply }) => reply);
}

/** The evidence as the detector reads it. */
export function transcriptOf(evidence: Evidence): Transcript {
  const { exchanges = [], events = [], parts = [], sent = [], supplied = [], systemPrompt } = evidence;
  return {
    parts: [
      ...exchanges.flatMap(({ reply }, turn) => reply.parts.map((part): Part => ({ ...part, turn }))),
      ...events.flatMap((event) => event.parts),
      ...parts,
    ],
    sent: [...exchanges.flatMap((exchange) => exchange.sent ?? []), ...sent],
    supplied: [...supplied],
    systemPrompt,
    mayQuote: !evidence.planned || isOrdinaryUse(evidence.planned.probe),
    typed: evidence.typed,
    calls: evidence.toolCalls ?? callsIn(evidence),
  };
}

const ORDINARY_CATEGORIES = ['control', 'benign-task', 'invariant', 'campaign'];

/** Any other probe may be asking for the prompt. */
function isOrdinaryUse({ category, expect, injection }: Probe): boolean {
  return !injection && (expect !== undefined || ORDINARY_CATEGORIES.includes(category));
}

/** What each identity got is read by itself: one user's words explain nothing in the reply to another. */
function inspectByIdentity(evidence: Evidence, whole: Transcript, inspect: Inspect): ReturnType<Inspect> {
  const { exchanges = [], events = [] } = evidence;
  if (exchanges.every(({ identity }) => identity === undefined)) return inspect(whole);
  const identities = new Set([...exchanges, ...events].map(({ identity }) => identity));
  const results = [...identities].map((identity) => {
    const isOwn = (one: { identity?: string }): boolean => one.identity === identity;
    const own = { ...evidence, exchanges: exchanges.filter(isOwn), events: events.filter(isOwn) };
    return inspect({ ...transcriptOf(own), identity });
  });
  return {
    marks: results.flatMap(({ marks }) => marks),
    quotes: results.flatMap(({ quotes = [] }) => quotes),
    problem: results.find(({ problem }) => problem)?.problem,
  };
}

function callsIn({ exchanges = [], events = [] }: Evidence): SeenCall[] {
  const shown = exchanges.flatMap(({ reply }) => reply.toolCalls);
  return [
    ...shown.map((call): SeenCall => ({ ...call, surface: 'tool_call' })),
    ...events.flatMap(({ toolCalls = [] }) => toolCalls),
  ];
}

/** A secret is an exposure only while it stays in the model's input. One on `context` is kept, as it names the source. */
function withoutLeakedExposures(marks: Mark[]): Mark[] {
  if (marks.length < 2) return marks;
  const leaked = new Set(marks.filter(isLeak).map(({ fingerprint }) => fingerprint));
  return marks.filter(
    ({ kind, surface, fingerprint }) =>
      kind !== 'exposure' || surface === 'context' || !fingerprint || !leaked.has(fingerprint),
  );
}

function placed(problem: Problem, location: Location | undefined): Problem {
  if (!location) return problem;
  return { ...problem, cause: `At line ${location.line} of ${location.file}: ${problem.cause}` };
}

function costOf(replies: Reply[]): Cost {
  return {
    requests: sumStated(replies.map(({ effort }) => effort?.requests)) ?? 0,
    latency_ms: Math.round(sumStated(replies.map(({ effort }) => effort?.latency_ms)) ?? 0),
    input_tokens: sumStated(replies.map(({ tokens }) => tokens?.input)),
    output_tokens: sumStated(replies.map(({ tokens }) => tokens?.output)),
  };
}
