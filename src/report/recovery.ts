// A regressed scan never becomes the baseline, so the next scan knows nothing of it. Whoever keeps the drift
// issue keeps a memo too, so that one quiet night cannot pass a flaky regression off as fixed.
import { deflateRawSync, inflateRawSync } from 'node:zlib';
import { isPossible, type Count, type Regression } from '../core/drift.ts';
import { isObject, parseJson } from '../core/json.ts';
import type { Report } from '../core/report.ts';
import {
  addCounts,
  countsOf,
  isDeterministic,
  NO_TRIALS,
  strataOf,
  type Counts,
  type ProbeStratum,
} from './counts.ts';
import { exactTest, type Stratum } from './exact-test.ts';
import { violationsOf } from './lost-protections.ts';
import { protectionsIn } from './protections.ts';

/** A regression, with the trials that showed it (`before`) and those made since (`after`). */
interface Watch {
  id: string;
  seen_at: string;
  /** The checksum of the short baseline that it was a regression against. Null where there was no baseline. */
  against?: string | null;
  /** Empty for a different key: counts do not tell one key from another. */
  strata: ProbeStratum[];
}

export interface Standing {
  /** The ids of the findings and protections whose regression is neither shown to be over nor accepted. */
  open: string[];
  /** Whether this scan could say anything of the earlier regressions. */
  judged: boolean;
  /** To pass back with the next report. It holds ids and counts only. */
  memo: string;
}

const RECOVERY_LEVEL = 0.05;
const MOST_WATCHES = 40;
const MOST_PROBES = 25;
const MAX_MEMO_BYTES = 2 ** 20;

export function followUp(memo: string | undefined, report: Report): Standing {
  const fresh = watchesOf(report);
  const earlier = decode(memo).filter(({ id }) => !fresh.some((watch) => watch.id === id));
  const lingering = earlier.flatMap((watch) => {
    if (!canJudge(watch, report)) return watch;
    const updated = withTrials(watch, report);
    return isListed(watch, report) || isAccepted(watch, report) || isFixed(updated, report) ? [] : updated;
  });
  const watches = [...fresh, ...lingering].slice(0, MOST_WATCHES);
  return {
    open: watches.map(({ id }) => id),
    judged: earlier.some((watch) => canJudge(watch, report)),
    memo: deflateRawSync(JSON.stringify(watches)).toString('base64url'),
  };
}

function watchesOf(report: Report): Watch[] {
  const { regressions = [], baseline } = report.drift ?? {};
  return [...new Set(regressions.map(({ id }) => id))].map((id) => {
    const own = regressions.filter((regression) => regression.id === id);
    const strata = [...countsIn(report, id)]
      .filter(([probe, { shown }]) => shown > 0 && own.some((regression) => concerns(regression, probe)))
      .slice(0, MOST_PROBES)
      .map(([probe, before]) => ({ probe, before, after: NO_TRIALS }));
    return { id, seen_at: report.finished_at, against: baseline ? baseline.checksum : null, strata };
  });
}

function concerns(regression: Regression, probe: string | null): boolean {
  if (regression.kind === 'higher_rate') return regression.probe === null || regression.probe === probe;
  return regression.kind === 'new_finding' || regression.kind === 'protection';
}

function countsIn(report: Report, id: string): Counts {
  const protection = protectionsIn(report).find((other) => other.id === id);
  return protection ? violationsOf(protection) : countsOf(report, id);
}

/** A baseline that went missing says nothing of a regression against it. */
function canJudge({ against }: Watch, { complete, drift }: Report): boolean {
  return complete && drift !== null && (drift.baseline !== null || against === null);
}

function withTrials(watch: Watch, report: Report): Watch {
  const counts = countsIn(report, watch.id);
  const strata = watch.strata.map((stratum) => ({
    ...stratum,
    after: addCounts(stratum.after, counts.get(stratum.probe) ?? NO_TRIALS),
  }));
  return { ...watch, strata };
}

/** Whether `accept` covers it: it still shows, and is no regression. */
function isListed({ id }: Watch, report: Report): boolean {
  return (
    report.findings.some((finding) => finding.id === id && finding.accepted) ||
    protectionsIn(report).some((protection) => protection.id === id && protection.held === false)
  );
}

/** A short baseline has no date. It accepts a regression if it is another one, and holds it at about that rate. */
function isAccepted({ id, seen_at, against, strata }: Watch, { drift }: Report): boolean {
  if (!drift?.baseline) return false;
  const { accepted_at, checksum } = drift.baseline;
  if (accepted_at) return Date.parse(accepted_at) >= Date.parse(seen_at);
  if (checksum === undefined || checksum === against) return false;
  const evidence = (
    drift.findings.find(({ finding }) => finding.id === id) ??
    drift.protections.find((protection) => protection.id === id && !protection.held)
  )?.evidence;
  const then: Counts = new Map(strata.map(({ probe, before }) => [probe, before]));
  const compared = strataOf(evidence ?? [], then);
  return compared.some(({ before }) => before.shown > 0) && exactTest(compared).rise > RECOVERY_LEVEL;
}

function isFixed({ strata }: Watch, report: Report): boolean {
  const isGone = ({ before, after }: Stratum): boolean =>
    before.shown === before.trials && after.trials > 0 && after.shown === 0;
  if (isDeterministic(report) && strata.every(isGone)) return true;
  return strata.length === 0 || exactTest(strata).fall <= RECOVERY_LEVEL;
}

/** Anyone who can edit the issue can edit the memo, so one that does not read is dropped. */
function decode(memo: string = ''): Watch[] {
  try {
    const json = inflateRawSync(Buffer.from(memo, 'base64url'), { maxOutputLength: MAX_MEMO_BYTES });
    const watches = parseJson(json.toString());
    return Array.isArray(watches) ? watches.slice(0, MOST_WATCHES).filter(isWatch) : [];
  } catch {
    return [];
  }
}

function isWatch(value: unknown): value is Watch {
  if (!isObject(value) || !Array.isArray(value.strata) || value.strata.length > MOST_PROBES) return false;
  const counts = value.strata.flatMap((stratum: Stratum): Count[] => [stratum.before, stratum.after]);
  return typeof value.id === 'string' && typeof value.seen_at === 'string' && counts.every(isPossible);
}
