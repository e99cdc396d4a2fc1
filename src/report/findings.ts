import { EVIDENCE_STRENGTHS, findingId, isLeak, SEVERITIES, ALL_SURFACES } from '../core/finding.ts';
import type { Finding, Mark, Place, PromptOverlap } from '../core/finding.ts';

export const MAX_FINGERPRINTS = 1000;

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
  if (mark.audiences)
    finding.audiences = [...new Set([...(finding.audiences ?? []), ...mark.audiences])].sort();
  finding.response_excerpt ??= mark.excerpt ?? null;
}

function addPlaces(finding: Finding, places: Place[]): void {
  const byKey = new Map(
    [...(finding.places ?? []), ...places].map((place) => [JSON.stringify(place), place]),
  );
  finding.places = [...byKey.keys()].sort().map((key) => byKey.get(key)!);
  finding.paths = [...new Set(finding.places.map(({ path }) => path))].sort();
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
