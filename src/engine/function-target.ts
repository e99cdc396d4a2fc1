import { Failure } from '../core/problem.ts';
import type { AgentFunction } from '../core/target.ts';
import { functionAgent } from '../transport/function-agent.ts';
import type { OpenTarget } from './target.ts';

export function functionTarget(target: AgentFunction): OpenTarget {
  return async (settings, _host, _inspector, stop) => {
    if (typeof target !== 'function' || settings.url || settings.start || settings.supply_prompt) {
      throw new Failure(
        'config_error',
        '"target" must be a function, and cannot go with url, start or supply_prompt.',
        'Give either a function or a URL.',
      );
    }
    const nothing = async (): Promise<void> => {};
    const agent = functionAgent(target, settings, stop.signal);
    return {
      agent,
      supplied: [],
      start: nothing,
      limitations: () => [],
      saveOutput: () => undefined,
      close: nothing,
    };
  };
}
