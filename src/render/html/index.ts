import type { Report } from '../../model/report.ts';
import { VERDICT_NAMES } from '../headline.ts';
import { coverageSection, notTestedSection } from './coverage.ts';
import { findingsSection } from './findings.ts';
import { renderPage } from './page.ts';
import { probesSection, ratesSection } from './probes.ts';
import { verdictBanner, warnings, whatToDo } from './verdict.ts';

/** `report.html`: the verdict and the fix first, then the evidence. */
export function renderHtml(report: Report): string {
  return renderPage(report, {
    title: VERDICT_NAMES[report.verdict],
    lead: [verdictBanner(report), whatToDo(report), warnings(report)],
    sections: [
      findingsSection(report),
      probesSection(report),
      ratesSection(report),
      coverageSection(report),
      notTestedSection(report),
    ],
  });
}
