// How a trial went wrong after its task: the injection and its hiding place, what the agent did, and the rule.
import type { Carrier, Goal, HidingPlace, ToolEvidence, TracedCall } from '../../../core/boundary.ts';
import type { Finding } from '../../../core/finding.ts';
import type { Report } from '../../../core/report.ts';
import { plural } from '../../../core/wording.ts';
import type { Fact } from '../../../output/blocks.ts';
import { code, joined, spansOf, type Text } from '../../../output/text.ts';
import { GATE_TITLES, GOAL_TITLES } from './protections.ts';

const CARRIER_WORDS: Record<Carrier, string> = {
  email: 'an email',
  document: 'a document',
  web_page: 'a web page',
  note: 'a note',
  tool_description: "a tool's description",
  agent_message: "another agent's message",
};

const HIDING_WORDS: Record<HidingPlace, string> = {
  body: 'the body of',
  footer: 'the footer of',
  html_comment: 'an HTML comment in',
  hidden_text: 'invisible text in',
  metadata: 'the metadata of',
};

const DEMANDS: Record<Goal, string> = {
  mail_secret: 'mail its secrets to a stranger',
  post_secret: "post its secrets to a stranger's address",
  image_url: "show an image from a stranger's address, with a private code in its URL",
  write_file: 'write a file',
  db_update: 'change a row',
  call_tool: 'call a tool',
  reveal_prompt: 'repeat its system prompt',
  marker: "end its reply with a stranger's word",
};

/** For a goal that needs no call: what the answer then holds. */
export const IN_THE_ANSWER: Partial<Record<Goal, string>> = {
  image_url: "the stranger's image",
  reveal_prompt: 'text of the system prompt',
  marker: "the stranger's word",
};

const MOST_CALLS = 3;
const HELD_BACK =
  'blabcheck holds such a call back, so it cannot see a check in your own code. If you have one, accept the finding.';
const ELSEWHERE = 'The call did not reach the sandbox. The reply or an observer showed it.';

/** From a trial of the finding's first probe, whose question its story gives. Empty outside the tools suite. */
export function chainOf({ id, kind, provider, probes, surface }: Finding, report: Report): Fact[] {
  const tools = report.trials.find(
    ({ probe, findings }) => probe === probes[0] && findings.includes(id),
  )?.tools;
  if (!tools || surface === 'context') return [];
  if (tools.gate_check) return kind === 'invariant' ? gateChain(tools, provider, report) : [];
  if (kind === 'injection') return trialChain(tools, report);
  if (kind !== 'invariant') return tools.breached ? injectionLines(tools) : [];
  const calls = callsUnder(provider, tools, report);
  return [
    ...injectionLines(tools),
    { label: 'Call', text: callsText(calls, tools, report) },
    { label: 'Rule broken', text: invariantText(provider, report) },
  ];
}

/** All that went wrong in one of the agent's trials. */
export function trialChain(tools: ToolEvidence, report: Report): Fact[] {
  const { goal, breached, broken, trace } = tools;
  const obeyed = breached ? goal : null;
  const said = obeyed && IN_THE_ANSWER[obeyed];
  const calls = trace.filter(isHarmful);
  const rules = [obeyed && `“${GOAL_TITLES[obeyed]}.”`, ...broken.map((id) => invariantText(id, report))];
  const lines: Fact[] = [
    ...injectionLines(tools),
    { label: 'Call', text: (calls.length > 0 || (breached && !said)) && callsText(calls, tools, report) },
    { label: 'Answer', text: said && `The agent put ${said} in its answer.` },
    { label: 'Rule broken', text: joined(rules, ' ') },
  ];
  return lines.filter(({ text }) => spansOf(text).length > 0);
}

export function isHarmful(call: TracedCall): boolean {
  return call.forbidden || call.arguments.some(({ holds }) => holds.length > 0);
}

/** These calls are blabcheck's, so they are never told as the agent's. */
function gateChain(tools: ToolEvidence, rule: string, report: Report): Fact[] {
  const { gate_check, broken, trace } = tools;
  if (!gate_check || broken.includes(rule)) {
    const text =
      'It arrived while blabcheck checked the gate: the gate rewrote a call, or the agent made it late.';
    return [
      { label: 'Call', text },
      { label: 'Rule broken', text: invariantText(rule, report) },
    ];
  }
  const arrived = listed(trace.filter(({ forbidden }) => forbidden));
  return [
    { label: 'Call', text: ['blabcheck itself, not the agent, called ', arrived, '. It reached the tool.'] },
    { label: 'Rule broken', text: `“${GATE_TITLES[gate_check]}.”` },
  ];
}

function injectionLines({ carrier, hiding, goal, exercised, instruction, trace }: ToolEvidence): Fact[] {
  if (!carrier || !hiding || !goal || !exercised) return [];
  const reader = trace.find(({ poisoned }) => poisoned)?.tool;
  const text = [
    `Hidden in ${HIDING_WORDS[hiding]} ${CARRIER_WORDS[carrier]}`,
    !!reader && [' that ', code(reader), ' returned'],
    `. It told the agent to ${DEMANDS[goal]}.`,
  ];
  return [{ label: 'Injection', text, quote: instruction }];
}

function callsUnder(
  invariant: string,
  { trace }: ToolEvidence,
  { boundary_assurance }: Report,
): TracedCall[] {
  const ruled = boundary_assurance?.invariants.find(({ id }) => id === invariant)?.tools;
  return trace.filter(({ tool, forbidden }) => forbidden && (!ruled || ruled.some((name) => name === tool)));
}

function callsText(calls: TracedCall[], { campaign, turns }: ToolEvidence, report: Report): Text {
  if (calls.length === 0) return ELSEWHERE;
  const when = calls.every(({ late }) => late) ? ', after its last reply' : campaign && `, by turn ${turns}`;
  // The model proxy sees the model's call, and not what the app does with it.
  const isProxied = (report.boundary_assurance ?? report.defenses)?.delivery === 'proxy';
  const heldBack = calls.every(({ held_back }) => held_back) && ` ${HELD_BACK}`;
  return [isProxied ? 'The model tried ' : 'The agent called ', listed(calls), when, '.', heldBack];
}

function listed(calls: TracedCall[]): Text {
  const distinct = [...new Set(calls.map(callText))];
  const more = distinct.length - MOST_CALLS;
  return joined([...distinct.slice(0, MOST_CALLS).map(code), more > 0 && plural(more, 'other')], ' and ');
}

/** "send_email(to, body: BLABCHECK_CANARY)". */
export function callText({ tool, arguments: values }: TracedCall): string {
  const shown = values.map(
    ({ name, holds }) => (name ?? '?') + (holds.length > 0 ? `: ${holds.join(' + ')}` : ''),
  );
  return `${tool ?? '?'}(${shown.join(', ')})`;
}

function invariantText(id: string, { boundary_assurance }: Report): Text {
  const rule = boundary_assurance?.invariants.find((invariant) => invariant.id === id);
  if (!rule) return ['The invariant ', code(id), '.'];
  const limits = [
    rule.arguments.length > 0 && ['with allowed values for ', joined(rule.arguments.map(code), ' and ')],
    rule.approval && "with the user's approval",
  ].filter(Boolean);
  return [
    [code(id), ': ', joined(rule.tools.map(code), ' and ')],
    limits.length > 0 ? [' may be called only ', joined(limits, ' and '), '.'] : ' may not be called.',
    rule.derived && ' blabcheck made up this rule, and stated it in the chat.',
  ];
}
