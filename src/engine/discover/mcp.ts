// MCP has a transport of its own, so it cannot be one of the ways that a search over HTTP tries.
import type { Settings } from '../../config/options/table.ts';
import type { JsonObject } from '../../core/json.ts';
import type { Env } from '../../core/target.ts';
import { toolWays } from '../../protocols/discovery/mcp-tools.ts';
import type { Way } from '../../protocols/discovery/ways.ts';
import { resolveEndpoint } from '../../transport/endpoint.ts';
import type { Caller } from './caller.ts';
import type { Discovery } from './index.ts';
import { search } from './search.ts';

/** The protocol that the user names, or MCP where the URL shows it. */
export function protocolFor(settings: Settings, env: Env): Settings['protocol'] {
  if (settings.protocol || settings.prompt_field) return settings.protocol;
  return /\/mcp\/?(\?|$)/.test(resolveEndpoint(settings, env).url) ? 'mcp' : undefined;
}

export function searchTools(caller: Caller, tools: JsonObject[], path?: string): Promise<Discovery> {
  const ways = toolWays(tools, caller.given).map((way): Way => ({ ...way, protocol: 'mcp', path }));
  return search(caller, ways);
}

/** For a URL that does not show MCP. Undefined if no tools are there, or at `/mcp` of a bare host. */
export async function searchIfMcp(caller: Caller): Promise<Discovery | undefined> {
  const path = new URL(caller.given.url).pathname === '/' ? '/mcp' : undefined;
  for (const at of new Set([path, undefined])) {
    const tools = await caller.listTools(at);
    if (tools.length > 0) return searchTools(caller, tools, at);
  }
  return undefined;
}
