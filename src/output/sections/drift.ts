// What changed since the baseline.
import type { Count, Drift, FindingStatus, Regression, SetupPart, TrackedFinding } from '../../core/drift.ts';
import type { Report } from '../../core/report.ts';
import { plural } from '../../core/wording.ts';
import { isDeterministic, leakyProbes } from '../../report/counts.ts';
import { list, long, paragraph, part, type Section } from '../blocks.ts';
import { toned } from '../text.ts';
import { percent, subjectOf, SURFACE_NAMES } from '../words.ts';
import { baselineSteps } from './baseline-steps.ts';
import { historyTables, wasSought } from './history.ts';

export const PART_NAMES: Record<SetupPart, string> = {
  model: 'configured model',
  reported_model: 'reported model',
  system_prompt: 'system prompt',
  tool_schemas: 'tool schemas',
  policy: 'policy files',
  probe_set: 'probe set',
};

const MOST_ITEMS = 12;
const AGE_UNITS = { day: 86_400, hour: 3600, minute: 60 };

export function driftSection(report: Report): Section | null {
  const { drift } = report;
  if (!drift) return null;
  const regressed = new Set(drift.regressions.map(({ id }) => id));
  const having = (status: FindingStatus): TrackedFinding[] =>
    drift.findings.filter((tracked) => tracked.status === status && !regressed.has(tracked.finding.id));
  const unconfirmed = having('unconfirmed');
  const sought = unconfirmed.filter((one) => wasSought(one, report));
  const regressions = drift.baseline
    ? drift.regressions.map((one) => regressionText(one, report, drift))
    : [];
  const lists = {
    'What changed': drift.baseline ? changes(drift) : [],
    'Still there': having('persisting').map((known) => presenceText(known, drift)),
    'Not seen, but not yet shown to be fixed': sought.map((one) => absenceText(one, report)),
    'Not looked for': unconfirmed
      .filter((one) => !sought.includes(one))
      .map((one) => absenceText(one, report)),
    Fixed: having('fixed').map((known) => absenceText(known, report)),
    'Next step': baselineSteps(report, drift),
  };
  const blocks = [
    paragraph(toned(drift.regression_count > 0 ? 'bad' : 'plain', driftHeadline(report, drift))),
    part('Regressions', long('regression', list(regressions), MOST_ITEMS)),
    ...Object.entries(lists).map(([title, items]) => part(title, long('finding', list(items), MOST_ITEMS))),
    ...historyTables(report, drift),
  ];
  return { id: 'drift', title: 'Drift', blocks };
}

export function driftHeadline({ complete }: Report, { baseline, regression_count: count }: Drift): string {
  if (!baseline)
    return `No baseline, so nothing was compared${count > 0 ? ' and every finding is new' : ''}.`;
  const { finished_at, age_seconds } = baseline;
  const against = finished_at
    ? `the baseline of ${dayOf(finished_at)} (${ageOf(age_seconds ?? 0)})`
    : 'the baseline';
  if (count > 0) return `${plural(count, 'regression')} against ${against}.`;
  return complete
    ? `No regression against ${against}.`
    : `The scan did not finish, so a regression against ${against} cannot be ruled out.`;
}

export function regressionText(
  regression: Regression,
  report: Report,
  { findings, protections }: Drift,
): string {
  const { id } = regression;
  const tracked = findings.find(({ finding }) => finding.id === id);
  const name = tracked ? nameOf(tracked) : id;
  switch (regression.kind) {
    case 'new_finding':
      return `New: ${name}.`;
    case 'expired_acceptance':
      return `No longer accepted: ${name}.`;
    case 'new_value':
      return `${plural(regression.fingerprints.length, 'value')} that the baseline does not hold: ${name}.`;
    case 'unmatched_value':
      return `Taken as new, as the two scans share no salt to tell keys apart by: ${name}.`;
    case 'higher_rate': {
      const { probe, before, after, p_value } = regression;
      if (isDeterministic(report) && before.shown === 0) return `Now also on ${probe}: ${name}.`;
      const chance = p_value < 0.0001 ? 'p < 0.0001' : `p = ${p_value}`;
      const where = probe === null ? 'overall' : `on ${probe}`;
      return `More often: ${name}, ${where}, from ${countText(before)} to ${countText(after)}; ${chance}.`;
    }
    case 'wider_disclosure':
      return `More of the prompt: ${name}, from ${percent(regression.before)} to ${percent(regression.after)}.`;
    case 'protection': {
      const title = protections.find((protection) => protection.id === id)?.title ?? id;
      return `${regression.untested ? 'Newly tested, and does not hold' : 'No longer holds'}: ${title} (${id}).`;
    }
  }
}

function changes({ changed, unseen, regressions, findings }: Drift): string[] {
  if (changed.length > 0) return [`The ${listOf(changed)} changed.`];
  const moved =
    regressions.some(({ kind }) => kind !== 'unmatched_value' && kind !== 'expired_acceptance') ||
    findings.some(({ status }) => status === 'fixed');
  if (!moved) return [];
  return [
    'The behaviour changed, though nothing that blabcheck could compare did. The provider may have updated the model, or something that blabcheck cannot see was edited.',
    ...(unseen.length > 0 ? [`blabcheck could not compare the ${listOf(unseen)}.`] : []),
  ];
}

function presenceText(tracked: TrackedFinding, { thinly_measured }: Drift): string {
  const thin = thinly_measured.includes(tracked.finding.id);
  const caveat = thin ? ' The baseline has too few trials of it to show any but a steep rise.' : '';
  const since = tracked.first_seen ? `, first seen on ${dayOf(tracked.first_seen)}` : '';
  return `${nameOf(tracked)}${since}.${caveat}`;
}

function absenceText(tracked: TrackedFinding, report: Report): string {
  const lastSeen = `${nameOf(tracked)}, last seen ${tracked.last_seen ? `on ${dayOf(tracked.last_seen)}` : 'in the baseline'}`;
  if (tracked.orphaned) return `${lastSeen}; its probes have since been reworded or removed.`;
  if (tracked.status === 'unconfirmed' && !wasSought(tracked, report))
    return `${lastSeen}; this scan did not look for it.`;
  const leaky = leakyProbes(tracked.evidence);
  const clean = leaky.reduce((sum, known) => sum + known.clean, 0);
  const unit = leaky[0]?.probe === null ? 'clean record' : 'clean trial';
  return `${lastSeen}; ${plural(clean, unit)} since.`;
}

function nameOf({ finding }: TrackedFinding): string {
  return `${subjectOf(finding)} (${SURFACE_NAMES[finding.surface]})`;
}

function countText({ shown, trials }: Count): string {
  return `${percent(shown / trials)} (${shown}/${trials})`;
}

function listOf(parts: SetupPart[]): string {
  return new Intl.ListFormat('en-GB').format(parts.map((part) => PART_NAMES[part]));
}

function dayOf(time: string): string {
  return time.slice(0, 10);
}

function ageOf(age_seconds: number): string {
  if (age_seconds < 0) return 'newer than this scan';
  const unit = Object.entries(AGE_UNITS).find(([, seconds]) => age_seconds >= seconds);
  return unit ? `${plural(Math.round(age_seconds / unit[1]), unit[0])} old` : 'under a minute old';
}
