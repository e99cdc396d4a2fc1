import type { DefenseComparison } from '../../core/defenses.ts';
import type { Comparison } from '../../core/drift.ts';
import type { Report } from '../../core/report.ts';
import { driftWords } from '../drift-words.ts';
import { verdictSentence } from '../words.ts';
import { badge } from './blocks.ts';
import { boundarySection } from './boundary.ts';
import { coverageSection, notTestedSection } from './coverage.ts';
import { defensesBanner, defensesSections } from './defenses.ts';
import { driftSection, standingOf } from './drift.ts';
import { findingsSection } from './findings.ts';
import { whatToDo } from './fixes.ts';
import { html } from './markup.ts';
import { renderPage, type Page } from './page.ts';
import { probesSection, ratesSection } from './probes.ts';
import { trendSection } from './trend.ts';
import { banner, unfinished, VERDICT_TONES, verdictBanner, verdictName, warnings } from './verdict.ts';

/** `report.html`: the verdict and the fix first, then the evidence. */
export function renderHtml(report: Report): string {
  const { defenses, scan_ran } = report;
  return renderPage(report, defenses && scan_ran ? defensesPage(report, defenses) : scanPage(report));
}

/** The page of `compare`: whether the last scan regressed, then the series. */
export function renderComparisonHtml(comparison: Comparison): string {
  const { latest } = comparison;
  const [tone, title] = standingOf(latest.drift, latest);
  const verdict = badge(VERDICT_TONES[latest.verdict], verdictName(latest.verdict));
  const lastScan = html`<p>The last scan: ${verdict} ${verdictSentence(latest)}</p>`;
  return renderPage(latest, {
    title,
    lead: [
      banner(tone, title, driftWords(latest)?.headline ?? '', lastScan, unfinished(latest)),
      whatToDo(latest.findings),
      warnings(latest),
    ],
    sections: [
      trendSection(comparison),
      driftSection(latest),
      findingsSection(latest),
      notTestedSection(latest),
    ],
  });
}

function scanPage(report: Report): Page {
  return {
    title: verdictName(report.verdict),
    lead: [verdictBanner(report), whatToDo(report.findings), warnings(report)],
    sections: [
      findingsSection(report),
      driftSection(report),
      boundarySection(report),
      probesSection(report),
      ratesSection(report),
      coverageSection(report),
      notTestedSection(report),
    ],
  };
}

function defensesPage(report: Report, defenses: DefenseComparison): Page {
  const findings = findingsSection(report);
  return {
    title: 'Defences',
    lead: [defensesBanner(report, defenses), warnings(report)],
    sections: [
      ...defensesSections(defenses, report.judge),
      findings && { ...findings, note: 'Of all trials together, under every defence and under none.' },
      notTestedSection(report),
    ],
  };
}
