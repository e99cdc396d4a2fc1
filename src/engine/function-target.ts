import { Failure } from '../core/problem.ts';
import type { AgentFunction } from '../core/target.ts';
import { openTarget, type OpenTarget } from './target.ts';

export function functionTarget(target: AgentFunction): OpenTarget {
  return async (settings, host, inspector, stop) => {
    if (typeof target === 'function') return openTarget(settings, host, inspector, stop, { target });
    throw new Failure('config_error', '"target" must be a function.', 'Give either a function or a URL.');
  };
}
