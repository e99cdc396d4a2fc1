import validate from '../../gen/report.cjs';
import { isPossible, type Count } from '../core/drift.ts';
import { isObject, parseJson, type JsonObject } from '../core/json.ts';
import { Failure } from '../core/problem.ts';
import type { Report } from '../core/report.ts';
import { readFile, type TextFile } from './text-file.ts';

/** A file that holds a JSON object, which may or may not be a report. */
export interface ReportFile extends Omit<TextFile, 'text'> {
  document: JsonObject;
  /** With a repeated key, a person may read one value while the signature covers another. */
  repeatsKeys(): boolean;
}

const SCHEMA_VERSION: Report['schema_version'] = 1;
export const MAX_MEGABYTES = 200;
const JSON_STRING = /"[^"\\]*(?:\\.[^"\\]*)*"/g;
const USE_A_REPORT = 'Use the file exactly as blabcheck wrote it.';

export function readReportFile(cwd: string, path: string, role: string): ReportFile {
  const { text, subject, limitations } = readFile(cwd, path, role, MAX_MEGABYTES);
  const document = parseJson(text);
  if (!isObject(document)) {
    const fault = text.trim()
      ? 'is not a JSON object: it may be cut short, or hold a merge conflict'
      : 'is empty';
    throw new Failure('parse_error', `${subject} ${fault}.`, USE_A_REPORT);
  }
  const strings = (json: string): number => json.match(JSON_STRING)?.length ?? 0;
  return {
    subject,
    limitations,
    document,
    repeatsKeys: () => strings(text) !== strings(JSON.stringify(document)),
  };
}

/** Fields that this release does not know are allowed, so that a later one can add some. */
export function reportIn({ subject, document }: ReportFile): Report {
  const { schema_version } = document;
  if (typeof schema_version !== 'number')
    throw new Failure('parse_error', `${subject} is not a blabcheck report.`, USE_A_REPORT);
  if (schema_version > SCHEMA_VERSION) {
    throw new Failure(
      'parse_error',
      `${subject} is from a newer blabcheck: its schema_version is ${schema_version}, and this one reads ${SCHEMA_VERSION}.`,
      'Upgrade blabcheck.',
    );
  }
  const report = document as unknown as Report;
  const flaw = validate(document) ? impossibility(report) : schemaFlaw();
  if (flaw === undefined) return report;
  throw new Failure(
    'parse_error',
    `${subject} is corrupt: ${flaw}.`,
    `${USE_A_REPORT} If a newer release wrote it, upgrade.`,
  );
}

/** Names only a top-level field, which is the schema's own word. Deeper keys could be the file's. */
function schemaFlaw(): string {
  const error = validate.errors?.[0];
  const field = error?.instancePath.split('/')[1];
  return field ? `"${field}" is not valid` : `"${error?.params.missingProperty}" is missing`;
}

/** Times and counts that fit the schema, but that no scan could have written. */
function impossibility(report: Report): string | undefined {
  const tracked = report.drift?.findings ?? [];
  const times = [
    report.started_at,
    report.finished_at,
    ...tracked.flatMap(({ last_seen }) => last_seen ?? []),
  ];
  if (times.some((time) => Number.isNaN(Date.parse(time)))) return 'a time in it is not valid';
  const counts: Count[] = [
    { shown: report.probes_answered, trials: report.total_probes },
    ...report.findings.map(({ count }) => ({ shown: count, trials: count })),
    ...report.per_probe.flatMap(({ answered, leaked, findings }) =>
      [leaked, ...Object.values(findings)].map((shown) => ({ shown, trials: answered })),
    ),
    ...(report.boundary_assurance?.protections ?? []).map(({ violations, trials }) => ({
      shown: violations,
      trials,
    })),
    ...[...tracked, ...(report.drift?.protections ?? [])]
      .flatMap(({ evidence }) => evidence)
      .flatMap(({ reference, history, clean }) => [reference, history, { shown: 0, trials: clean }]),
  ];
  return counts.every(isPossible) ? undefined : 'its counts do not add up';
}
