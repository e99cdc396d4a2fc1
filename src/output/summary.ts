import type { Report, Verdict } from '../core/report.ts';
import type { Section } from './blocks.ts';
import { headingOf, passedWithLeaks, problemLines, resultOf, verdictTitle } from './headline.ts';
import { sectionMarkdown, textMarkdown } from './markdown-blocks.ts';
import { alert, code, escaped, paragraphs } from './markdown.ts';
import { sections } from './sections/index.ts';

const ICONS: Record<Verdict, string> = { leaked: '🚨', 'did-not-run': '⚠️', disclosed: '🟡', clean: '✅' };
/** GitHub refuses a comment or an issue of over 65,536 characters, and the drift issue adds a memo. */
const MOST_CHARACTERS = 40_000;
const FEWER_ROWS = [15, 5, 1];
/** A section leaves some of the room to those after it. */
const MOST_OF_ROOM = 0.8;

/** The job summary, the comment and `summary.md`. Drift leads, as it can decide whether the check passes. */
export function renderSummary(report: Report, why?: string): string {
  const driftFirst = sections(report).toSorted((a, b) => Number(b.id === 'drift') - Number(a.id === 'drift'));
  const problem = report.problem ? alert('WARNING', ...problemLines(report).map(textMarkdown)) : '';
  return `${paragraphs(heading(report, why), problem, ...fitted(driftFirst), footer(report))}\n`;
}

/** `defenses` measures and does not gate, so it has a conclusion in place of a verdict. */
function heading(report: Report, why?: string): string {
  const icon = ICONS[passedWithLeaks(report) ? 'disclosed' : headingOf(report)];
  return report.defenses
    ? `## blabcheck: Defences compared\n\n**${escaped(report.defenses.conclusion)}**`
    : `## ${icon} ${escaped(verdictTitle(report, why))}\n\n${escaped(resultOf(report).sentence)}`;
}

function footer({ tool_version, target, command, suite, shard, commit }: Report): string {
  const facts = [
    `blabcheck ${escaped(tool_version)}`,
    `${command} of ${code(target)}`,
    suite && `suite ${code(suite)}`,
    shard && `shard ${shard.index}/${shard.count}`,
    commit && `commit ${code(commit.slice(0, 7))}`,
  ];
  return `<sub>${facts.filter(Boolean).join(' · ')}</sub>`;
}

/** Shortens lists, or else leaves out a whole section, so that no table or fence is cut open. */
function fitted(all: Section[]): string[] {
  let room = MOST_CHARACTERS;
  return all.map((section) => {
    const versions = [undefined, ...FEWER_ROWS].map((most) => sectionMarkdown(section, most));
    const text = versions.find(({ length }) => length <= room * MOST_OF_ROOM);
    room -= text?.length ?? 0;
    return text ?? 'A part that is too long to show here is in `report.json`.';
  });
}
