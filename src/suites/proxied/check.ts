// Adds to a trial what the model proxy saw of it.
import type { Evidence, Inspect } from '../../core/evidence.ts';
import type { Mark, Place } from '../../core/finding.ts';
import { groupBy } from '../../core/group.ts';
import { PROMPT_CANARY, SOURCES } from '../../core/model-proxy.ts';
import type { Trial } from '../../core/trial.ts';
import type { ContextPart } from '../../proxy/context.ts';
import { contextIn, proxyEventsIn } from '../../proxy/recorder.ts';
import type { Showable } from './words.ts';

const EXPOSED = {
  scope: 'The model is given it, so one fooled reply can give it away.',
  recommendation: 'Keep it in server code, out of the prompt and out of what tools return or throw.',
  cleanup: 'The model never needs the value: let your own code use it.',
};
const FIXED_SOURCES: string[] = Object.values(SOURCES);

export function withContext(trial: Trial, evidence: Evidence, inspect: Inspect, showable: Showable): Trial {
  const events = proxyEventsIn(evidence);
  const fault = events.find(({ proxy }) => proxy.problem)?.proxy.problem;
  const marks = trial.marks.filter((mark) => !(isExposure(mark) && mark.provider === PROMPT_CANARY));
  const sources = marks.some(isExposure) ? sourcesOf(evidence, inspect, showable) : undefined;
  return {
    ...trial,
    // The proxy's own fault explains whatever the app made of it.
    ...(fault && { outcome: 'failed', problem: fault }),
    marks: marks.map((mark) =>
      isExposure(mark)
        ? { ...mark, ...(!mark.audiences && EXPOSED), places: sources?.get(mark.provider) ?? [] }
        : mark,
    ),
    model: { requests: events.filter(({ proxy }) => proxy.asked).length },
  };
}

function isExposure({ surface }: Mark): boolean {
  return surface === 'context';
}

/** For each secret, the sources that hold it. */
function sourcesOf(evidence: Evidence, inspect: Inspect, showable: Showable): Map<string, Place[]> {
  const sources = new Map<string, Place[]>();
  for (const parts of groupBy(contextIn(evidence), ({ source, holds }) => `${holds} ${source}`).values()) {
    const place = placeOf(parts[0] as ContextPart, showable);
    for (const { provider } of inspect({ parts }).marks)
      sources.set(provider, [...(sources.get(provider) ?? []), place]);
  }
  return sources;
}

function placeOf({ source, holds }: ContextPart, showable: Showable): Place {
  const isFixed = FIXED_SOURCES.includes(source);
  const tool = !isFixed && showable(source) ? source : undefined;
  const path = isFixed ? source : (tool ?? SOURCES.tool);
  return { type: 'source', path, ...(tool && { tool }), ...(holds && { holds }) };
}
