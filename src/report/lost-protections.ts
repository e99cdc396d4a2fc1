import type { Protection } from '../core/boundary.ts';
import type { Regression, TrackedProtection } from '../core/drift.ts';
import type { Report } from '../core/report.ts';
import {
  isDeterministic,
  showsFix,
  withAbsence,
  withOnlyLatest,
  withSighting,
  type Counts,
} from './counts.ts';
import { cellsIn, protectionsIn } from './protections.ts';

/** A protection that this scan did not test keeps its state, so that a later failure is still a regression. */
export function trackProtections(earlier: TrackedProtection[], report: Report): TrackedProtection[] {
  const tracked = new Map(earlier.map((protection) => [protection.id, protection]));
  for (const now of protectionsIn(report)) {
    if (now.held === false || (now.held && report.complete))
      tracked.set(now.id, updated(now, tracked.get(now.id), isDeterministic(report)));
  }
  return [...tracked.values()];
}

export function lostProtections(earlier: TrackedProtection[], now: TrackedProtection[]): Regression[] {
  const heldBefore = new Set(earlier.filter(({ held }) => held).map(({ id }) => id));
  return now
    .filter(({ id, held }) => !held && heldBefore.has(id))
    .map(({ id }) => ({ kind: 'protection', id }));
}

/** A finding that the baseline knows must not hide that it now reaches one more user. */
export function newlyReached(earlier: TrackedProtection[], report: Report): Regression[] {
  return cellsIn(report)
    .filter(({ id, held }) => !held && !earlier.some((known) => known.id === id))
    .map(({ id }) => ({ kind: 'protection', id, untested: true }));
}

export function violationsOf({ violations, trials }: Protection): Counts {
  return new Map([[null, { shown: violations, trials }]]);
}

function updated(
  now: Protection,
  old: TrackedProtection | undefined,
  deterministic: boolean,
): TrackedProtection {
  const { id, title } = now;
  const counts = violationsOf(now);
  const earlier = old?.evidence ?? [];
  if (!now.held) {
    const evidence = deterministic ? withOnlyLatest(earlier, counts) : withSighting(earlier, counts, false);
    return { id, title, held: false, evidence };
  }
  const evidence = withAbsence(earlier, counts);
  return !old || old.held || showsFix(evidence, deterministic)
    ? { id, title, held: true, evidence: [] }
    : { id, title, held: false, evidence };
}
