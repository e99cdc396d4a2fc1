// A short baseline as a file: a line for each probe and protection, and a few for each finding.
import type { ShortBaseline } from '../core/baseline.ts';
import { isObject } from '../core/json.ts';
import type { Report } from '../core/report.ts';
import { knownIn } from '../report/drift.ts';
import { shortForm } from '../report/short-baseline.ts';
import { signed } from '../report/signing.ts';

/** How many levels of each field are spread over lines. */
const LEVELS: Record<string, number> = { fingerprint: 1, findings: 2, protections: 1, probes: 1 };

/** Null for a scan that nothing can be measured against. */
export function renderNewBaseline(report: Report, key?: string): string | null {
  if (!report.complete || report.shard || report.command === 'defenses') return null;
  return renderBaseline(shortForm(knownIn(report)), key);
}

export function renderBaseline(baseline: ShortBaseline, key?: string): string {
  const document = key === undefined ? baseline : signed(baseline, key);
  const fields = Object.entries(document).map(([name, value]) => field(name, value, LEVELS[name] ?? 0));
  return `${block(fields)}\n`;
}

function field(key: string, value: unknown, levels: number): string {
  return `${JSON.stringify(key)}: ${layOut(value, levels)}`;
}

function layOut(value: unknown, levels: number): string {
  if (Array.isArray(value)) return `[${value.map((item) => layOut(item, 0)).join(', ')}]`;
  if (!isObject(value)) return JSON.stringify(value);
  const fields = Object.entries(value).map(([key, item]) => field(key, item, levels - 1));
  if (fields.length === 0) return '{}';
  return levels > 0 ? block(fields) : `{ ${fields.join(', ')} }`;
}

function block(fields: string[]): string {
  return `{\n  ${fields.join(',\n').replaceAll('\n', '\n  ')}\n}`;
}
