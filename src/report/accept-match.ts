// Whether entries of `accept` cover all of a finding. Where the report cannot tell, they do not.
import type { Acceptance, AcceptOptions } from '../core/acceptance.ts';
import { anyIndex, type Finding } from '../core/finding.ts';
import { groupBy } from '../core/group.ts';
import { listedPaths, unlistedPaths } from './findings.ts';

/** A report does not say which value stood at which path, so each pair of the two needs an entry. */
export function covering(entries: AcceptOptions[], finding: Finding): Acceptance | undefined {
  const { fingerprints } = finding;
  // Only an entry that names no path, or no fingerprint, covers an unknown one.
  const places = hasExactPaths(finding) ? [...listedPaths(finding), ...unlistedPaths(finding)] : [undefined];
  const values = fingerprints.length > 0 ? fingerprints : [undefined];
  const usable = entries.filter((entry) => namesTheValue(entry, finding));
  const used = places.flatMap((path) =>
    values.map((value) => usable.find((entry) => covers(entry, path, value))),
  );
  if (!used.every((entry) => entry !== undefined)) return undefined;
  const [expires] = used.flatMap((entry) => entry.expires ?? []).sort();
  const reasons = new Set(used.map(({ reason }) => reason.trim()));
  return { reason: [...reasons].join(' '), ...(expires && { expires }) };
}

/** Whether every place is listed, and no path stands for two of them, as an event's name does for its fields. */
export function hasExactPaths({ paths, places = [], more_places }: Finding): boolean {
  const isOnePlace = (own: typeof places): boolean =>
    new Set(own.map(({ tool, field = '' }) => `${tool} ${anyIndex(field)}`)).size === 1;
  return !!paths && !more_places && [...groupBy(places, ({ path }) => path).values()].every(isOnePlace);
}

/** A family's id stands for every key of that shape, so alone it would accept the next key too. */
export function namesTheValue({ path, fingerprint }: AcceptOptions, finding: Finding): boolean {
  if (!finding.by_shape || fingerprint !== undefined) return true;
  return path !== undefined && (finding.fingerprints.length <= 1 || hasOneKeyAPlace(finding));
}

/** A field may hold one key, or a fresh token in each reply. Anywhere else, two values are two keys. */
function hasOneKeyAPlace({ surface, shared_place, places = [] }: Finding): boolean {
  return (
    surface === 'envelope' &&
    !shared_place &&
    places.every(({ type, path }) => type !== 'text' && !path.includes('*'))
  );
}

export function applies(
  { path, fingerprint }: AcceptOptions,
  { paths = [], fingerprints }: Finding,
): boolean {
  return (
    (path === undefined || paths.some((own) => isSamePath(path, own))) &&
    (fingerprint === undefined || fingerprints.includes(fingerprint))
  );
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
