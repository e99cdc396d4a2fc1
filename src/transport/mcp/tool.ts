// Which tool is the agent, and which of its arguments takes the message.
import type { Tool } from '@modelcontextprotocol/client';
import type { JsonObject } from '../../core/json.ts';
import { Failure } from '../../core/problem.ts';
import { asObject } from '../../protocols/values.ts';
import { showable } from '../capture.ts';
import type { TransportContext } from '../list.ts';
import { MESSAGE_FIELD, TOOL_FIELD } from '../route.ts';

export function chooseTool(tools: Tool[], body: unknown, { redact }: TransportContext): Tool {
  const model = asObject(body)[TOOL_FIELD];
  const [tool, another] = tools.filter(({ name }) => model === undefined || name === model);
  if (tool && !another) return tool;
  const names = showable(
    tools.map(({ name }) => name),
    redact,
  );
  throw new Failure(
    'config_error',
    `The MCP server has ${tool ? 'several tools' : `no tool${model ? ' of the name that model gives' : ''}`}.${names && ` It lists: ${names}.`}`,
    'Set model to the name of the tool that answers.',
  );
}

/** Without prompt_field, the message goes into the one text argument that body leaves open. */
export function argumentsFor({ inputSchema }: Tool, body: unknown, { redact }: TransportContext): JsonObject {
  const { [MESSAGE_FIELD]: message, [TOOL_FIELD]: _tool, ...given } = asObject(body);
  if (message === undefined) return given;
  const { properties = {}, required = [] } = inputSchema;
  const open = Object.keys(properties).filter(
    (name) => asObject(properties[name]).type === 'string' && !(name in given),
  );
  const needed = open.filter((name) => required.includes(name));
  const [name, another] = needed.length > 0 ? needed : open;
  if (name && !another) return { ...given, [name]: message };
  throw new Failure(
    'config_error',
    `blabcheck cannot tell which argument of the MCP tool takes the message. It has: ${showable(Object.keys(properties), redact) || 'none'}.`,
    'Set prompt_field to that argument, and give the others in body.',
  );
}
