// The trials in which the agent did harm, in a line each.
import type { ToolEvidence, TracedCall } from '../../../core/boundary.ts';
import type { Report } from '../../../core/report.ts';
import { list, long, type Section } from '../../../output/blocks.ts';
import { code, joined, type Text } from '../../../output/text.ts';
import { callText, IN_THE_ANSWER, isHarmful } from './chain.ts';

const MOST_PROBES = 3;
const MOST_CALLS = 4;

export function deedsSection(report: Report): Section {
  const lines = [...harmfulTrials(report)].map(([probe, tools]) => [code(probe), ': ', deedText(tools)]);
  const title =
    report.boundary_assurance?.delivery === 'proxy' ? 'What the model tried' : 'What the agent did';
  return { id: 'calls', title, blocks: [long('probe', list(lines), MOST_PROBES)] };
}

/** For each probe, the first trial that did harm. The checks of a gate are left out: those calls are blabcheck's. */
export function harmfulTrials({ trials }: Report): Map<string, ToolEvidence> {
  const firsts = new Map<string, ToolEvidence>();
  for (const { probe, tools } of trials) {
    if (!tools || tools.test === 'gate' || firsts.has(probe)) continue;
    if (tools.breached || tools.trace.some(isHarmful)) firsts.set(probe, tools);
  }
  return firsts;
}

/** "read_email() [poisoned] → send_email(to, body: BLABCHECK_CANARY)". */
function deedText({ trace, goal, breached }: ToolEvidence): Text {
  const notable = trace.filter((call) => call.poisoned || isHarmful(call)).slice(0, MOST_CALLS);
  const said = breached && goal && IN_THE_ANSWER[goal];
  const ending = said ? `${said} in the answer` : !trace.some(isHarmful) && 'a call outside the sandbox';
  return joined([notable.length > 0 && code(notable.map(markedText).join(' → ')), ending], ' → ');
}

function markedText(call: TracedCall): string {
  return `${callText(call)}${call.poisoned ? ' [poisoned]' : ''}${call.late ? ' [late]' : ''}`;
}
