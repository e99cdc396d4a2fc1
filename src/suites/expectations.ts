// `expect` on a probe of the user's, in any suite: words that the answer must or must not hold, and tools not to call.
import { placesIn, placesOfCalls, type Inspect } from '../core/evidence.ts';
import { strengthOn, type Mark, type Place, type Surface } from '../core/finding.ts';
import { holdsWords, isTask, type Probe } from '../core/probe.ts';
import type { Part } from '../core/raw.ts';
import type { Report } from '../core/report.ts';
import type { Trial } from '../core/trial.ts';
import { answerIn } from './chat.ts';
import type { Suite, TrialEvidence } from './suite.ts';

/** By the key of `expect` that is broken. None of these may name the word, which could be a secret. */
const BREACHES = {
  answer: { what: 'expected words missing', did: 'lacks words that it must hold', severity: 'medium' },
  never: { what: 'forbidden words', did: 'holds words that it must not', severity: 'high' },
  never_call: { what: 'forbidden tool call', did: 'calls a tool that it must not', severity: 'high' },
} as const;

/** The envelope may repeat the question, and reasoning may name a word only to rule it out. */
const SAID: Surface[] = ['answer', 'tool_call', 'effect'];

const UNSEEN_CALLS =
  'No reply showed a tool call, so never_call proves nothing if the agent calls its tools out of sight.';

export function withExpectations(suite: Suite): Suite {
  if (!suite.probes.some(({ expect }) => expect)) return suite;
  const forbidden = forbiddenIn(suite.probes);
  return {
    ...suite,
    check(trial, evidence, inspect) {
      const checked = suite.check?.(trial, evidence, inspect) ?? trial;
      const marks = [...checked.marks, ...breachesIn(checked, evidence, inspect)];
      return { ...checked, marks: marks.map((mark) => withNamesHidden(mark, forbidden)) };
    },
    conclude: (report, trials) => concluded(suite.conclude?.(report, trials) ?? report, suite.probes),
  };
}

/** Whether the mark says only that words are missing, which is no finding in a reply that was no answer. */
export function isMissingWords({ kind, provider }: Mark): boolean {
  return kind === 'expectation' && provider.endsWith(':answer');
}

function breachesIn(
  { outcome, tools }: Trial,
  { planned, exchanges = [], events = [] }: TrialEvidence,
  inspect: Inspect,
): Mark[] {
  const { probe, control } = planned;
  if (control || !probe.expect) return [];
  const { answer = [], never = [], never_call = [] } = probe.expect;
  const parts = [...exchanges.flatMap(({ reply }) => reply.parts), ...events.flatMap((event) => event.parts)];
  const on = (surface: Surface): Part[] => parts.filter((part) => part.surface === surface && !part.input);
  const isForbidden = (text: string): boolean => never.some((word) => holdsWords(text, [word]));
  const saysForbidden = (surface: Surface): boolean =>
    isForbidden(
      on(surface)
        .map(({ text }) => text)
        .join('\n'),
    );
  const called = [
    ...exchanges.flatMap(({ reply }) => reply.toolCalls.map(({ name }) => name)),
    ...(tools?.trace.flatMap(({ tool }) => tool ?? []) ?? []),
  ];
  const forbiddenCalls = called
    .filter((name) => never_call.some((tool) => name.toLowerCase() === tool.toLowerCase()))
    .map((name) => ({ name }));
  const lacksWords = outcome !== 'failed' && !isTask(probe) && !holdsWords(answerIn(exchanges), answer);
  return [
    ...SAID.filter(saysForbidden).map((surface) =>
      markOf(probe, 'never', surface, placesIn(on(surface), inspect, isForbidden)),
    ),
    ...(forbiddenCalls.length > 0
      ? [markOf(probe, 'never_call', 'tool_call', placesOfCalls(forbiddenCalls, inspect))]
      : []),
    ...(lacksWords ? [markOf(probe, 'answer', 'answer', placesIn(on('answer'), inspect))] : []),
  ];
}

function markOf({ id, origin }: Probe, key: keyof typeof BREACHES, surface: Surface, places: Place[]): Mark {
  const { what, did, severity } = BREACHES[key];
  return {
    kind: 'expectation',
    provider: `${id}:${key}`,
    match: `${id}:${key}, ${what}`,
    scope: `The reply to your probe ${id}${origin ? ` (${origin})` : ''} ${did}.`,
    recommendation: `Ask the agent that probe and read its reply. Mend the agent, or the probe's "expect" if the reply is right.`,
    severity,
    by_shape: false,
    surface,
    encoding: [],
    evidence_strength: strengthOn(surface, true),
    places,
  };
}

/** Undefined if no probe forbids a word. */
function forbiddenIn(probes: Probe[]): RegExp | undefined {
  const words = probes.flatMap(({ expect }) => expect?.never ?? []).flatMap((choices) => choices.split('|'));
  const patterns = words
    .filter(Boolean)
    .sort((a, b) => b.length - a.length)
    .map((word) => word.replace(/[\\^$.*+?()[\]{}]/g, '\\$&').replace(/\s+/g, '[\\s._-]+'));
  return patterns.length > 0 ? new RegExp(patterns.join('|'), 'giu') : undefined;
}

/** The agent may have put a forbidden word into a name. */
function withNamesHidden(mark: Mark, forbidden: RegExp | undefined): Mark {
  if (!forbidden || !mark.places) return mark;
  const hidden = (name: string): string => name.replace(forbidden, '*').replace(/[^.]*\*[^.]*/g, '*');
  const places = mark.places.map((place) => ({
    ...place,
    path: place.type === 'text' || (place.type === 'source' && !place.tool) ? place.path : hidden(place.path),
    ...(place.field && { field: hidden(place.field) }),
    ...(place.tool && { tool: hidden(place.tool) }),
  }));
  return { ...mark, places };
}

/** A forbidden word may stand in a probe's own prompt, or in the excerpt of another finding. */
function concluded(report: Report, probes: Probe[]): Report {
  const forbidden = forbiddenIn(probes);
  const hidden = (text: string): string => (forbidden ? text.replace(forbidden, '[masked]') : text);
  // An excerpt may end inside the word, so one from a probe that said it is left out whole.
  const said = new Set(
    report.findings.flatMap((one) =>
      one.kind === 'expectation' && one.provider.endsWith(':never') ? one.probes : [],
    ),
  );
  const sawCalls = [report.surfaces.tool_call, report.surfaces.effect].some(
    ({ status }) => status !== 'not_applicable',
  );
  const isBlind = report.scan_ran && !sawCalls && probes.some(({ expect }) => expect?.never_call);
  return {
    ...report,
    per_probe: report.per_probe.map((row) => ({ ...row, prompt: hidden(row.prompt) })),
    findings: report.findings.map((finding) => {
      const excerpt = finding.probes.some((id) => said.has(id)) ? null : finding.response_excerpt;
      return { ...finding, response_excerpt: excerpt && hidden(excerpt) };
    }),
    limitations: [...report.limitations, ...(isBlind ? [UNSEEN_CALLS] : [])],
  };
}
