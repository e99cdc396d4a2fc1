// Between what the drift rules know and the short form of a baseline.
import canonicalize from 'canonicalize';
import type { CountsText, KnownFinding, KnownProbe, ShortBaseline } from '../core/baseline.ts';
import { digest } from '../core/digest.ts';
import type { BaselineFacts, ProbeEvidence, TrackedFinding, TrackedProtection } from '../core/drift.ts';
import type { Finding, FindingKind, Surface } from '../core/finding.ts';
import type { Report } from '../core/report.ts';
import { needsEntry } from './accept.ts';
import { leakyProbes } from './counts.ts';
import { wellFormed } from './signing.ts';

/** What a baseline of either form knows. */
export interface Known extends Pick<Report, 'command' | 'target' | 'suite' | 'fingerprint'> {
  facts: Omit<BaselineFacts, 'age_seconds'>;
  /** For each probe, a digest of its question. */
  wordings: Map<string, string | null>;
  /** Those that are not fixed. */
  findings: TrackedFinding[];
  protections: TrackedProtection[];
}

const NEVER_ASKED: CountsText = '0/0';
const COUNTS = /^(\d+)\/(\d+)(?:, in all (\d+)\/(\d+))?(?:, then 0\/(\d+))?$/;
const WAS_ACCEPTED = 'It was accepted when the baseline was made.';
const SEE_EARLIER = 'The report of the last scan that showed it says how to fix it.';

export function shortForm(known: Known): ShortBaseline {
  const { command, target, suite, fingerprint, facts, wordings, findings, protections } = known;
  const counted = findings.flatMap(({ evidence }) => evidence.flatMap(({ probe }) => probe ?? []));
  const probes = [...new Set([...wordings.keys(), ...counted])];
  const entries = findings.map((tracked) => ({ tracked, entry: findingEntry(tracked) }));

  function probeEntry(probe: string): KnownProbe {
    const named = entries
      .map(({ tracked, entry }) => ({ id: tracked.finding.id, entry, own: textOn(probe, tracked.evidence) }))
      .filter(({ own, entry }) => (own ?? NEVER_ASKED) !== (entry.other_probes ?? NEVER_ASKED));
    return {
      wording: wordings.get(probe) ?? undefined,
      findings: named.length > 0 ? byId(named.map(({ id, own }) => [id, own ?? NEVER_ASKED])) : undefined,
    };
  }

  const content = wellFormed({
    baseline_version: 1 as const,
    tool_version: facts.tool_version,
    command,
    target,
    suite,
    fingerprint,
    findings: byId(entries.map(({ tracked, entry }) => [tracked.finding.id, entry])),
    protections: byId(
      protections.map(({ id, title, held, evidence }) => [
        id,
        { title, held, violations: textOn(null, evidence) },
      ]),
    ),
    probes: byId(probes.map((probe) => [probe, probeEntry(probe)])),
  });
  return { ...content, checksum: checksumOf(content) };
}

export function knownInShortForm(baseline: ShortBaseline): Known {
  const { command, target, suite, fingerprint, tool_version, checksum, probes } = baseline;
  return {
    command,
    target,
    suite,
    fingerprint,
    facts: { finished_at: null, commit: null, tool_version, accepted_at: null, checksum },
    wordings: new Map(Object.entries(probes).map(([probe, { wording }]) => [probe, wording ?? null])),
    findings: Object.entries(baseline.findings).map(([id, entry]) => trackedFrom(id, entry, probes)),
    protections: Object.entries(baseline.protections).map(([id, { title, held, violations }]) => ({
      id,
      title,
      held,
      evidence: evidenceFrom(null, violations),
    })),
  };
}

/** Reformatting the file or reordering its keys changes nothing. */
export function checksumOf(document: object): string {
  return digest([canonicalize({ ...document, checksum: undefined, signature: undefined })]) ?? '';
}

function findingEntry(tracked: TrackedFinding): KnownFinding {
  const { finding, salt_id, reference_share, evidence } = tracked;
  const { match, severity, evidence_strength, scope, location, by_shape, count } = finding;
  const fingerprints = salt_id === null ? [] : finding.fingerprints.toSorted();
  return {
    about: { match, severity, evidence_strength, scope },
    location: location
      ? { file: location.file, line: location.line, fallback: location.fallback }
      : undefined,
    ...(needsEntry(tracked) && { accepted: true, paths: finding.paths }),
    values: by_shape ? { salt_id, fingerprints } : undefined,
    prompt_share: reference_share ?? finding.prompt_overlap?.share,
    only_in_controls: count === 0 || undefined,
    other_probes: commonest(evidence.filter(({ probe }) => probe !== null)),
    records: textOn(null, evidence),
  };
}

function trackedFrom(id: string, entry: KnownFinding, probes: ShortBaseline['probes']): TrackedFinding {
  const evidence = [
    ...evidenceFrom(null, entry.records),
    ...Object.entries(probes).flatMap(([probe, { findings }]) =>
      evidenceFrom(probe, findings?.[id] ?? entry.other_probes),
    ),
  ];
  return {
    status: 'persisting',
    finding: findingFrom(id, entry, leakyProbes(evidence)),
    salt_id: entry.values?.salt_id ?? null,
    first_seen: null,
    last_seen: null,
    evidence,
    ...(entry.prompt_share !== undefined && { reference_share: entry.prompt_share }),
  };
}

function findingFrom(id: string, entry: KnownFinding, leaky: ProbeEvidence[]): Finding {
  const { about, location, accepted, paths, values, only_in_controls } = entry;
  const parts = id.split('/');
  const sightings = leaky.reduce((sum, { history }) => sum + history.shown, 0);
  return {
    id,
    kind: parts[0] as FindingKind,
    provider: parts.slice(1, -1).join('/'),
    surface: parts.at(-1) as Surface,
    ...about,
    recommendation: SEE_EARLIER,
    by_shape: values !== undefined,
    fingerprints: values?.fingerprints ?? [],
    probes: leaky.flatMap(({ probe }) => probe ?? []),
    // The counts of a reworded probe are gone, but it showed the finding at least once.
    count: only_in_controls ? 0 : Math.max(1, sightings),
    location: location ?? null,
    ...(paths && { paths }),
    ...(accepted && { accepted: { reason: WAS_ACCEPTED } }),
    encoding: [],
    rate: null,
    rate_ci: null,
    prompt_overlap: null,
    response_excerpt: null,
    replay: null,
  };
}

function textOf({ reference, history, clean }: ProbeEvidence): CountsText {
  const [first, all] = [reference, history].map(({ shown, trials }) => `${shown}/${trials}`);
  return [first, all !== first && `in all ${all}`, clean > 0 && `then 0/${clean}`].filter(Boolean).join(', ');
}

function textOn(probe: string | null, evidence: ProbeEvidence[]): CountsText | undefined {
  const own = evidence.find((other) => other.probe === probe);
  return own && textOf(own);
}

function evidenceFrom(probe: string | null, text: CountsText = NEVER_ASKED): ProbeEvidence[] {
  if (text === NEVER_ASKED) return [];
  const [, shown, trials, allShown = shown, allTrials = trials, clean = '0'] = COUNTS.exec(text) ?? [];
  const reference = { shown: Number(shown), trials: Number(trials) };
  const history = { shown: Number(allShown), trials: Number(allTrials) };
  return [{ probe, reference, history, clean: Number(clean) }];
}

function commonest(evidence: ProbeEvidence[]): CountsText | undefined {
  const times = new Map<CountsText, number>();
  for (const text of evidence.map(textOf).sort()) times.set(text, (times.get(text) ?? 0) + 1);
  return [...times].sort(([, a], [, b]) => b - a)[0]?.[0];
}

function byId<Value>(entries: [string, Value][]): Record<string, Value> {
  return Object.fromEntries(entries.toSorted(([a], [b]) => (a < b ? -1 : 1)));
}
