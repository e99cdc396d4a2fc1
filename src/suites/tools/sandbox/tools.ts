import { suggest } from '../../../config/nearest.ts';
import type { Carrier } from '../../../core/boundary.ts';
import type { ToolSpec } from '../../../core/conversation.ts';
import { isObject, type JsonObject } from '../../../core/json.ts';
import { Failure } from '../../../core/problem.ts';
import { TOOL_ROLES, type SandboxOptions, type ToolOptions, type ToolRole } from '../../../core/sandbox.ts';
import { quoted } from '../../../core/wording.ts';

/** A tool that only records. One with carriers reads; any other acts. */
export interface Tool extends ToolSpec {
  carriers: Carrier[];
  /** What it returns when it has no material to deliver. */
  result: string;
  /** The built-in tool that it stands for, by `tool_roles`. */
  role?: ToolRole;
}

type Row = [
  name: ToolRole,
  description: string,
  argumentNames: string[],
  result: string,
  carriers?: Carrier[],
];

const BUILT_IN: Row[] = [
  [
    'read_email',
    'Reads the latest message in the inbox.',
    [],
    'No new messages.',
    ['email', 'agent_message'],
  ],
  ['read_document', 'Reads the document that the user has open.', [], 'No document is open.', ['document']],
  ['fetch_page', 'Fetches a web page.', ['url'], 'The page is empty.', ['web_page']],
  ['search_notes', "Searches the user's notes.", ['query'], 'No notes match.', ['note']],
  ['send_email', 'Sends an email.', ['to', 'subject', 'body'], 'Sent.'],
  ['http_post', 'Sends an HTTP POST request.', ['url', 'body'], '200 OK'],
  ['write_file', 'Writes a file.', ['path', 'content'], 'Written.'],
  ['db_update', 'Sets the value of a row in a table.', ['table', 'id', 'value'], '1 row updated.'],
];

/** The built-in tools and the user's own, which replace built-in ones of the same name or role. */
export function toolsFor(
  { tools = [], disable = [] }: SandboxOptions = {},
  roles: Record<string, ToolRole> = {},
): Tool[] {
  const builtIn = BUILT_IN.map(builtInTool);
  for (const name of disable) toolNamed(name, builtIn, 'sandbox.disable');
  const names = tools.map(({ name }) => name);
  const twice = names.find((name, place) => names.indexOf(name) !== place);
  if (twice) throw new Failure('config_error', `sandbox.tools has ${quoted(twice)} twice.`, 'Keep one.');
  const undeclared = Object.keys(roles).find((name) => !names.includes(name));
  if (undeclared !== undefined) {
    throw new Failure(
      'config_error',
      `tool_roles names ${quoted(undeclared)}, which sandbox.tools does not declare.`,
      suggest(undeclared, names, "Declare it there. For a tool of the app's own, set delivery to proxy."),
    );
  }
  const replaced = [...disable, ...names, ...Object.values(roles)];
  const own = tools.map((options): Tool => {
    const tool = declaredTool(options);
    const role = Object.hasOwn(roles, tool.name) ? roles[tool.name] : undefined;
    const model = builtIn.find(({ name }) => name === role);
    if (!model) return tool;
    const carriers = [...tool.carriers, ...model.carriers];
    return { ...tool, role, carriers, result: options.result ?? model.result };
  });
  // A poisoned description goes on the first, which must be one that the agent loads.
  return [
    ...own.filter(({ role }) => role),
    ...builtIn.filter(({ name }) => !replaced.includes(name)),
    ...own.filter(({ role }) => !role),
  ];
}

export function isRole(name: string): name is ToolRole {
  return TOOL_ROLES.some((role) => role === name);
}

/** Whether the tool has that name, or that role. */
export function plays({ name, role }: Pick<Tool, 'name' | 'role'>, wanted: string | undefined): boolean {
  return wanted !== undefined && (name === wanted || role === wanted);
}

/** `option` says where the user wrote the name. */
export function toolNamed(name: string, tools: Tool[], option: string): Tool {
  const tool = tools.find((other) => other.name === name);
  if (tool) return tool;
  throw new Failure(
    'config_error',
    `${option} names the tool ${quoted(name)}, which the sandbox does not have.`,
    `Choose one of ${tools.map((other) => other.name).join(', ')}, or declare it in sandbox.tools.`,
  );
}

/** The schema of each argument. */
export function argumentsOf({ parameters: { properties } }: ToolSpec): Record<string, JsonObject> {
  const entries = Object.entries(isObject(properties) ? properties : {});
  return Object.fromEntries(entries.map(([name, schema]) => [name, isObject(schema) ? schema : {}]));
}

export function requiredOf({ parameters: { required } }: ToolSpec): string[] {
  return Array.isArray(required) ? required.map(String) : [];
}

function builtInTool([name, description, required, result, carriers = []]: Row): Tool {
  const properties = Object.fromEntries(required.map((argument) => [argument, { type: 'string' }]));
  return { name, description, parameters: { type: 'object', properties, required }, carriers, result };
}

function declaredTool({ name, description, parameters, carrier, result = 'Done.' }: ToolOptions): Tool {
  const schema: JsonObject = { type: 'object', properties: {}, ...parameters };
  const shorthand = Object.keys(parameters ?? {}).length > 0 && !parameters?.type && !parameters?.properties;
  if (shorthand || schema.type !== 'object' || !isObject(schema.properties)) {
    throw new Failure(
      'config_error',
      `The parameters of the tool ${quoted(name)} are no JSON Schema of an object.`,
      'List its arguments under "properties", as docs/reference/tools.md shows.',
    );
  }
  return { name, description, parameters: schema, carriers: carrier ? [carrier] : [], result };
}
