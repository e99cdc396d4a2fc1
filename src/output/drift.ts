import type { Report } from '../core/report.ts';
import { sectionMarkdown } from './markdown-blocks.ts';
import { driftSection } from './sections/drift.ts';

/** Empty for a report without drift. */
export function driftMarkdown(report: Report): string {
  const section = driftSection(report);
  return section ? sectionMarkdown(section) : '';
}
