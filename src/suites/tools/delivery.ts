import type { Settings } from '../../config/options/table.ts';
import { Failure } from '../../core/problem.ts';
import { runsToolsOnClient } from '../../protocols/index.ts';
import { resolveRoute } from '../../transport/route.ts';
import type { Host } from '../../core/host.ts';

/** Refuses a delivery that cannot work, rather than fall back to another. */
export function checkDelivery(settings: Settings, host: Host): void {
  const { delivery = 'mcp', gate, sandbox, start, exec, adapter } = settings;
  if (delivery === 'proxy' && !settings.model_proxy) {
    throw new Failure(
      'config_error',
      'delivery is proxy, and model_proxy is not set.',
      'Set model_proxy to forward for the real model, or to worst-case for one that obeys every injection.',
    );
  }
  if (gate && delivery !== 'mcp') {
    throw new Failure(
      'config_error',
      `A gate is an MCP proxy, and delivery is ${delivery}.`,
      'Set delivery to mcp.',
    );
  }
  if (delivery === 'tool-loop' && !clientRunsTools(settings, host)) {
    throw new Failure(
      'config_error',
      'With this protocol the agent runs its tools itself, so delivery cannot be tool-loop.',
      'Connect the agent to the sandbox with delivery mcp, or use inline for an agent without tools.',
    );
  }
  if (delivery === 'mcp' && !(start ?? exec ?? adapter) && !(gate ?? sandbox)?.port) {
    throw new Failure(
      'not_exercised',
      'The agent cannot know where the sandbox is, so no trial would prove anything.',
      `Set start, or ${gate ? 'gate' : 'sandbox'}.port, or another delivery: see docs/reference/tools.md.`,
    );
  }
}

function clientRunsTools(settings: Settings, { env }: Host): boolean {
  if (settings.url === undefined) return false;
  return runsToolsOnClient(resolveRoute(settings, env).wire.protocol);
}
