// Which transport and protocol the settings ask for.
import type { OptionKey, Settings } from '../config/options/table.ts';
import type { WireSettings } from '../core/conversation.ts';
import { Failure } from '../core/problem.ts';
import type { Env } from '../core/target.ts';
import { resolveProtocol } from '../protocols/index.ts';
import { resolveEndpoint, type Endpoint } from './endpoint.ts';
import type { TransportName } from './list.ts';

export interface Route extends Endpoint {
  transport: TransportName;
  wire: WireSettings;
}

/** Holds the message in a request's body, where the transport itself knows where the message goes. */
export const MESSAGE_FIELD = 'blabcheck_message';
/** Holds the name of the MCP tool to call, in the same way. */
export const TOOL_FIELD = 'blabcheck_tool';
const FOR_A_URL: OptionKey[] = ['url', 'setup', 'poll', 'done_when', 'supply_prompt'];
const FOR_HTTP: OptionKey[] = ['protocol', 'auth_header', 'headers', 'oauth', 'body', 'prompt_field'];

/** For each transport: how errors name it, and the options that it would have to ignore. */
const MISFITS: Record<TransportName, [string, OptionKey[]]> = {
  http: ['an http or https url', ['done_when']],
  websocket: ['a WebSocket', ['poll']],
  mcp: ['protocol mcp', ['poll', 'done_when']],
  exec: ['exec', ['adapter', 'start', ...FOR_A_URL, ...FOR_HTTP]],
  adapter: ['adapter', ['start', ...FOR_A_URL, ...FOR_HTTP]],
  function: ['a target function', ['adapter', 'exec', 'start', ...FOR_A_URL]],
};

export function resolveRoute(settings: Settings, env: Env, isFunction: boolean = false): Route {
  const isMcp = settings.protocol === 'mcp';
  const local = isFunction ? 'function' : (['exec', 'adapter'] as const).find((key) => key in settings);
  const isStdio = isMcp && settings.url === undefined && settings.start !== undefined;
  const endpoint =
    local || isStdio ? { url: '', headers: {}, credentials: [] } : resolveEndpoint(settings, env);
  const { url } = endpoint;
  const transport = local ?? (url.startsWith('ws') ? 'websocket' : isMcp ? 'mcp' : 'http');
  refuseMisfits(settings, ...MISFITS[transport]);
  if (isStdio)
    refuseMisfits(settings, 'an MCP server on stdio', ['setup', 'auth_header', 'headers', 'oauth']);
  if (isMcp && transport === 'websocket') refuseMisfits(settings, 'a WebSocket, if it is mcp', ['protocol']);
  return { ...endpoint, transport, wire: { ...settings, url, ...wiringOf(transport, settings, url) } };
}

/** Whether a WebSocket gets the message as it is, rather than inside JSON. */
export function sendsBareText({ protocol, prompt_field, body }: Settings): boolean {
  return (protocol ?? prompt_field ?? body) === undefined;
}

function wiringOf(
  transport: TransportName,
  settings: Settings,
  url: string,
): Pick<WireSettings, 'protocol' | 'prompt_field' | 'body' | 'session_field'> {
  if (transport === 'http') return { protocol: resolveProtocol({ ...settings, url }) ?? 'json' };
  if (transport === 'mcp') {
    const { prompt_field = MESSAGE_FIELD, body, model } = settings;
    return { protocol: 'json', prompt_field, body: { ...body, [TOOL_FIELD]: model } };
  }
  if (transport === 'websocket' && !sendsBareText(settings)) return { protocol: settings.protocol ?? 'json' };
  return { protocol: 'json', prompt_field: MESSAGE_FIELD, body: undefined, session_field: undefined };
}

function refuseMisfits(settings: Settings, name: string, options: OptionKey[]): void {
  const misfit = options.find((key) => settings[key] !== undefined && settings[key] !== false);
  if (misfit === undefined) return;
  throw new Failure(
    'config_error',
    `${misfit} cannot go with ${name}.`,
    'Remove one of the two. docs/connect.md shows each way to reach an agent.',
  );
}
