import validate from '../../gen/baseline.cjs';
import type { ReportFile } from '../config/report-file.ts';
import type { ShortBaseline } from '../core/baseline.ts';
import { isPossible } from '../core/drift.ts';
import { ALL_SURFACES } from '../core/finding.ts';
import { Failure } from '../core/problem.ts';
import { checksumOf, knownInShortForm } from '../report/short-baseline.ts';

const VERSION: ShortBaseline['baseline_version'] = 1;
const FINDING_ID = new RegExp(
  `^(secret|exposure|prompt_disclosure|injection|invariant|expectation)/.*/(${ALL_SURFACES.join('|')})$`,
  's',
);

/** Fields that this release does not know are allowed, so that a later one can add some. */
export function shortBaselineIn(file: ReportFile): ShortBaseline {
  const { subject, document } = file;
  if (typeof document.baseline_version === 'number' && document.baseline_version > VERSION)
    throw new Failure('parse_error', `${subject} is from a newer blabcheck.`, 'Upgrade blabcheck.');
  const baseline = document as unknown as ShortBaseline;
  if (validate(document) && hasItsChecksum(baseline) && !file.repeatsKeys() && isSound(baseline))
    return baseline;
  throw new Failure(
    'parse_error',
    `${subject} is damaged, or was edited by hand or by a merge.`,
    'Restore it from git, or replace it with the new-baseline.json of a finished scan. To drop a finding from it, run "blabcheck baseline --forget ID".',
  );
}

function hasItsChecksum(baseline: ShortBaseline): boolean {
  try {
    return checksumOf(baseline) === baseline.checksum;
  } catch {
    // It has no canonical form, so blabcheck did not write it.
    return false;
  }
}

/** Anyone can work out a checksum, so ids and counts are checked too. */
function isSound(baseline: ShortBaseline): boolean {
  const { findings, protections } = knownInShortForm(baseline);
  const counts = [...findings, ...protections]
    .flatMap(({ evidence }) => evidence)
    .flatMap(({ reference, history, clean }) => [reference, history, { shown: 0, trials: clean }]);
  return counts.every(isPossible) && findings.every(({ finding }) => FINDING_ID.test(finding.id));
}
