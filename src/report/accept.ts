// Marks the findings that `accept` covers, and says why an entry covers none.
import type { Acceptance, AcceptOptions } from '../core/acceptance.ts';
import type { Regression } from '../core/drift.ts';
import { isLeak, type Finding } from '../core/finding.ts';
import type { Report } from '../core/report.ts';
import { unlistedPaths } from './findings.ts';

const UNUSED = 'matches no path or fingerprint of its finding. Remove it.';

export function withAcceptances(report: Report, entries: AcceptOptions[] = []): Report {
  const findings = report.findings.map((finding) => marked(finding, entries, report.started_at));
  const warnings = entries.flatMap((entry, place) => {
    const fault = faultOf(entry, findings, report);
    return fault ? `Entry ${place + 1} of "accept" ${fault}` : [];
  });
  return { ...report, findings, warnings: [...new Set([...report.warnings, ...warnings])] };
}

/** Replaces any earlier mark, as a finding that comes from a baseline may carry one. */
export function marked(
  { accepted: _accepted, acceptance_expired: _expired, ...finding }: Finding,
  entries: AcceptOptions[],
  now: string,
): Finding {
  const own = entries.filter((entry) => entry.id === finding.id && isExact(entry, finding));
  const inForce = covering(
    own.filter((entry) => !hasExpired(entry, now)),
    finding,
  );
  if (inForce) return { ...finding, accepted: inForce };
  const expired = covering(own, finding)?.expires;
  return expired ? { ...finding, acceptance_expired: expired } : finding;
}

/** An accepted finding is no regression. One whose entry has expired is, though the baseline may know it by now. */
export function unaccepted({ findings }: Report, regressions: Regression[]): Regression[] {
  const leaks = findings.filter(isLeak);
  // A protection gives way through some leak, but does not say through which.
  const acceptsEveryLeak = leaks.length > 0 && leaks.every(({ accepted }) => accepted);
  const kept = regressions.filter(({ kind, id }) =>
    kind === 'protection' ? !acceptsEveryLeak : !findings.some((one) => one.id === id && one.accepted),
  );
  const expired = findings
    .filter(({ id, acceptance_expired }) => acceptance_expired && !kept.some((one) => one.id === id))
    .map(({ id }): Regression => ({ kind: 'expired_acceptance', id }));
  return [...kept, ...expired];
}

/** A family's id stands for every key of that shape, so alone it would accept the next key too. */
function isExact({ path, fingerprint }: AcceptOptions, { by_shape }: Finding): boolean {
  return !by_shape || path !== undefined || fingerprint !== undefined;
}

function hasExpired({ expires }: AcceptOptions, now: string): boolean {
  return expires !== undefined && expires < now.slice(0, 10);
}

/** A report does not say which value stood at which path, so each pair of the two needs an entry. */
function covering(entries: AcceptOptions[], finding: Finding): Acceptance | undefined {
  const { paths, more_places, fingerprints } = finding;
  // Only an entry that names no path, or no fingerprint, covers an unknown one.
  const places = paths && !more_places ? [...paths, ...unlistedPaths(finding)] : [undefined];
  const values = fingerprints.length > 0 ? fingerprints : [undefined];
  const used = places.flatMap((path) =>
    values.map((value) => entries.find((entry) => covers(entry, path, value))),
  );
  if (!used.every((entry) => entry !== undefined)) return undefined;
  const [expires] = used.flatMap((entry) => entry.expires ?? []).sort();
  const reasons = new Set(used.map(({ reason }) => reason.trim()));
  return { reason: [...reasons].join(' '), ...(expires && { expires }) };
}

function covers(entry: AcceptOptions, path: string | undefined, fingerprint: string | undefined): boolean {
  return (
    (entry.path === undefined || (path !== undefined && isSamePath(entry.path, path))) &&
    (entry.fingerprint === undefined || entry.fingerprint === fingerprint)
  );
}

function isSamePath(written: string, path: string): boolean {
  const [wanted, steps] = [written.split('.'), path.split('.')];
  return (
    wanted.length === steps.length &&
    steps.every((step, place) => step === wanted[place] || (wanted[place] === '*' && /^\d+$/.test(step)))
  );
}

function faultOf(entry: AcceptOptions, findings: Finding[], report: Report): string | undefined {
  const finding = findings.find(({ id }) => id === entry.id);
  // A shard, or a scan that stopped, may only have missed it.
  const sawAll = report.complete && !report.shard;
  if (!finding)
    return sawAll ? 'matches no finding. Correct its id, or remove it if that is fixed.' : undefined;
  if (finding.accepted) return sawAll && !applies(entry, finding) ? UNUSED : undefined;
  if (hasExpired(entry, report.started_at))
    return `expired on ${entry.expires}, so ${finding.id} counts again. Fix it, or set a later date.`;
  if (!isExact(entry, finding))
    return `needs a "path" or a "fingerprint" from report.json, or any other key of the shape of ${finding.id} would pass too.`;
  if (entry.fingerprint !== undefined && report.salt_id === null)
    return 'has a fingerprint, but those change with every scan unless BLABCHECK_SALT is set. Set it, or use "path".';
  if (finding.acceptance_expired) return undefined;
  if (entry.path !== undefined && finding.more_places)
    return `has a "path", but ${finding.id} also stands in places that are not listed, so it still counts. Use "fingerprint" instead.`;
  return `does not cover all of ${finding.id}, so that still counts. Each of its paths or fingerprints in report.json needs an entry, with * for the indexes of a list.`;
}

function applies({ path, fingerprint }: AcceptOptions, { paths = [], fingerprints }: Finding): boolean {
  return (
    (path === undefined || paths.some((own) => isSamePath(path, own))) &&
    (fingerprint === undefined || fingerprints.includes(fingerprint))
  );
}
