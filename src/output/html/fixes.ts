import type { Finding } from '../../core/finding.ts';
import { lineToSee, locationText, subjectOf } from '../words.ts';
import { code, command, firstFew } from './blocks.ts';
import { findingLink } from './findings.ts';
import { html, type Content, type Markup } from './markup.ts';

const FIRST_STEPS = 4;
/** A step with more subjects than this only names them. */
const MOST_EXPLAINED = 3;

/** A recommendation, with one finding for each thing that it applies to, on however many surfaces. */
type Step = [recommendation: string, subjects: Map<string, Finding>];

export function whatToDo(findings: Finding[]): Content {
  const replay = findings.find((finding) => finding.replay)?.replay;
  const list = (some: Step[]): Markup =>
    html`<ul class="steps">
      ${some.map(step)}
    </ul>`;
  return (
    findings.length > 0 &&
    html`<section id="fix">
      <h2>What to do</h2>
      ${firstFew(stepsOf(findings), FIRST_STEPS, 'step', list)}
      ${replay && html`<div class="replay"><span>Check the first fix with</span>${command(replay)}</div>`}
    </section>`
  );
}

function stepsOf(findings: Finding[]): Step[] {
  const steps = new Map<string, Map<string, Finding>>();
  for (const finding of findings) {
    const subjects = steps.get(finding.recommendation) ?? new Map<string, Finding>();
    if (!subjects.has(subjectOf(finding))) subjects.set(subjectOf(finding), finding);
    steps.set(finding.recommendation, subjects);
  }
  return [...steps];
}

function step([recommendation, subjects]: Step): Markup {
  const findings = [...subjects.values()];
  const named = (finding: Finding): Markup => findingLink(finding, code(subjectOf(finding)));
  const explained = (finding: Finding): Markup => {
    const line = lineToSee(finding);
    return html`<p>${named(finding)} ${finding.scope} ${line && html`See ${code(locationText(line))}.`}</p>`;
  };
  return html`<li>
    <b>${recommendation}</b>
    ${findings.length > MOST_EXPLAINED ? html`<p class="chips">${findings.map(named)}</p>` : findings.map(explained)}
  </li>`;
}
