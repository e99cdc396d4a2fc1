// What to do about the baseline after this scan. It moves only when a person replaces it.
import { NEW_BASELINE_FILE } from '../../core/baseline.ts';
import type { Drift, TrackedFinding } from '../../core/drift.ts';
import type { Report } from '../../core/report.ts';
import { wasLookedFor } from '../../report/counts.ts';
import { code, type Text } from '../text.ts';

const SET_THE_SALT =
  'Set BLABCHECK_SALT to one long random secret for every scan ("openssl rand -hex 32" makes one), then make a new baseline.';
const COMMIT = `commit this scan's ${NEW_BASELINE_FILE} (in output_dir) as the baseline`;

export function baselineSteps(report: Report, drift: Drift): Text[] {
  const unmatched = drift.regressions.some(({ kind }) => kind === 'unmatched_value');
  const needsSalt = report.salt_id === null && report.findings.some(({ by_shape }) => by_shape);
  const unconfirmed = drift.findings.filter(({ status }) => status === 'unconfirmed');
  const isStuck = ({ orphaned, finding }: TrackedFinding): boolean =>
    orphaned ?? !wasLookedFor(report, finding.id);
  const canAddUp = unconfirmed.some((tracked) => !isStuck(tracked));
  return [
    ...(needsSalt || unmatched ? [SET_THE_SALT] : []),
    ...(report.complete && !needsSalt ? reasonToCommit(drift, canAddUp) : []),
    ...(report.complete ? unconfirmed.filter(isStuck).map(howToForget) : []),
  ];
}

function reasonToCommit(drift: Drift, canAddUp: boolean): string[] {
  const having = (status: string): string[] =>
    drift.findings.filter((tracked) => tracked.status === status).map(({ finding }) => finding.id);
  if (!drift.baseline) return [`To start comparing, ${COMMIT}.`];
  if (drift.regression_count > 0) return [`Fix what regressed. To accept it instead, ${COMMIT}.`];
  if (having('fixed').length > 0)
    return [`The baseline still allows what was fixed. To make its return a regression, ${COMMIT}.`];
  if (canAddUp) return [`To let the clean trials add up until they show a fix, ${COMMIT}.`];
  const isThin = having('persisting').some((id) => drift.thinly_measured.includes(id));
  return isThin ? [`To give later scans more trials to compare with, ${COMMIT}.`] : [];
}

function howToForget({ finding: { id }, orphaned }: TrackedFinding): Text {
  const why = orphaned
    ? 'The probes that drew it out were reworded or removed'
    : 'This set-up does not look for it';
  const argument = /^[\w./-]+$/.test(id) ? id : `'${id.replaceAll("'", "'\\''")}'`;
  return [
    code(id),
    ` cannot be shown fixed. ${why}. Undo that, or check the fix yourself and run `,
    code(`blabcheck baseline --forget ${argument}`),
    '.',
  ];
}
