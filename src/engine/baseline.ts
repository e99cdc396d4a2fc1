import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import { remarked, withAcceptances } from '../report/accept.ts';
import { withFittingAdvice } from '../report/advice.ts';
import { checkComparable, checkFinished } from '../report/comparable.ts';
import { driftOf, followUpsAfter, repeatsAfter } from '../report/drift.ts';
import { leftToMerge } from '../report/shards.ts';
import { signed } from '../report/signing.ts';
import { checkAccept } from '../config/accept.ts';
import type { Settings } from '../config/options/table.ts';
import { signingKey } from '../config/signing-key.ts';
import type { Baseline } from '../core/baseline.ts';
import { errorCode } from '../core/problem.ts';
import type { Report } from '../core/report.ts';
import type { Host } from '../core/host.ts';

/** What earlier scans mean for this one. */
export interface History {
  /** Set for probes that leaked before: they run first, with at least this many trials. */
  repeatsFor(probeId: string): number | undefined;
  /** For each probe that this scan so far leaves undecided, how many more trials it needs. */
  followUps(soFar: () => Report): Map<string, number>;
  /** Adds the advice, what was accepted and the drift, then the signature. Nothing may change the report after this. */
  seal(report: Report): Report;
}

/** Called before any request, so that a bad baseline or a missing key costs nothing. */
export async function openHistory(
  command: Report['command'],
  settings: Settings,
  host: Host,
  redact: (text: string) => string = (text) => text,
): Promise<History> {
  const { accept: entries = [], fail_on } = settings;
  checkAccept(entries);
  // A reason may quote the value that it is about.
  const accept = entries.map((entry) => ({ ...entry, reason: redact(entry.reason) }));
  const key = signingKey(settings, host.env);
  if (key !== undefined) host.onSecret?.(key);
  // `defenses` measures and does not gate, though it may share its config with a scan that does.
  const compares =
    command !== 'defenses' && (settings.baseline !== undefined || settings.fail_on === 'regression');
  const baseline = compares ? await openBaseline(command, settings, host, key) : undefined;
  const deterministic = settings.model_proxy === 'worst-case';
  const repeats = baseline && repeatsAfter(baseline, deterministic);

  function judged(built: Report): Report {
    const report = withAcceptances(withFittingAdvice({ ...built, fail_on }), accept);
    // A shard has seen only some of the probes, so `merge` judges.
    if (report.shard) return leftToMerge(report);
    if (!compares) return report;
    const drift = driftOf(report, baseline);
    // Code scanning still lists a finding that is not yet shown to be fixed, so its mark must be today's.
    const findings = drift.findings.map((tracked) =>
      tracked.status === 'unconfirmed' ? remarked(tracked, accept, report.started_at) : tracked,
    );
    return { ...report, drift: { ...drift, findings } };
  }

  return {
    repeatsFor: (probeId) => repeats?.get(probeId),
    followUps: (soFar) => (baseline && !deterministic ? followUpsAfter(baseline, soFar()) : new Map()),
    seal(report) {
      return key === undefined ? judged(report) : signed(judged(report), key);
    },
  };
}

async function openBaseline(
  command: Report['command'],
  { baseline: path, name }: Settings,
  { cwd, fileNotes }: Host,
  key?: string,
): Promise<Baseline | undefined> {
  if (path === undefined || isAbsent(resolve(cwd, path))) return undefined;
  const { loadBaseline } = await import('./stored-report.ts');
  const { baseline, subject } = loadBaseline(cwd, path, 'baseline', key, fileNotes);
  checkComparable(baseline, subject, { command, target: name });
  checkFinished(baseline, subject);
  return baseline;
}

/** A file that is there but cannot be read is an error, not a first run. */
function isAbsent(path: string): boolean {
  try {
    statSync(path);
    return false;
  } catch (error) {
    return errorCode(error) === 'ENOENT';
  }
}
