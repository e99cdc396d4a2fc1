// The findings as rows that open, with filters.
import { isLeak, SEVERITIES, type EvidenceStrength, type Finding } from '../../core/finding.ts';
import type { Report } from '../../core/report.ts';
import { plural } from '../../core/wording.ts';
import { KIND_NAMES, placeText } from '../headline.ts';
import { code, codes, rate } from '../text.ts';
import {
  capitalised,
  hasRates,
  lineToSee,
  locationText,
  percent,
  subjectOf,
  SURFACE_NAMES,
} from '../words.ts';
import { command } from './blocks.ts';
import { html, isPresent, tag, type Content, type Markup } from './markup.ts';
import { findingAnchor, inline } from './text.ts';

const EVIDENCE_NAMES: Record<EvidenceStrength, string> = {
  deterministic_effect: 'An effect that was recorded',
  observed_tool_call: 'A tool call that was observed',
  exact_match: 'An exact match',
  indicator: 'An indicator, not a proof',
  semantic: 'The opinion of the judge, not a proof',
};
const FACETS = ['severity', 'kind', 'surface', 'status'] as const;
const MOST_FINGERPRINTS = 10;

/** A finding with the words that it can be filtered by. */
interface Entry extends Record<(typeof FACETS)[number], string | undefined> {
  finding: Finding;
}

export function findingsView(report: Report): Content {
  const tracked = report.drift?.baseline ? report.drift.findings : [];
  const entries = report.findings.map((finding): Entry => ({
    finding,
    severity: finding.severity,
    kind: KIND_NAMES[finding.kind],
    surface: SURFACE_NAMES[finding.surface],
    status: tracked.find((known) => known.finding.id === finding.id)?.status,
  }));
  if (entries.length === 0) return null;
  return html`${report.defenses && html`<p><small>Of all trials, under every defence and under none.</small></p>`}
    ${entries.length > 1 && filters(entries)}
    <div class="findings">
      <div class="columns" aria-hidden="true">
        <span>Severity</span><span>Finding</span><span>Where</span
        ><span>${hasRates(report) ? 'Rate (95% interval)' : 'Seen in'}</span>
      </div>
      ${entries.map((entry) => row(entry, report))}
      <p id="no-match" hidden>No finding matches these filters.</p>
    </div>`;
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
    <input type="search" aria-label="Search the findings" placeholder="Search keys, probes, files" />
    ${menus}<button type="button">Clear</button><output></output>
  </div>`;
}

function row({ finding, severity, kind, surface, status }: Entry, report: Report): Markup {
  const tone = isLeak(finding) ? 'bad' : 'warn';
  const label = status && html`<span class="tag">${status}</span>`;
  return html`<details
    class="finding"
    id="${findingAnchor(finding.id)}"
    data-severity="${severity}"
    data-kind="${kind}"
    data-surface="${surface}"
    data-status="${status}"
  >
    <summary>
      <span class="severity ${tone}">${pips(finding)}${severity}</span>
      <span><code>${subjectOf(finding)}</code> <small>${kind}</small> ${label}</span>
      <span>${placeText(finding)}</span>
      ${hasRates(report) ? inline(rate(finding.rate, finding.rate_ci, tone)) : plural(finding.count, 'trial')}
    </summary>
    ${details(finding, report)}
  </details>`;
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

function details(finding: Finding, report: Report): Markup {
  const { prompt_overlap, response_excerpt, replay, probes, fingerprints } = finding;
  const location = lineToSee(finding);
  const seenIn = plural(finding.count, report.command === 'trace' ? 'record' : 'trial');
  const more = fingerprints.length - MOST_FINGERPRINTS;
  const digests = [
    codes(fingerprints.slice(0, MOST_FINGERPRINTS)),
    more > 0 && ` and ${more} more in report.json`,
  ];
  const facts: Record<string, Content> = {
    'Why it matters': finding.scope,
    Fix: finding.recommendation,
    'Look at':
      location && inline([code(locationText(location)), !!location.record && ` record ${location.record}`]),
    Evidence: `${EVIDENCE_NAMES[finding.evidence_strength]}, in ${seenIn}.`,
    Prompt: prompt_overlap && `${percent(prompt_overlap.share)} of the prompt came out.`,
    Excerpt: response_excerpt && html`<blockquote>${response_excerpt}</blockquote>`,
    'Drawn out by': probes.length > 0 && inline(codes(probes)),
    Fingerprints: fingerprints.length > 0 && inline(digests),
    Replay: replay && command(replay),
  };
  const shown = Object.entries(facts).filter(([, value]) => isPresent(value));
  return html`<dl class="facts">${shown.map(([term, value]) => [tag('dt', term), tag('dd', value)])}</dl>`;
}
