import { createHash } from 'node:crypto';
import { win32 } from 'node:path';
import type { Log, PhysicalLocation, Result, Suppression } from 'sarif';
import { unconfirmedFindings } from '../core/drift.ts';
import type { Finding, Location } from '../core/finding.ts';
import { groupBy } from '../core/group.ts';
import type { Report } from '../core/report.ts';
import { evidenceText, findingTitle, NOT_THIS_LINE } from './headline.ts';
import { renderJson } from './json.ts';
import { levelOf, ruleFor, ruleId, urlSegment } from './sarif-rules.ts';
import { storyLines } from './story.ts';
import { oneLine } from './words.ts';

/** Code scanning refuses a result with no file. */
const LAST_RESORT: Location = { file: 'blabcheck.yml', line: 1 };

/**
 * Null for an unfinished scan or a single shard: an upload closes every alert that it leaves out.
 * Null too for `defenses`, which finds things on purpose. `fallback` is for findings that have no line in the repository.
 */
export function renderSarif(report: Report, fallback: Location = LAST_RESORT): string | null {
  return sarifOf(report, [...report.findings, ...unconfirmedFindings(report)], fallback);
}

/** Code scanning does not read `suppressions`, and would keep an alert open for an accepted finding. */
export function sarifToUpload(report: Report, fallback: Location = LAST_RESORT): string | null {
  const open = [...report.findings, ...unconfirmedFindings(report)].filter(({ accepted }) => !accepted);
  return sarifOf(report, open, fallback);
}

function sarifOf(report: Report, findings: Finding[], fallback: Location): string | null {
  if (!report.complete || report.shard || report.command === 'defenses') return null;
  const category = categoryOf(report);
  const rules = [...groupBy(findings, ruleId).values()].map(ruleFor);
  const suppresses = findings.some(({ accepted }) => accepted);
  const results = findings.map((finding): Result => ({
    ruleId: ruleId(finding),
    level: levelOf(finding),
    message: { text: messageFor(finding, report).map(literal).join('\n') },
    locations: [{ physicalLocation: physical(lineInRepository(finding) ?? fallback) }],
    partialFingerprints: { primaryLocationLineHash: `${digest(category + finding.id)}:1` },
    // SARIF wants this on every result of a run, or on none.
    ...(suppresses && { suppressions: suppressionsOf(finding) }),
  }));
  const log: Log = {
    $schema: 'https://json.schemastore.org/sarif-2.1.0.json',
    version: '2.1.0',
    runs: [
      {
        tool: {
          driver: { name: 'blabcheck', semanticVersion: report.tool_version, rules },
        },
        automationDetails: { id: category },
        results,
      },
    ],
  };
  return renderJson(log);
}

/** An upload closes the missing alerts of its own category only, so each target and kind of scan has one. */
export function categoryOf({ working_directory, target, command, suite, only }: Report): string {
  const narrowed = only.length > 0 ? `only-${digest(only.toSorted().join('\n'))}` : null;
  const folder = working_directory ? `in-${digest(working_directory)}` : null;
  const parts = ['blabcheck', folder, target, command, suite, narrowed].filter((part) => part !== null);
  return `${parts.map(urlSegment).join('/')}/`;
}

/** A log file may lie outside the checkout, where GitHub can show nothing. */
export function lineInRepository({ location }: Finding): Location | undefined {
  if (!location) return undefined;
  const { file } = location;
  return file === '-' || file.startsWith('../') || win32.isAbsolute(file) ? undefined : location;
}

function messageFor(finding: Finding, report: Report): string[] {
  const evidence = report.findings.includes(finding)
    ? evidenceText(finding, report)
    : 'The latest scan did not show it, but had too few clean trials to call it fixed.';
  const own = lineInRepository(finding);
  const caveat = !own || own.fallback ? [NOT_THIS_LINE] : [];
  return [`${findingTitle(finding)}. ${evidence}`, ...caveat, ...storyLines(finding, report)];
}

function suppressionsOf({ accepted }: Finding): Suppression[] {
  return accepted ? [{ kind: 'external', status: 'accepted', justification: oneLine(accepted.reason) }] : [];
}

/** In a SARIF message, braces are placeholders and brackets are links. */
function literal(text: string): string {
  return oneLine(text)
    .replace(/[{}]/g, '$&$&')
    .replace(/[\\[\]]/g, '\\$&');
}

function physical({ file, line, end_line = line }: Location): PhysicalLocation {
  return {
    artifactLocation: { uri: file.split('/').map(urlSegment).join('/') },
    region: { startLine: line, startColumn: 1, endLine: end_line, endColumn: 2 },
  };
}

function digest(text: string): string {
  return createHash('sha256').update(text).digest('hex').slice(0, 16);
}
