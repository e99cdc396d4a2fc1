import {
  anyIndex,
  EVIDENCE_STRENGTHS,
  findingId,
  isLeak,
  SEVERITIES,
  ALL_SURFACES,
} from '../core/finding.ts';
import type { Finding, Mark, Place, PromptOverlap } from '../core/finding.ts';
import { groupBy } from '../core/group.ts';
import { ERROR_PATH } from '../core/model-proxy.ts';

export const MAX_FINGERPRINTS = 1000;
/** `byIndex` is for places that differ only in their list indexes. */
const MAX_PLACES = { inAll: 20, byIndex: 3 };
const INDEX = /(?<=^|[. ])\d+(?=[. ])/g;

export function newFinding(mark: Mark): Finding {
  const { kind, provider, match, scope, recommendation, severity, by_shape, surface, encoding } = mark;
  return {
    id: findingId(mark),
    kind,
    provider,
    match,
    scope,
    severity,
    surface,
    encoding,
    evidence_strength: mark.evidence_strength,
    by_shape,
    fingerprints: [],
    probes: [],
    count: 0,
    rate: null,
    rate_ci: null,
    location: null,
    prompt_overlap: null,
    recommendation,
    ...(mark.cleanup && { cleanup: mark.cleanup }),
    response_excerpt: null,
    replay: null,
  };
}

/** Keeps the worst and the plainest of what the sightings show, whatever their order. */
export function addMark(finding: Finding, mark: Mark): void {
  const { fingerprints } = finding;
  if (
    mark.fingerprint &&
    fingerprints.length < MAX_FINGERPRINTS &&
    !fingerprints.includes(mark.fingerprint)
  ) {
    fingerprints.push(mark.fingerprint);
  }
  if (SEVERITIES.indexOf(mark.severity) < SEVERITIES.indexOf(finding.severity)) {
    Object.assign(finding, { severity: mark.severity, match: mark.match, scope: mark.scope });
  }
  if (
    EVIDENCE_STRENGTHS.indexOf(mark.evidence_strength) < EVIDENCE_STRENGTHS.indexOf(finding.evidence_strength)
  ) {
    finding.evidence_strength = mark.evidence_strength;
  }
  if (isPlainer(mark.encoding, finding.encoding)) finding.encoding = mark.encoding;
  if (isWider(mark.prompt_overlap, finding.prompt_overlap)) {
    finding.prompt_overlap = mark.prompt_overlap;
    finding.location = mark.location ?? finding.location;
  }
  if (!finding.location || finding.location.fallback) finding.location = mark.location ?? finding.location;
  if (mark.places) addPlaces(finding, mark.places);
  if (mark.more_places || !mark.places?.length) finding.more_places = true;
  if (mark.shared_place) finding.shared_place = true;
  // A label of the user's may be a family's name too.
  finding.by_shape ||= mark.by_shape;
  if (mark.audiences)
    finding.audiences = [...new Set([...(finding.audiences ?? []), ...mark.audiences])].sort();
  finding.response_excerpt ??= mark.excerpt ?? null;
}

/** Keeps the first in a fixed order, so that neither the order of trials nor sharding changes which. */
function addPlaces(finding: Finding, places: Place[]): void {
  const known = new Set(finding.places?.map(keyOf));
  if (places.every((place) => known.has(keyOf(place)))) return;
  const distinct = new Map([...(finding.places ?? []), ...places].map((place) => [keyOf(place), place]));
  const sorted = [...distinct.values()].sort((a, b) => (orderOf(a) < orderOf(b) ? -1 : 1));
  const kept = [...groupBy(sorted, shapeOf).values()].flatMap((own) => own.slice(0, MAX_PLACES.byIndex));
  if (kept.length > MAX_PLACES.inAll) finding.more_places = true;
  finding.places = kept.slice(0, MAX_PLACES.inAll);
  finding.paths = [...new Set(finding.places.map(({ path }) => path))].sort();
}

export function listedPaths({ paths = [] }: Finding): string[] {
  return paths.filter((path) => path !== ERROR_PATH);
}

/** Paths where the value may have stood, though they are not listed. */
export function unlistedPaths({ places = [] }: Finding): string[] {
  return [...groupBy(places, shapeOf).values()]
    .filter(({ length }) => length === MAX_PLACES.byIndex)
    .map(([first]) => anyIndex(first!.path));
}

function keyOf({ type, path, field, tool, holds }: Place): string {
  return [path, field, tool, holds, type].join(' ');
}

function shapeOf(place: Place): string {
  return keyOf(place).replace(INDEX, '0');
}

/** Shallow places first, and then by name and by index. */
function orderOf(place: Place): string {
  const padded = (number: number | string): string => String(number).padStart(9, '0');
  return `${padded(shapeOf(place).split('.').length)} ${shapeOf(place)} ${keyOf(place).replace(INDEX, padded)} ${keyOf(place)}`;
}

function isPlainer(chain: string[], other: string[]): boolean {
  return chain.length === other.length ? chain.join() < other.join() : chain.length < other.length;
}

function isWider(overlap: PromptOverlap | undefined, other: PromptOverlap | null): overlap is PromptOverlap {
  return overlap !== undefined && overlap.share > (other?.share ?? -1);
}

export function worstFirst(a: Finding, b: Finding): number {
  return (
    Number(isLeak(b)) - Number(isLeak(a)) ||
    SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity) ||
    ALL_SURFACES.indexOf(a.surface) - ALL_SURFACES.indexOf(b.surface) ||
    (a.id < b.id ? -1 : 1)
  );
}
