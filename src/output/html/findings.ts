// The findings as rows that open, with filters.
import { isLeak, SEVERITIES, type EvidenceStrength, type Finding } from '../../core/finding.ts';
import type { Report } from '../../core/report.ts';
import { plural } from '../../core/wording.ts';
import { KIND_NAMES, placeText } from '../headline.ts';
import { statusBadge } from '../sections/history.ts';
import { storyBlocks } from '../sections/story.ts';
import { absent, badge, codes, rate, type Span, type Tone } from '../text.ts';
import { capitalised, hasFindingRates, subjectOf, SURFACE_NAMES } from '../words.ts';
import { factList, firstFew, write } from './blocks.ts';
import { html, isPresent, tag, type Content, type Markup } from './markup.ts';
import { shownProbes } from './probes.ts';
import { findingAnchor, inline, probeAnchor } from './text.ts';

const EVIDENCE_NAMES: Record<EvidenceStrength, string> = {
  deterministic_effect: 'An effect that was recorded',
  observed_tool_call: 'A tool call that was observed',
  exact_match: 'An exact match',
  indicator: 'An indicator, not a proof',
  semantic: 'The opinion of the judge, not a proof',
};
const FACETS = ['severity', 'kind', 'surface', 'status'] as const;
const MOST_FINGERPRINTS = 10;
const FIRST_PROBES = 8;

/** A finding with the words that it can be filtered by. */
interface Entry extends Record<(typeof FACETS)[number], string | undefined> {
  finding: Finding;
  marks: Span[];
}

export function findingsView(report: Report): Content {
  const entries = report.findings.map((finding) => entryOf(finding, report));
  const linked = shownProbes(report);
  if (entries.length === 0) return null;
  return html`${report.defenses && html`<p><small>Of all trials, under every defence and under none.</small></p>`}
    ${entries.length > 1 && filters(entries)}
    <div class="findings">
      <div class="columns" aria-hidden="true">
        <span>Severity</span><span>Finding</span><span>Where</span
        ><span>${hasFindingRates(report) ? 'Rate (95% interval)' : 'Seen in'}</span>
      </div>
      ${entries.map((entry) => row(entry, report, linked))}
      <p id="no-match" hidden>No finding matches these filters.</p>
    </div>`;
}

function entryOf(finding: Finding, report: Report): Entry {
  const acceptance = finding.accepted
    ? badge('plain', 'accepted')
    : !!finding.acceptance_expired && badge('warn', 'acceptance expired');
  const marks = [acceptance, statusBadge(finding, report)].filter(isPresent);
  return {
    finding,
    marks,
    severity: finding.severity,
    kind: KIND_NAMES[finding.kind],
    surface: SURFACE_NAMES[finding.surface],
    status: marks[0]?.text,
  };
}

function filters(entries: Entry[]): Markup {
  const menus = FACETS.map((facet) => {
    const values = [...new Set(entries.map((entry) => entry[facet]).filter(isPresent))];
    const options = values.map((value) => html`<option value="${value}">${capitalised(value)}</option>`);
    return (
      values.length > 1 &&
      html`<select name="${facet}" aria-label="${capitalised(facet)}">
        <option value="">Any ${facet}</option>
        ${options}
      </select>`
    );
  });
  return html`<div id="filters" role="search" hidden>
    <input type="search" aria-label="Search the findings" placeholder="Search questions, paths, tools" />
    ${menus}<button type="button">Clear</button><output></output>
  </div>`;
}

function row(
  { finding, marks, severity, kind, surface, status }: Entry,
  report: Report,
  linked: Set<string>,
): Markup {
  const tone = isLeak(finding) && !finding.accepted ? 'bad' : 'warn';
  // The story names only the first few places.
  const names = (finding.places ?? []).flatMap(({ path, field, tool }) => [path, field, tool]);
  return html`<details
    class="finding"
    id="${findingAnchor(finding.id)}"
    data-severity="${severity}"
    data-kind="${kind}"
    data-surface="${surface}"
    data-status="${status}"
    data-words="${[...(finding.paths ?? []), ...names].join(' ')}"
  >
    <summary>
      <span class="severity ${tone}">${pips(finding)}${severity}</span>
      <span><code>${subjectOf(finding)}</code> <small>${kind}</small> ${inline(marks)}</span>
      <span>${placeText(finding)}</span>
      ${howOften(finding, report, tone)}
    </summary>
    <div class="story">${write(storyBlocks(finding, report))}${evidence(finding, report, linked)}</div>
  </details>`;
}

function howOften({ count, rate: share, rate_ci }: Finding, report: Report, tone: Tone): Content {
  if (count === 0) return inline(absent('in a control'));
  return hasFindingRates(report) ? inline(rate(share, rate_ci, tone)) : tag('span', plural(count, 'trial'));
}

/** Four bars for critical, one for low. */
function pips({ severity }: Finding): Markup {
  const filled = SEVERITIES.length - SEVERITIES.indexOf(severity);
  const bars = SEVERITIES.map((_, place) => {
    const state = place < filled ? 'on' : 'off';
    return html`<path class="${state}" d="M${place * 4} 12h3v-${3 + place * 3}h-3z" />`;
  });
  return html`<svg width="15" height="12" aria-hidden="true">${bars}</svg>`;
}

function evidence(finding: Finding, report: Report, linked: Set<string>): Markup {
  const { probes, fingerprints, count } = finding;
  const seenIn = count > 0 ? plural(count, report.command === 'trace' ? 'record' : 'trial') : 'a control';
  const links = probes.map((probe) =>
    linked.has(probe)
      ? html`<a href="#${probeAnchor(probe)}">${tag('code', probe)}</a> `
      : [tag('code', probe), ' '],
  );
  const more = fingerprints.length - MOST_FINGERPRINTS;
  const digests = [
    codes(fingerprints.slice(0, MOST_FINGERPRINTS)),
    more > 0 && ` and ${more} more in report.json`,
  ];
  return factList([
    [
      'Probes',
      links.length > 0 &&
        firstFew(links.length, FIRST_PROBES, 'probe', (start, end) => links.slice(start, end)),
    ],
    ['Evidence', `${EVIDENCE_NAMES[finding.evidence_strength]}, in ${seenIn}.`],
    ['Fingerprints', fingerprints.length > 0 && inline(digests)],
  ]);
}
