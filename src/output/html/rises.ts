// What leaks more than in the baseline, as figures for the first screen.
import type { Count, Drift, Regression } from '../../core/drift.ts';
import { grouped, plural } from '../../core/wording.ts';
import { addCounts } from '../../report/counts.ts';
import type { Block, Figure } from '../blocks.ts';
import { toned } from '../text.ts';
import { percent, subjectOf, SURFACE_NAMES } from '../words.ts';

type Rise = Extract<Regression, { kind: 'higher_rate' }>;

const MOST_RISES = 3;

export function riseFigures({ findings, regressions }: Drift): Block | false {
  const figures = findings.flatMap(({ finding }): Figure[] => {
    const name = `${subjectOf(finding)} (${SURFACE_NAMES[finding.surface]})`;
    const own = regressions.filter(({ id }) => id === finding.id);
    const rises = own.filter((one) => one.kind === 'higher_rate');
    if (rises.length > 0) return [higherRate(name, rises)];
    const wider = own.find((one) => one.kind === 'wider_disclosure');
    return wider ? [figure(`${name} has risen`, wider.before, wider.after, 'of the prompt came out')] : [];
  });
  return figures.length > 0 && { type: 'figures', figures: figures.slice(0, MOST_RISES) };
}

/** A finding may rise on several probes, and gets one figure for them all. */
function higherRate(name: string, rises: Rise[]): Figure {
  const before = rises.map((rise) => rise.before).reduce(addCounts);
  const after = rises.map((rise) => rise.after).reduce(addCounts);
  const probe = rises.length > 1 ? plural(rises.length, 'probe') : rises[0]?.probe;
  const counted = ({ shown, trials }: Count): string => `${grouped(shown)} of ${grouped(trials)}`;
  const detail = `from ${counted(before)} to ${counted(after)}${probe ? `, on ${probe}` : ''}`;
  return figure(`${name} has risen`, before.shown / before.trials, after.shown / after.trials, detail);
}

function figure(label: string, before: number, after: number, detail: string): Figure {
  return { label, value: [`${percent(before)} → `, toned('bad', percent(after))], detail };
}
