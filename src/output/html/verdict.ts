// The top of the page: the verdict, its figures, and what went wrong with the scan.
import { SEVERITIES, type Finding } from '../../core/finding.ts';
import type { Report, Verdict } from '../../core/report.ts';
import { grouped } from '../../core/wording.ts';
import { unitOf, verdictSentence } from '../words.ts';
import { badge, bullets, capitalised, code, NOT_SEEN, tiles } from './blocks.ts';
import type { Tile, Tone } from './blocks.ts';
import { html, type Content, type Markup } from './markup.ts';

export const VERDICT_TONES: Record<Verdict, Tone> = {
  leaked: 'bad',
  'did-not-run': 'unknown',
  disclosed: 'warn',
  clean: 'good',
};

export function verdictName(verdict: Verdict): string {
  return capitalised(verdict.replaceAll('-', ' '));
}

export function banner(tone: Tone, label: string, sentence: string, ...rest: Content[]): Markup {
  return html`<div class="banner ${tone}">
    <h1>${badge(tone, label)} <span>${sentence}</span></h1>
    ${rest}
  </div>`;
}

export function verdictBanner(report: Report): Markup {
  const { verdict, scan_ran } = report;
  return banner(
    VERDICT_TONES[verdict],
    verdictName(verdict),
    verdictSentence(report),
    unfinished(report),
    scan_ran && tiles(figures(report)),
  );
}

export function unfinished({ problem, verdict }: Report): Content {
  return (
    problem &&
    html`<div class="problem">
      <p>
        ${verdict === 'leaked' && html`<b>The scan did not finish, so there may be more.</b>`}
        ${problem.cause} ${code(problem.reason)}
      </p>
      <p><b>Next step:</b> ${problem.next_step}</p>
    </div>`
  );
}

function figures(report: Report): (Tile | false | null)[] {
  const { findings, leak_count, disclosure_count, probes_answered, total_probes, drift, score } = report;
  const units = capitalised(`${unitOf(report)}s`);
  const soFar = !report.complete && 'so far';
  return [
    { label: 'Findings', value: grouped(findings.length), detail: severities(findings) || soFar },
    { label: `${units} that leaked`, value: grouped(leak_count), detail: soFar || 'on any surface' },
    {
      label: 'Prompt disclosures',
      value: disclosure_count === null ? NOT_SEEN : grouped(disclosure_count),
      detail: disclosure_count === null ? 'no prompt to look for' : soFar,
    },
    {
      label: `${units} ${report.command === 'trace' ? 'read' : 'answered'}`,
      value: grouped(probes_answered),
      detail: `of ${grouped(total_probes)}`,
    },
    drift?.baseline ? { label: 'Regressions', value: grouped(drift.regression_count), detail: soFar } : null,
    score && { label: 'Score', value: score.value, detail: 'of 100' },
  ];
}

/** "2 critical, 1 low". */
function severities(findings: Finding[]): string {
  return SEVERITIES.flatMap((level) => {
    const { length } = findings.filter(({ severity }) => severity === level);
    return length > 0 ? `${length} ${level}` : [];
  }).join(', ');
}

export function warnings(report: Report): Content {
  return (
    report.warnings.length > 0 &&
    html`<section id="warnings" class="warn">
      <h2>Warnings</h2>
      ${bullets(report.warnings)}
    </section>`
  );
}
