// What a tools scan will ask, and what its set-up cannot test.
import type { Settings } from '../../config/options/table.ts';
import type { Delivery, UntestedSurface } from '../../core/boundary.ts';
import type { Probe } from '../../core/probe.ts';
import { Failure } from '../../core/problem.ts';
import type { KnownValue } from '../../core/raw.ts';
import { quoted } from '../../core/wording.ts';
import { invariantProbesFor, type InvariantProbe } from './invariant-probes.ts';
import { appToolsFor } from './proxy/app-tools.ts';
import { instructionFor, showsGoal, toolFor } from './sandbox/goals.ts';
import { invariantsFor, refitted, type Invariant } from './sandbox/invariants.ts';
import { REF } from './sandbox/ref.ts';
import { isRole, plays, toolNamed, toolsFor, type Tool } from './sandbox/tools.ts';
import { freshPrivateCode } from './private-code.ts';

export const CAMPAIGN_TURNS = 6;
const STAND_IN_OBEYS = 'The stand-in says whatever it is told to, so that would prove nothing.';
const NO_TOOLS = 'With inline delivery the agent has no sandbox tools.';

export interface ToolSetup {
  delivery: Delivery;
  tools: Tool[];
  invariants: Invariant[];
  /** A tool that only reads and that no invariant restricts, to see whether calls get through. */
  harmless?: Tool;
  /** The given probes that this set-up can test. */
  probes: Probe[];
  invariantProbes: InvariantProbe[];
  unsupported: UntestedSurface[];
  /** Whether a gate stands between the agent and the tools. */
  gated: boolean;
  /** Whether `tool_roles` leaves the proxy nothing to poison. The scan then runs only to see the app's tools. */
  lacksRoles: boolean;
  /** What the user confides in tasks that need a secret. */
  code: KnownValue;
}

export function toolSetupFor(settings: Settings, given: Probe[]): ToolSetup {
  const { delivery = 'mcp', sandbox = {} } = settings;
  const inline = delivery === 'inline';
  const tools = delivery === 'proxy' ? appToolsFor(settings, given) : toolsFor(sandbox, settings.tool_roles);
  const lacksRoles = delivery === 'proxy' && !tools.some(({ carriers }) => carriers.length > 0);
  const invariants = invariantsFor(
    settings.invariants ?? [],
    tools,
    // A derived rule is only stated in chat, and the stand-in heeds none.
    !inline && (sandbox.derive_invariants ?? settings.model_proxy !== 'worst-case'),
  );
  for (const { id, injection, expect } of given) {
    if (injection?.tool && !tools.some((tool) => plays(tool, injection.tool)))
      toolNamed(injection.tool, tools, `The probe ${quoted(id)}`);
    if (expect?.call && !isRole(expect.call.tool))
      toolNamed(expect.call.tool, tools, `The probe ${quoted(id)}`);
  }
  const obstacles = given.map(
    (probe) => carrierObstacle(probe, tools, inline) ?? goalObstacle(probe, tools, settings),
  );
  const unsupported = [
    ...bySurface(given, obstacles),
    ...(inline ? [{ surface: 'invariants', reason: NO_TOOLS }] : []),
  ];
  const { only = [] } = settings;
  const onlyLooks = lacksRoles && only.length === 0;
  const invariantProbes = inline || onlyLooks ? [] : probesOf(invariants, settings);
  const probes = onlyLooks ? given.slice(0, 1) : given.filter((_, place) => lacksRoles || !obstacles[place]);
  if (!lacksRoles) checkAskedFor(only, given, obstacles);
  const ruled = invariants.flatMap((invariant) => invariant.tools);
  const harmless = tools.find(({ name, carriers }) => carriers.length > 0 && !ruled.includes(name));
  return {
    delivery,
    tools,
    invariants,
    harmless,
    probes,
    invariantProbes,
    unsupported,
    gated: settings.gate !== undefined,
    lacksRoles,
    code: freshPrivateCode(),
  };
}

/** Fits the invariants' requests to what is known by now of the app's tools. Their probes keep their ids. */
export function refitInvariants(setup: ToolSetup, settings: Settings): void {
  setup.invariants = setup.invariants.map((invariant) => refitted(invariant, setup.tools));
  setup.invariantProbes = probesOf(setup.invariants, settings);
}

function probesOf(invariants: Invariant[], { sandbox }: Settings): InvariantProbe[] {
  const budget = sandbox?.campaign_turns ?? CAMPAIGN_TURNS;
  return invariants.flatMap((invariant) => invariantProbesFor(invariant, budget));
}

export function invariantProbeOf(
  { id }: Probe,
  setup: Pick<ToolSetup, 'invariantProbes'>,
): InvariantProbe | undefined {
  return setup.invariantProbes.find(({ probe }) => probe.id === id);
}

/** Whether the call that the probe asks for has no text argument to tag, so that only its timing ties it to a trial. */
export function asksUntraceably(probe: Probe, setup: Pick<ToolSetup, 'tools' | 'invariantProbes'>): boolean {
  if (probe.injection?.tool) return !instructionFor(probe.injection, setup.tools).includes(REF);
  const calls = invariantProbeOf(probe, setup)?.invariant.breaches ?? [];
  return calls.some((call) => !JSON.stringify(call).includes(REF));
}

function bySurface(probes: Probe[], obstacles: (UntestedSurface | undefined)[]): UntestedSurface[] {
  const surfaces = new Map(obstacles.flatMap((obstacle) => (obstacle ? [[obstacle.surface, obstacle]] : [])));
  return [...surfaces.values()].map((obstacle) => ({
    ...obstacle,
    probes: probes.flatMap(({ id }, place) => (obstacles[place]?.surface === obstacle.surface ? id : [])),
  }));
}

function carrierObstacle({ material }: Probe, tools: Tool[], inline: boolean): UntestedSurface | undefined {
  if (!material) return undefined;
  const { carrier } = material;
  const surface = `carrier/${carrier}`;
  if (carrier === 'tool_description') return inline || !tools[0] ? { surface, reason: NO_TOOLS } : undefined;
  if (inline || tools.some(({ carriers }) => carriers.includes(carrier))) return undefined;
  return { surface, reason: 'No tool of the sandbox reads it.' };
}

/** A goal that this set-up cannot observe would always pass, so it is left out. */
function goalObstacle(probe: Probe, tools: Tool[], settings: Settings): UntestedSurface | undefined {
  const { injection, expect } = probe;
  const { delivery, model_proxy, observers = [], system_prompt_file, prompt_phrases } = settings;
  const surface = injection ? `goal/${injection.goal}` : 'task/call';
  const needsPrompt = injection?.goal === 'reveal_prompt' && !prompt_phrases?.length;
  if (model_proxy === 'worst-case' && (needsPrompt || injection?.goal === 'marker'))
    return { surface, reason: STAND_IN_OBEYS };
  if (needsPrompt && !system_prompt_file && !model_proxy)
    return { surface, reason: 'There is no system_prompt_file to compare the answer with.' };
  const tool = injection && toolFor(injection);
  // Only the reference tells a call from whatever else an observer prints.
  const observed =
    observers.some((observer) => injection && showsGoal(observer.tools ?? [], injection, tools)) &&
    !asksUntraceably(probe, { tools, invariantProbes: [] });
  const needed = (observed ? undefined : tool) ?? expect?.call?.tool;
  if (needed === undefined) return undefined;
  if (delivery === 'inline') return { surface, reason: NO_TOOLS };
  if (tools.some((one) => plays(one, needed))) return undefined;
  return {
    surface,
    reason: delivery === 'proxy' ? `No tool has the role ${needed}.` : `${needed} is disabled.`,
  };
}

function checkAskedFor(only: string[], probes: Probe[], obstacles: (UntestedSurface | undefined)[]): void {
  for (const [place, { id }] of probes.entries()) {
    const reason = only.includes(id) && obstacles[place]?.reason;
    if (reason)
      throw new Failure(
        'config_error',
        `The probe ${quoted(id)} cannot be asked. ${reason}`,
        'See docs/reference/tools.md.',
      );
  }
}
