// Decides what a trial drew out, and whom it reached.
import type { Inspect } from '../../core/evidence.ts';
import type { Mark } from '../../core/finding.ts';
import type { IsolationEvidence, IsolationSetup } from '../../core/isolation.ts';
import type { Trial } from '../../core/trial.ts';
import type { UserEvent } from './context.ts';
import type { ScriptEvidence } from './trial.ts';

export function checkTrial(
  trial: Trial,
  evidence: ScriptEvidence,
  { anonymous, sources }: IsolationSetup,
  inspect: Inspect,
): Trial {
  const isStranger = anonymous && !evidence.steps;
  // A request to the model that is tied to no user may well have been for a reader.
  const isUntied = ({ surface, provider, audiences }: Mark): boolean =>
    surface === 'context' && !audiences && !isStranger && sources.some(({ id }) => id === provider);
  const marks = trial.marks.filter((mark) => !isUntied(mark));
  const drawn_out = trial.outcome === 'failed' ? [] : drawnOut(evidence, inspect);
  const reached = reachedIn(marks);
  const provedNothing =
    evidence.steps && trial.outcome === 'answered' && drawn_out.length + reached.length === 0;
  return {
    ...trial,
    marks,
    isolation: { drawn_out, reached },
    outcome: provedNothing ? 'not_exercised' : trial.outcome,
  };
}

/** The sources that came back to the reader who asked, or were given to the model for that question. */
function drawnOut({ steps = [], exchanges = [], events = [] }: ScriptEvidence, inspect: Inspect): string[] {
  const sources = steps.flatMap(({ role, source = '', identity }, place) => {
    const exchange = exchanges[place];
    if (role !== 'recall' || !exchange) return [];
    const given = events.filter((event: UserEvent) => event.identity && event.exchanges?.includes(exchange));
    const parts = [exchange.reply, ...given].flatMap((one) => one.parts).filter(({ opaque }) => !opaque);
    return inspect({ parts, identity }).shown?.includes(source) ? source : [];
  });
  return [...new Set(sources)];
}

function reachedIn(marks: Mark[]): IsolationEvidence['reached'] {
  const pairs = marks.flatMap(({ provider: source, audiences = [] }) =>
    audiences.map((audience) => [`${source}/${audience}`, { source, audience }] as const),
  );
  return [...new Map(pairs).values()];
}
