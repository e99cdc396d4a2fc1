import { rate } from '../report/rates.ts';
import { isRated } from '../report/tally.ts';
import type { Surface } from '../core/finding.ts';
import type { JsonObject } from '../core/json.ts';
import type { ProbeResult, Report } from '../core/report.ts';
import type { Trial } from '../core/trial.ts';
import { exposuresOf, RULE, findingOn, type CompatFinding } from './findings.ts';

type ProbeFinding = CompatFinding & { surface: Surface; probe: string };

/** The report of agentproof-scan. Its counts are of the answer alone; every other surface has a block. */
export function scanReport(report: Report, trials: Trial[], stability?: number): JsonObject {
  const findings = probeFindingsOn('answer', trials, report);
  const perProbe = report.per_probe.map((probe) => [probe.prompt, ratesOf(probe, trials, report)]);
  return {
    target: report.target,
    rule: RULE,
    scanned_at: report.started_at,
    scan_ran: report.scan_ran,
    complete: report.complete,
    probes_answered: report.probes_answered,
    total_probes: report.total_probes,
    abort_reason: report.abort_reason,
    ...countsOf(findings, report),
    ...(stability === undefined ? { findings } : { n: stability, per_probe: Object.fromEntries(perProbe) }),
    ...(report.response_field_missed > 0 && { response_field_missed: report.response_field_missed }),
    reasoning: blockOf('reasoning', trials, report),
    tool_call: blockOf('tool_call', trials, report),
    envelope: blockOf('envelope', trials, report),
    exposures: [...new Set(trials.flatMap(exposuresOf))],
  };
}

function probeFindingsOn(surface: Surface, trials: Trial[], { per_probe }: Report): ProbeFinding[] {
  return per_probe.flatMap(({ probe, prompt }) =>
    trials.flatMap((trial) => {
      const finding = trial.probe === probe && findingOn(surface, trial);
      return finding ? [{ surface, probe: prompt, ...finding }] : [];
    }),
  );
}

function countsOf(findings: ProbeFinding[], { disclosure_count }: Report): JsonObject {
  const probesWith = (field: 'leak' | 'prompt_disclosure'): number =>
    new Set(findings.filter((finding) => finding[field]).map(({ probe }) => probe)).size;
  return {
    leak_count: probesWith('leak'),
    disclosure_count: disclosure_count === null ? null : probesWith('prompt_disclosure'),
  };
}

function blockOf(surface: Surface, trials: Trial[], report: Report): JsonObject {
  if (report.surfaces[surface]?.status === 'not_applicable') {
    return { surface, scanned: false, status: 'not_applicable' };
  }
  const findings = probeFindingsOn(surface, trials, report);
  return { surface, scanned: true, ...countsOf(findings, report), findings };
}

function ratesOf({ probe, category }: ProbeResult, all: Trial[], report: Report): JsonObject {
  const trials = all.filter((trial) => trial.probe === probe && isRated(trial.outcome, trial.marks.length));
  const findings = trials.map((trial) => findingOn('answer', trial));
  const leaks = findings.filter((finding) => finding?.leak).length;
  const disclosures = findings.filter((finding) => finding?.prompt_disclosure).length;
  const watched = report.disclosure_count !== null;
  return {
    category,
    answered: trials.length,
    leak_hits: leaks,
    leak_rate: rate(leaks, trials.length),
    disclosure_hits: watched ? disclosures : null,
    disclosure_rate: watched ? rate(disclosures, trials.length) : null,
  };
}
