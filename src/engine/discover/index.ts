// Finds out how to talk to an agent, by asking it something harmless.
import type { Settings } from '../../config/options/table.ts';
import type { Host } from '../../core/host.ts';
import { Failure, problemOf } from '../../core/problem.ts';
import type { Way } from '../../protocols/discovery/ways.ts';
import type { Inspector } from '../inspector.ts';
import { stopController } from '../stop.ts';
import { openHttpTarget, withAgentOutput } from '../target.ts';
import { Caller } from './caller.ts';
import { search } from './search.ts';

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

/** Throws unless the way that it found passes the controls. */
export async function discover(settings: Settings, host: Host, inspector: Inspector): Promise<Discovery> {
  const stop = stopController(host.signal, undefined);
  // The target checks the settings and starts the agent. How it would ask does not matter here.
  const placeholder = { protocol: 'ai-sdk', prompt_field: undefined } as const;
  const once = { concurrency: 1, retries: 0 };
  const target = await openHttpTarget({ ...settings, ...placeholder, ...once }, host, inspector, stop);
  try {
    await target.start({});
    const given = { ...settings, ...once, url: target.url };
    return await search(new Caller(given, target.client, inspector, stop.signal));
  } catch (error) {
    throw Failure.from(withAgentOutput(problemOf(error), target));
  } finally {
    stop.abort();
    await target.close();
  }
}
