import type { Location } from '../core/finding.ts';
import type { Report } from '../core/report.ts';
import { renderDefensesCsv } from './defenses-csv.ts';
import { renderHtml } from './html/index.ts';
import { renderJson } from './json.ts';
import { renderJunit } from './junit.ts';
import { renderSarif } from './sarif.ts';
import { renderSummary } from './summary.ts';

/** What `output_dir` receives. Null means that this report has no such file. */
export const RENDERINGS: Record<string, (report: Report, fallback?: Location) => string | null> = {
  'report.json': renderJson,
  'report.sarif': renderSarif,
  'summary.md': (report) => renderSummary(report),
  'report.html': (report) => renderHtml(report),
  'junit.xml': renderJunit,
  'defenses.csv': renderDefensesCsv,
};
