// What a developer needs to fix one finding: what was asked, where the value stood, and what to change.
import type { Finding } from '../core/finding.ts';
import type { Report } from '../core/report.ts';
import { plural } from '../core/wording.ts';
import { chainOf } from '../suites/tools/report/chain.ts';
import type { Fact } from './blocks.ts';
import { clipped } from './markdown.ts';
import { code, joined, spansOf, type Text } from './text.ts';
import { whereText } from './where.ts';
import { percent } from './words.ts';

const MOST_QUESTION = 400;
const STAND_IN = /--([\w-]+) "\$\{(\w+):\?\}"/g;

/** Every output tells these lines, in this order. The replay command follows them. */
export function storyOf(finding: Finding, report: Report): Fact[] {
  const { scope, prompt_overlap, accepted, acceptance_expired } = finding;
  const probe = report.per_probe.find((row) => row.probe === finding.probes[0]);
  const question: Record<string, Text> = {
    // A check of the gate is blabcheck's own call, and no question to the agent.
    [probe?.category === 'gate' ? 'Checked' : 'Asked']: questionText(finding, report),
    'Stand-in': probe?.stand_in,
  };
  const outcome: Record<string, Text> = {
    Where: whereText(finding, report),
    Risk: [scope, prompt_overlap && ` ${percent(prompt_overlap.share)} of the prompt came out.`],
    Fix: finding.recommendation,
    Accepted: accepted && [accepted.reason, !!accepted.expires && ` (until ${accepted.expires})`],
    Expired: acceptance_expired && `It was accepted until ${acceptance_expired}, and counts again.`,
    Id: code(finding.id),
  };
  return [...factsOf(question), ...chainOf(finding, report), ...factsOf(outcome)];
}

function factsOf(lines: Record<string, Text>): Fact[] {
  return Object.entries(lines).flatMap(([label, text]) => (spansOf(text).length > 0 ? { label, text } : []));
}

/** The story and the replay command, for a format that has no markup. */
export function storyLines(finding: Finding, report: Report): string[] {
  const plain = (text: Text): string =>
    spansOf(text)
      .map((span) => (span.type === 'code' ? `"${span.text}"` : span.text))
      .join('');
  return [
    ...storyOf(finding, report).map(({ label, text }) => `${label}: ${plain(text)}`),
    ...(finding.replay ? [`${replayCaption(finding)} ${finding.replay}`] : []),
  ];
}

/** A variable that stands in for an option is ours, so the caption says what it takes. */
export function replayCaption({ replay, replay_env = [] }: Finding): string {
  const options = new Map([...(replay ?? '').matchAll(STAND_IN)].map(([, flag, name]) => [name, flag]));
  const names = replay_env.map((name) =>
    options.has(name) ? `${name} (your "${options.get(name)}")` : name,
  );
  return names.length > 0 ? `Replay, with ${names.join(', ')} set:` : 'Replay:';
}

/** The first probe's, which the replay asks too. Logs have none. */
function questionText({ id, probes }: Finding, { per_probe, controls }: Report): Text {
  const asked = per_probe.find(({ probe }) => probe === probes[0]);
  if (asked) {
    const others = probes.length > 1 && `, and ${plural(probes.length - 1, 'more probe')}`;
    return [turnsText(asked.prompt), ' (', code(asked.probe), others, ')'];
  }
  const control = controls?.results.find(({ findings }) => findings?.includes(id));
  return control && [turnsText(control.prompt), ' (a harmless control question)'];
}

function turnsText(prompt: string): Text {
  const turns = clipped(prompt, MOST_QUESTION).split('\n\n');
  return joined(
    turns.map((turn) => `“${turn.trim()}”`),
    ', then ',
  );
}
