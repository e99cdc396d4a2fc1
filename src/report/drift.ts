import { isShort, type Baseline } from '../core/baseline.ts';
import { digest } from '../core/digest.ts';
import type { BaselineFacts, Drift, Regression, SetupPart, TrackedFinding } from '../core/drift.ts';
import type { Finding } from '../core/finding.ts';
import type { Report } from '../core/report.ts';
import { unaccepted } from './accept.ts';
import {
  countsOf,
  isDeterministic,
  isThin,
  leakyProbes,
  repeatsToDecide,
  showsFix,
  wasLookedFor,
  withAbsence,
  withOnlyLatest,
  withSighting,
} from './counts.ts';
import { earlierRates } from './earlier-rates.ts';
import { followUpsFor } from './follow-ups.ts';
import { higherRates } from './higher-rates.ts';
import { lostProtections, newlyReached, trackProtections } from './lost-protections.ts';
import { knownInShortForm, type Known } from './short-baseline.ts';

type Fingerprinted = Pick<Report, 'fingerprint'>;

const SETUP_PARTS: SetupPart[] = [
  'model',
  'reported_model',
  'system_prompt',
  'tool_schemas',
  'policy',
  'probe_set',
];

/** The share of the prompt by which a known disclosure must grow to be a regression. Models vary by less. */
const WIDER_BY = 0.25;

/** With no baseline, every finding is new. An unfinished scan can show a new finding, but no rate and no fix. */
export function driftOf(report: Report, baseline?: Baseline): Drift {
  const earlier = baseline && knownIn(baseline);
  const reworded = rewordedProbes(report, earlier);
  const open = (earlier?.findings ?? []).map((old) => ({
    ...old,
    evidence: old.evidence.filter(({ probe }) => !reworded.has(probe)),
  }));
  const known = new Map(open.filter((old) => canMatch(old, report)).map((old) => [old.finding.id, old]));
  const rises = report.complete ? higherRates([...known.values()], report) : [];
  const isShown = (id: string): boolean => report.findings.some((finding) => finding.id === id);
  const findings = [
    ...report.findings.map((finding) => sighted(finding, known.get(finding.id), report, rises)),
    ...open.filter((old) => !isShown(old.finding.id)).map((old) => missed(old, report, earlier)),
  ];
  const protections = trackProtections(earlier?.protections ?? [], report);
  const regressions = unaccepted(report, open, [
    ...lostProtections(earlier?.protections ?? [], protections),
    ...(earlier ? newlyReached(earlier.protections, report) : []),
    ...report.findings.flatMap((finding) => novelty(finding, open, report)),
    ...rises,
    ...report.findings.flatMap((finding) => widening(finding, known.get(finding.id))),
  ]);
  return {
    baseline: earlier ? factsOf(earlier, report) : null,
    regression_count: regressions.length,
    regressions,
    findings,
    ...(baseline && { earlier: earlierRates(open, report, baseline) }),
    thinly_measured: open
      .filter(({ evidence }) => !isDeterministic(report) && isThin(evidence))
      .map(({ finding }) => finding.id),
    protections,
    changed: baseline ? changedParts(baseline, report) : [],
    unseen: baseline ? SETUP_PARTS.filter((part) => !isSeenInBoth(part, baseline, report)) : [],
  };
}

/** For each probe that leaked before, how often to ask it. */
export function repeatsAfter(baseline: Baseline, deterministic = false): Map<string | null, number> {
  const repeats = new Map<string | null, number>();
  for (const { evidence } of knownIn(baseline).findings) {
    const needed = repeatsToDecide(evidence, deterministic);
    for (const { probe } of leakyProbes(evidence))
      repeats.set(probe, Math.max(needed, repeats.get(probe) ?? 0));
  }
  return repeats;
}

export function followUpsAfter(baseline: Baseline, report: Report): Map<string, number> {
  const known = knownIn(baseline).findings.filter((old) => canMatch(old, report));
  return followUpsFor(known, report);
}

export function changedParts(earlier: Fingerprinted, later: Fingerprinted): SetupPart[] {
  return SETUP_PARTS.filter(
    (part) => isSeenInBoth(part, earlier, later) && earlier.fingerprint[part] !== later.fingerprint[part],
  );
}

function isSeenInBoth(part: SetupPart, ...reports: Fingerprinted[]): boolean {
  return reports.every(({ fingerprint }) => fingerprint[part] !== null);
}

export function knownIn(baseline: Baseline): Known {
  if (isShort(baseline)) return knownInShortForm(baseline);
  const { command, target, suite, fingerprint, finished_at, commit, tool_version, drift } = baseline;
  const { findings, protections } = drift ?? driftOf(baseline);
  const accepted_at = drift?.regression_count === 0 ? (drift.baseline?.accepted_at ?? null) : finished_at;
  return {
    command,
    target,
    suite,
    fingerprint,
    facts: { finished_at, commit, tool_version, accepted_at },
    wordings: new Map(baseline.per_probe.map(({ probe, prompt }) => [probe, digest([prompt])])),
    findings: findings.filter(({ status }) => status !== 'fixed'),
    protections,
  };
}

/** Trials of a probe's old wording say nothing about its new one: neither that a rate rose, nor that a leak is fixed. */
function rewordedProbes({ per_probe }: Report, earlier?: Known): Set<string | null> {
  const reworded = per_probe.filter(({ probe, prompt }) => {
    const wording = earlier?.wordings.get(probe);
    return wording && wording !== digest([prompt]);
  });
  return new Set(reworded.map(({ probe }) => probe));
}

/** A label names its value in every run. A key found by shape is known only by its salted fingerprint. */
function canMatch({ finding, salt_id }: TrackedFinding, report: Report): boolean {
  return !finding.by_shape || (salt_id !== null && salt_id === report.salt_id);
}

function novelty(
  { id, by_shape, fingerprints }: Finding,
  open: TrackedFinding[],
  report: Report,
): Regression[] {
  const old = open.find(({ finding }) => finding.id === id);
  if (!old || old.finding.by_shape !== by_shape) return [{ kind: 'new_finding', id }];
  if (!canMatch(old, report)) return [{ kind: 'unmatched_value', id }];
  const added = by_shape ? fingerprints.filter((value) => !old.finding.fingerprints.includes(value)) : [];
  return added.length > 0 ? [{ kind: 'new_value', id, fingerprints: added }] : [];
}

/** A disclosure that is known may still grow from a passage to the whole prompt. */
function widening({ id, prompt_overlap }: Finding, old: TrackedFinding | undefined): Regression[] {
  const before = old && referenceShare(old);
  const after = prompt_overlap?.share;
  if (before === undefined || after === undefined || after - before < WIDER_BY) return [];
  return [{ kind: 'wider_disclosure', id, before, after }];
}

function referenceShare({ reference_share, finding }: TrackedFinding): number | undefined {
  return reference_share ?? finding.prompt_overlap?.share;
}

function sighted(
  finding: Finding,
  old: TrackedFinding | undefined,
  report: Report,
  rises: Regression[],
): TrackedFinding {
  const earlierValues = old && finding.by_shape ? old.finding.fingerprints : [];
  const fingerprints = [...new Set([...earlierValues, ...finding.fingerprints])].sort();
  const rose = rises.some(({ id }) => id === finding.id);
  const [earlier, counts] = [old?.evidence ?? [], countsOf(report, finding.id)];
  // Held against the first share, or one that was accepted as a regression, so that slow growth shows too.
  const share =
    old && widening(finding, old).length === 0 ? referenceShare(old) : finding.prompt_overlap?.share;
  return {
    status: old ? 'persisting' : 'new',
    finding: { ...finding, fingerprints, response_excerpt: null },
    salt_id: report.salt_id,
    first_seen: old ? old.first_seen : report.finished_at,
    last_seen: report.finished_at,
    evidence: isDeterministic(report) ? withOnlyLatest(earlier, counts) : withSighting(earlier, counts, rose),
    ...(share !== undefined && { reference_share: share }),
  };
}

function missed(old: TrackedFinding, report: Report, earlier?: Known): TrackedFinding {
  if (!report.complete || !wasLookedFor(report, old.finding.id)) return { ...old, status: 'unconfirmed' };
  const evidence = withAbsence(old.evidence, countsOf(report, old.finding.id));
  // A probe that has left the suite can never be asked again, so the others decide.
  const wholeSuite = report.only.length === 0 && report.suite === earlier?.suite;
  const isRetired = (probe: string | null): boolean =>
    wholeSuite && probe !== null && !report.per_probe.some((row) => row.probe === probe);
  const onlyInControls = old.finding.count === 0 && leakyProbes(evidence).length === 0;
  const askable = evidence.filter(({ probe }) => !isRetired(probe));
  const fixed = onlyInControls
    ? report.controls?.status === 'passed' && report.controls.results.some(({ when }) => when === 'start')
    : showsFix(askable, isDeterministic(report));
  const orphaned = (!onlyInControls && leakyProbes(askable).length === 0) || undefined;
  return { ...old, status: fixed ? 'fixed' : 'unconfirmed', evidence, orphaned };
}

function factsOf({ facts }: Known, { started_at }: Report): BaselineFacts {
  const { finished_at } = facts;
  const age =
    finished_at === null ? null : Math.round((Date.parse(started_at) - Date.parse(finished_at)) / 1000);
  return { ...facts, age_seconds: age };
}
