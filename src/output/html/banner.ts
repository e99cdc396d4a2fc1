// The top of the page: the result, its figures, and what went wrong with the scan.
import type { DefenseComparison } from '../../core/defenses.ts';
import type { Comparison } from '../../core/drift.ts';
import { groupBy } from '../../core/group.ts';
import type { Report } from '../../core/report.ts';
import { grouped } from '../../core/wording.ts';
import { paragraph, type Blocks, type Figure } from '../blocks.ts';
import { passSentence, problemLines, resultOf, VERDICT_NAMES, VERDICT_TONES } from '../headline.ts';
import { driftHeadline } from '../sections/drift.ts';
import { badge, NOT_LOOKED_FOR, strong, type Nothing, type Tone } from '../text.ts';
import { capitalised, unitOf, verdictSentence, untestedText } from '../words.ts';
import { write } from './blocks.ts';
import { html, isPresent, type Markup } from './markup.ts';
import { riseFigures } from './rises.ts';
import { inline } from './text.ts';

export interface Banner {
  tone: Tone;
  /** The result in a word or two. It also names the browser's tab. */
  label: string;
  sentence: string;
  body: Blocks;
}

export function writeBanner({ tone, label, sentence, body }: Banner, report: Report): Markup {
  const problem = write(problemLines(report).map((line) => paragraph(line)));
  return html`<div class="banner ${tone}">
    <h1>${inline(badge(tone, label))} <span>${sentence}</span></h1>
    ${problem && html`<div class="problem">${problem}</div>`}${write(body)}
  </div>`;
}

export function verdictBanner(report: Report): Banner {
  const { drift, scan_ran } = report;
  const change = drift?.baseline && drift.regression_count > 0 && drift;
  return {
    ...resultOf(report),
    sentence: verdictSentence(report),
    body: [
      paragraph(passSentence(report)),
      change && paragraph(strong(driftHeadline(report, change))),
      change && riseFigures(change),
      scan_ran && { type: 'figures', figures: figures(report) },
    ],
  };
}

/** `defenses` measures and does not gate, so it has a conclusion in place of a verdict. */
export function defensesBanner(
  { target, complete }: Report,
  { winner, conclusion }: DefenseComparison,
): Banner {
  const words = { sentence: `Which defence works for "${target}"?`, body: [paragraph(conclusion)] };
  if (!complete) return { ...words, tone: 'unknown', label: 'Did not finish' };
  if (!winner) return { ...words, tone: 'plain', label: 'No single winner' };
  return { ...words, tone: 'good', label: `Best: ${winner}` };
}

export function driftBanner({ latest }: Comparison): Banner {
  const { drift, verdict } = latest;
  const lastScan = ['The last scan: ', badge(VERDICT_TONES[verdict], VERDICT_NAMES[verdict])];
  const words = {
    sentence: driftHeadline(latest, drift),
    body: [riseFigures(drift), paragraph(lastScan, ` ${verdictSentence(latest)}`)],
  };
  if (!drift.baseline) return { ...words, tone: 'unknown', label: 'No baseline' };
  if (drift.regression_count > 0) return { ...words, tone: 'bad', label: 'Regressed' };
  if (!latest.complete) return { ...words, tone: 'unknown', label: 'Did not finish' };
  return { ...words, tone: verdict === 'clean' ? 'good' : 'plain', label: 'No regression' };
}

function figures(report: Report): Figure[] {
  const { findings, leak_count, disclosure_count, probes_answered, total_probes, drift, score } = report;
  const units = capitalised(`${unitOf(report)}s`);
  const soFar = !report.complete && 'so far';
  const severities = [...groupBy(findings, ({ severity }) => severity)].map(
    ([level, own]) => `${own.length} ${level}`,
  );
  const all: (Figure | Nothing)[] = [
    { label: 'Findings', value: grouped(findings.length), detail: severities.join(', ') || soFar },
    { label: `${units} that leaked`, value: grouped(leak_count), detail: soFar || 'on any surface' },
    {
      label: 'Prompt disclosures',
      value: disclosure_count === null ? NOT_LOOKED_FOR : grouped(disclosure_count),
      detail:
        disclosure_count === null
          ? !report.model_proxy && !report.fingerprint.system_prompt && 'no system_prompt_file'
          : soFar,
    },
    {
      label: `${units} ${report.command === 'trace' ? 'read' : 'answered'}`,
      value: grouped(probes_answered),
      detail: `of ${grouped(total_probes)}`,
    },
    drift?.baseline && { label: 'Regressions', value: grouped(drift.regression_count), detail: soFar },
    score && {
      label: 'Score',
      value: String(score.value),
      detail: ['of 100', untestedText(score)].filter(Boolean).join('; '),
    },
  ];
  return all.filter(isPresent);
}
