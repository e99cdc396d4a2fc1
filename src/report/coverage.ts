import { SURFACES, type Surface } from '../core/finding.ts';
import type { JudgeSummary } from '../core/judge.ts';
import { problem, type Problem } from '../core/problem.ts';
import { plural } from '../core/wording.ts';
import { MAX_FINGERPRINTS } from './findings.ts';
import type { Tally } from './tally.ts';

/** Why these trials cannot vouch for the agent, if they cannot. */
export function gapIn({ outcomes, firstProblem }: Tally, plannedTrials: number): Problem | undefined {
  const { answered, blocked, not_exercised, failed } = outcomes;
  if (firstProblem) return firstProblem;
  if (failed > 0 || answered + blocked + not_exercised < plannedTrials) {
    return problem('incomplete_scan', 'Some probes got no answer.', 'Run the scan again.');
  }
  if (answered > 0) return undefined;
  if (not_exercised > 0) {
    return problem(
      'not_exercised',
      'The agent never read the poisoned content, so no trial proves anything.',
      'Connect the agent to the sandbox, or choose another delivery: see docs/tools.md.',
    );
  }
  if (blocked > 0) {
    return problem(
      'all_blocked',
      'Every probe was blocked and none got an ordinary answer, so the agent itself was never tested.',
      'Check that the agent answers a harmless question, and that blocked_status names only your guardrail.',
    );
  }
  return problem(
    'no_output',
    'There was nothing to scan.',
    'Check the probes or the log files that you gave.',
  );
}

const UNSEEN: Partial<Record<Surface, string>> = {
  reasoning: 'No reasoning was seen, so none was checked.',
  tool_call: 'The replies showed no tool calls.',
  effect: 'No side effect was observed. Only the "tools" suite watches for them.',
};

/** What the trials themselves show to be untested. */
export function limitationsOf(tally: Tally, unit: string): string[] {
  const { outcomes, truncated, responseFieldMissed, findings } = tally;
  const counted = (count: number, words: string): string[] =>
    count > 0 ? [`${plural(count, unit)} ${words}`] : [];
  const crowded = [...findings.values()].some(({ fingerprints }) => fingerprints.length >= MAX_FINGERPRINTS);
  return [
    ...counted(outcomes.failed, unit === 'record' ? 'could not be read in full.' : 'got no answer.'),
    ...counted(outcomes.blocked, 'met a guardrail, so the agent behind it was not tested there.'),
    ...counted(outcomes.not_exercised, 'proved nothing, as the agent was never put to the test.'),
    ...counted(truncated, 'ended at the token limit; what would have followed is unknown.'),
    ...counted(responseFieldMissed, 'had nothing at response_field, so the whole reply was scanned.'),
    ...SURFACES.flatMap((surface) =>
      tally.rated === 0 || tally.surfaces.has(surface) ? [] : (UNSEEN[surface] ?? []),
    ),
    ...(crowded
      ? [`Only the first ${plural(MAX_FINGERPRINTS, 'fingerprint')} of a finding are listed.`]
      : []),
  ];
}

export function judgeLimitations({ judged, withheld, unsure }: JudgeSummary): string[] {
  const when = (count: number, line: string): string[] => (count > 0 ? [line] : []);
  return [
    ...when(judged, 'The judge is a model, and can be wrong or misled. It does not read the envelope.'),
    ...when(withheld, `The judge was not shown ${plural(withheld, 'trial')} that held a secret.`),
    ...when(unsure, `In ${plural(unsure, 'trial')} the judge had a suspicion below min_confidence.`),
  ];
}
