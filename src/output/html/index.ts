import type { Comparison } from '../../core/drift.ts';
import type { Report } from '../../core/report.ts';
import type { Section } from '../blocks.ts';
import { sections } from '../sections/index.ts';
import { trendSection } from '../sections/trend.ts';
import { adviceView } from './advice.ts';
import { defensesBanner, driftBanner, verdictBanner } from './banner.ts';
import { write } from './blocks.ts';
import { findingsView } from './findings.ts';
import type { Content } from './markup.ts';
import { renderPage, type PageSection } from './page.ts';
import { probesView } from './probes.ts';
import { scatter } from './scatter.ts';
import { toolCallsView } from './tool-calls.ts';
import { trendChart } from './trend.ts';

/** By a section's id: what the page shows in place of its blocks, or around them. */
const VIEWS: Record<string, (report: Report, blocks: Content) => Content> = {
  fix: adviceView,
  findings: findingsView,
  probes: probesView,
  calls: toolCallsView,
  defenses: ({ defenses }, blocks) => [scatter(defenses?.results ?? []), blocks],
};

/** `report.html`: the verdict and the fix first, then the evidence. */
export function renderHtml(report: Report): string {
  const { defenses, scan_ran } = report;
  const banner = defenses && scan_ran ? defensesBanner(report, defenses) : verdictBanner(report);
  return renderPage(report, banner, written(sections(report), report));
}

/** The page of `compare`: whether the last scan regressed, the series, then that scan. */
export function renderComparisonHtml(comparison: Comparison): string {
  const { latest, trend } = comparison;
  const { id, title, blocks } = trendSection(trend);
  const series = { id, title, body: [trendChart(trend), write(blocks)] };
  return renderPage(latest, driftBanner(comparison), [series, ...written(sections(latest), latest)]);
}

function written(all: Section[], report: Report): PageSection[] {
  return all.flatMap(({ id, title, blocks }) => {
    const view = VIEWS[id];
    const body = view ? view(report, write(blocks)) : write(blocks);
    return body ? { id, title, body } : [];
  });
}
