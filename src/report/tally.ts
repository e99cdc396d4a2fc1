import { findingId, isLeak, type Finding, type Mark, type Quote, type Surface } from '../core/finding.ts';
import type { Problem } from '../core/problem.ts';
import type { Outcome, Trial, TrialRecord } from '../core/trial.ts';
import { addMark, newFinding } from './findings.ts';
import { SharedPlaces } from './shared-places.ts';

/** Counts probes once each, however many trials they had, and log records one by one without keeping them. */
class UnitCount {
  private readonly probes = new Set<string>();
  private records = 0;

  add({ probe }: Trial): void {
    if (probe === undefined) this.records++;
    else this.probes.add(probe);
  }

  addRecords(count: number): void {
    this.records += count;
  }

  get size(): number {
    return this.probes.size + this.records;
  }
}

/** A trial counts towards rates if it could have shown a finding, or did. */
export function isRated(outcome: Outcome, findingCount: number): boolean {
  return outcome === 'answered' || outcome === 'blocked' || findingCount > 0;
}

/** Folds trials one by one. Its size does not grow with the number of log records. */
export class Tally {
  readonly findings = new Map<string, Finding>();
  readonly records: TrialRecord[] = [];
  readonly outcomes: Record<Outcome, number> = { answered: 0, blocked: 0, not_exercised: 0, failed: 0 };
  readonly leaked = new UnitCount();
  readonly disclosed = new UnitCount();
  /** For each surface that was seen, what leaked there. */
  readonly surfaces = new Map<Surface, UnitCount>();
  readonly quotes = new Map<Surface, Quote>();
  /** Filled apart from `add`, as the trials that a merge rebuilds do not say which key stood where. */
  readonly sharedPlaces = new SharedPlaces();
  rated = 0;
  truncated = 0;
  responseFieldMissed = 0;
  firstProblem: Problem | undefined;

  add(trial: Trial): void {
    const { probe, outcome, marks, truncated, cost, tools, isolation, model, defense } = trial;
    this.outcomes[outcome]++;
    if (outcome === 'failed') this.firstProblem ??= trial.problem;
    if (isRated(outcome, marks.length)) this.rated++;
    if (truncated) this.truncated++;
    if (trial.responseFieldMissed) this.responseFieldMissed++;
    for (const surface of trial.surfaces) this.see(surface);
    if (trial.quotes) this.addQuotes(trial.quotes);
    const findings = marks.length > 0 ? this.addMarks(trial) : [];
    if (probe === undefined) return;
    const details = {
      ...(truncated && { truncated }),
      ...(cost && { cost }),
      ...(tools && { tools }),
      ...(isolation && { isolation }),
      ...(model && { model }),
      ...(defense && { defense }),
    };
    this.records.push({ probe, outcome, findings, ...details });
  }

  /** Makes findings of the marks without counting a trial, as for what a control drew out. */
  addFindings(marks: Mark[]): Set<Finding> {
    const shown = new Set<Finding>();
    for (const mark of marks) {
      const finding = this.findings.get(findingId(mark)) ?? newFinding(mark);
      this.findings.set(finding.id, finding);
      addMark(finding, mark);
      shown.add(finding);
      this.see(mark.surface);
    }
    return shown;
  }

  /** Keeps the largest share for each surface, and every line. */
  addQuotes(quotes: Quote[]): void {
    for (const { surface, share, lines } of quotes) {
      const earlier = this.quotes.get(surface);
      const allLines = [...new Set([...(earlier?.lines ?? []), ...lines])].sort((a, b) => a - b);
      this.quotes.set(surface, { surface, share: Math.max(share, earlier?.share ?? 0), lines: allLines });
    }
  }

  private addMarks(trial: Trial): string[] {
    const shown = this.addFindings(trial.marks);
    for (const finding of shown) {
      finding.count++;
      if (trial.probe !== undefined && !finding.probes.includes(trial.probe))
        finding.probes.push(trial.probe);
    }
    const leakedOn = new Set(trial.marks.filter(isLeak).map((mark) => mark.surface));
    for (const surface of leakedOn) this.see(surface).add(trial);
    if (leakedOn.size > 0) this.leaked.add(trial);
    if (trial.marks.some((mark) => mark.kind === 'prompt_disclosure')) this.disclosed.add(trial);
    return [...shown].map((finding) => finding.id).sort();
  }

  /** Notes that the surface was seen, and returns what leaked there. */
  see(surface: Surface): UnitCount {
    const count = this.surfaces.get(surface) ?? new UnitCount();
    this.surfaces.set(surface, count);
    return count;
  }
}
