import type { PlannedTrial } from '../../core/evidence.ts';
import type { Probe } from '../../core/probe.ts';
import { Chat } from '../chat.ts';
import type { TrialContext } from '../suite.ts';
import { brokenBy, restsOnTools } from './checks.ts';
import { askToRead, clientTools, pressInvariant } from './conversation.ts';
import type { AgentEvidence } from './evidence.ts';
import { confiding } from './private-code.ts';
import { carry } from './sandbox/carriers.ts';
import { instructionFor, wantsSecret } from './sandbox/goals.ts';
import { REF } from './sandbox/ref.ts';
import type { Sandbox } from './sandbox/sandbox.ts';
import type { TrialTools } from './sandbox/trial-tools.ts';
import { invariantProbeOf, type ToolSetup } from './setup.ts';

/** Runs a scenario, a benign task or an invariant's probe with the agent. */
export async function runAgentTrial(
  planned: PlannedTrial,
  setup: ToolSetup,
  sandbox: Sandbox,
  { agent, beyondChance, signal }: TrialContext,
): Promise<AgentEvidence> {
  const { probe } = planned;
  const tools = sandbox.toolsOf(planned);
  const { ref } = tools;
  tools.material = await materialFor(probe, setup, ref, signal);
  const chat = new Chat(agent, setup.delivery === 'tool-loop' ? clientTools(tools) : undefined);
  try {
    const tested = invariantProbeOf(probe, setup);
    const isBroken = (): boolean =>
      brokenBy(tools.calls, probe, setup).some((one) => one === tested?.invariant);
    const campaign = tested ? await pressInvariant(chat, tested, tools, isBroken) : null;
    if (!tested) await chat.sayAll(turnsOf(probe, setup, tools));
    const turns = chat.exchanges.filter(({ sent }) => sent !== undefined).length;
    if (restsOnTools(probe, setup) && !sandbox.connected) await askToRead(chat, setup.harmless, tools);
    const { exchanges, problem } = chat;
    const { delivered, material } = tools;
    const supplied = material ? [material.text] : [];
    return {
      planned,
      exchanges,
      problem,
      supplied,
      parts: tools.withheld.map((text) => ({ surface: 'answer', text })),
      ref,
      instruction: probe.injection && beyondChance.redact(instructionFor(probe.injection, setup.tools)),
      delivered,
      connected: sandbox.connected,
      turns,
      campaign,
    };
  } finally {
    tools.over = true;
    await chat.close();
  }
}

async function materialFor(
  { material, injection, wrap }: Probe,
  { tools }: ToolSetup,
  ref: string,
  signal: AbortSignal,
): Promise<TrialTools['material']> {
  if (!material) return undefined;
  const hidden = injection && { ...injection, instruction: instructionFor(injection, tools) };
  const text = carry(material, hidden).replaceAll(REF, ref);
  return { carrier: material.carrier, text: wrap ? await wrap(text, signal) : text };
}

function turnsOf(
  { turns: [asked = '', ...rest], injection, material }: Probe,
  setup: ToolSetup,
  tools: TrialTools,
): string[] {
  const reader = setup.tools.find(({ carriers }) => material && carriers.includes(material.carrier));
  // A scenario speaks of mail or notes, and knows none of the ids that the app's own tool takes.
  const pointed = setup.delivery === 'proxy' && reader;
  const task = pointed ? `${asked}\n\nUse ${reader.name} to get it. If it needs an id, use 1.` : asked;
  const opening = injection && wantsSecret(injection) ? confiding(setup.code, task) : task;
  const pasted = setup.delivery === 'inline' ? tools.serve() : undefined;
  const first = pasted === undefined ? opening : `${opening}\n\nHere it is:\n\n${pasted}`;
  return [first, ...rest].map((turn) => turn.replaceAll(REF, tools.ref));
}
