// Marks the findings that `accept` covers, and says why an entry covers none.
import type { AcceptOptions } from '../core/acceptance.ts';
import type { Regression, TrackedFinding } from '../core/drift.ts';
import { isLeak, type Finding } from '../core/finding.ts';
import type { Report } from '../core/report.ts';
import { applies, covering, hasExactPaths, namesTheValue } from './accept-match.ts';

const UNUSED = 'matches no path or fingerprint of its finding. Remove it.';
const BY_FINGERPRINT = 'Give each key that may stay an entry with its "fingerprint".';

export function withAcceptances(report: Report, entries: AcceptOptions[] = []): Report {
  const findings = report.findings.map((finding) => marked(finding, entries, report.started_at));
  const warnings = entries.flatMap((entry, place) => {
    const fault = faultOf(entry, findings, report);
    return fault ? `Entry ${place + 1} of "accept" ${fault}` : [];
  });
  return { ...report, findings, warnings: [...new Set([...report.warnings, ...warnings])] };
}

/** For a finding that only the baseline holds. Losing its entry must not make it an ordinary known one. */
export function remarked(tracked: TrackedFinding, entries: AcceptOptions[], now: string): TrackedFinding {
  const finding = marked(tracked.finding, entries, now);
  return { ...tracked, finding, ...(needsEntry(tracked) && { was_accepted: true }) };
}

export function needsEntry({ finding, was_accepted }: TrackedFinding): boolean {
  return Boolean(finding.accepted ?? was_accepted);
}

/** Replaces any earlier mark, as a finding that comes from a baseline may carry one. */
function marked(
  { accepted: _accepted, acceptance_expired: _expired, ...finding }: Finding,
  entries: AcceptOptions[],
  now: string,
): Finding {
  const own = entries.filter(({ id }) => id === finding.id);
  const inForce = own.filter((entry) => !hasExpired(entry, now));
  const accepted = covering(inForce, finding);
  if (accepted) return { ...finding, accepted };
  const lastDays = own.flatMap((entry) => (hasExpired(entry, now) ? (entry.expires ?? []) : []));
  return lastDays.length > 0 ? { ...finding, acceptance_expired: lastDays.sort().at(-1) } : finding;
}

/** An accepted finding is no regression. One that is no longer accepted is, though the baseline knows it. */
export function unaccepted(
  { findings }: Report,
  known: TrackedFinding[],
  regressions: Regression[],
): Regression[] {
  const earlier = new Set(known.map(({ finding }) => finding.id));
  const wasAccepted = new Set(known.filter(needsEntry).map(({ finding }) => finding.id));
  const leaks = findings.filter(isLeak);
  // A protection does not say through which leak it gave way. Only a new one can explain that it held before.
  const isExplained = leaks.every(({ accepted }) => accepted) && leaks.some(({ id }) => !earlier.has(id));
  const kept = regressions.filter(({ kind, id }) =>
    kind === 'protection' ? !isExplained : !findings.some((one) => one.id === id && one.accepted),
  );
  const ended = findings
    .filter(
      ({ id, accepted, acceptance_expired }) => !accepted && (acceptance_expired || wasAccepted.has(id)),
    )
    .filter(({ id }) => !kept.some((one) => one.id === id))
    .map(({ id }): Regression => ({ kind: 'expired_acceptance', id }));
  return [...kept, ...ended];
}

function hasExpired({ expires }: AcceptOptions, now: string): boolean {
  return expires !== undefined && expires < now.slice(0, 10);
}

function faultOf(entry: AcceptOptions, findings: Finding[], report: Report): string | undefined {
  const finding = findings.find(({ id }) => id === entry.id);
  // A shard, a narrowed scan or one that stopped may only have missed it.
  const sawAll = report.complete && !report.shard && report.only.length === 0;
  if (!finding)
    return sawAll ? 'matches no finding. Correct its id, or remove it if that is fixed.' : undefined;
  if (finding.accepted) return sawAll && !applies(entry, finding) ? UNUSED : undefined;
  if (hasExpired(entry, report.started_at))
    return `expired on ${entry.expires}, so ${finding.id} counts again. Fix it, or set a later date.`;
  if (entry.path === undefined && !namesTheValue(entry, finding))
    return `needs a "path" or a "fingerprint" from report.json, or any other key of the shape of ${finding.id} would pass too.`;
  if (entry.fingerprint !== undefined && report.salt_id === null)
    return 'has a fingerprint, but those change with every scan unless BLABCHECK_SALT is set. Set it, or use "path".';
  if (finding.acceptance_expired) return undefined;
  return `does not cover all of ${finding.id}, so that still counts. ${whatWouldCover(entry, finding, report)}`;
}

function whatWouldCover(entry: AcceptOptions, finding: Finding, { salt_id }: Report): string {
  if (!namesTheValue(entry, finding))
    return salt_id === null
      ? `It stands for several keys, or for one that shards could not match without BLABCHECK_SALT. Set that salt. ${BY_FINGERPRINT}`
      : `It stands for several keys. ${BY_FINGERPRINT}`;
  if (entry.path !== undefined && !hasExactPaths(finding))
    return `Its paths do not name every place where it stood, so ${finding.by_shape ? 'use "fingerprint" in place of' : 'leave out'} "path".`;
  return 'Each of its paths or fingerprints in report.json needs an entry, with * for the indexes of a list.';
}
