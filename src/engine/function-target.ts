import { Failure } from '../core/problem.ts';
import type { AgentFunction } from '../core/target.ts';
import { createAgent } from '../transport/agent.ts';
import { Client } from '../transport/client.ts';
import { functionTransport } from '../transport/function.ts';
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
    const { timeout, concurrency, max_requests, response_field, reasoning_field, blocked_status } = settings;
    const transport = functionTransport(target);
    const agent = createAgent({
      wire: {
        protocol: 'json',
        url: '',
        prompt_field: 'message',
        response_field,
        reasoning_field,
        blocked_status,
      },
      client: new Client(transport, { timeout, concurrency, max_requests, stop: stop.signal }),
    });
    return {
      agent,
      supplied: [],
      start: async () => {},
      limitations: () => agent.limitations(),
      saveOutput: () => undefined,
      close: () => transport.close(),
    };
  };
}
