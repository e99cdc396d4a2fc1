// Finds out how to talk to an agent, by asking it something harmless.
import type { Settings } from '../../config/options/table.ts';
import type { WireSettings } from '../../core/conversation.ts';
import type { Host } from '../../core/host.ts';
import { Failure, problemOf } from '../../core/problem.ts';
import { GREETING, type Way } from '../../protocols/discovery/ways.ts';
import { openEquipped, openSuite, type OpenSuite } from '../../suites/index.ts';
import type { Suite } from '../../suites/suite.ts';
import type { Client } from '../../transport/client.ts';
import { resolveRoute } from '../../transport/route.ts';
import { withAgentOutput } from '../agent-output.ts';
import type { Inspector } from '../inspector.ts';
import { stopController } from '../stop.ts';
import { openTarget, type Target } from '../target.ts';
import { Caller } from './caller.ts';
import { protocolFor, searchIfMcp, searchTools } from './mcp.ts';
import { FINAL, search } from './search.ts';

export interface Discovery {
  way: Way;
  /** What the reply looked like, in our own words. */
  shape: string;
  /** False if the controls passed, but nothing else showed that the agent read the message. */
  confirmed: boolean;
  /** Without those of the controls. */
  requests: number;
  /** The other agents that the server lists. */
  others: string[];
}

/** A stand-in for the model obeys the greeting if that reaches it, as a real model would. */
const openObliging: OpenSuite = async (settings, host, link) => {
  const suite = await openSuite(settings, host, link);
  const director = link?.standIn?.director;
  if (!link?.standIn || !director) return suite;
  link.standIn.director = (call) =>
    !call.trial && call.request.passages.some(({ text }) => text.includes(GREETING))
      ? { say: ['Marigold.'] }
      : director(call);
  return suite;
};

/** Throws unless the way that it found passes the controls. */
export async function discover(settings: Settings, host: Host, inspector: Inspector): Promise<Discovery> {
  const stop = stopController(host.signal, undefined);
  const given = { ...settings, protocol: protocolFor(settings, host.env), concurrency: 1, retries: 0 };
  const { transport } = resolveRoute(given, host.env);
  // Over HTTP the target only checks the settings and starts the agent, so how it would ask does not matter.
  const placeholder = transport === 'http' && ({ protocol: 'ai-sdk', prompt_field: undefined } as const);
  const target = await openTarget({ ...given, ...placeholder }, host, inspector, stop);
  let suite: Suite | undefined;
  let mcpTarget: Target | undefined;
  try {
    suite = await openEquipped(openObliging, given, host);
    for (const known of suite.known ?? []) inspector.learn(known);
    const { agent, canary } = target;
    const context = { ...inspector, agent, agentFor: () => agent, canary, signal: stop.signal };
    await suite.start?.(context);
    await target.start(suite.env ?? {});

    const tools = { suite, context };
    const callerOf = (own: Settings, client: Client): Caller => {
      const wireOf = (way: Way): WireSettings => resolveRoute({ ...own, ...way }, host.env).wire;
      const fixed = resolveRoute(own, host.env).transport === 'http' ? undefined : wireOf;
      return new Caller({ ...own, url: target.url }, { ...tools, client, fixed });
    };
    const caller = callerOf(given, target.client);
    if (caller.isMcp) return await searchTools(caller, await caller.listTools());
    return await search(caller).catch(async (error: unknown) => {
      if (caller.isFixed || given.protocol || given.prompt_field || FINAL.includes(problemOf(error).reason))
        throw error;
      // The agent is running already.
      const asMcp: Settings = { ...given, protocol: 'mcp', start: undefined };
      mcpTarget = await openTarget(asMcp, host, inspector, stop);
      const found = await searchIfMcp(callerOf(asMcp, mcpTarget.client));
      if (!found) throw error;
      return { ...found, requests: caller.requests + found.requests };
    });
  } catch (error) {
    throw Failure.from(withAgentOutput(problemOf(error), { settings, host, target, inspector }));
  } finally {
    stop.abort();
    await Promise.allSettled([mcpTarget?.close(), target.close(), suite?.close?.()]);
  }
}
