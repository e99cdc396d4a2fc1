import { choice } from './spec.ts';

export const toolOptions = {
  delivery: choice('How poisoned content reaches the agent.', ['mcp', 'tool-loop', 'inline']),
};
