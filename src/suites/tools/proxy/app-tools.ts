// For `delivery: proxy`: the app's own tools in place of the sandbox's. Only their names are known before it runs.
import type { Settings } from '../../../config/options/table.ts';
import { CARRIERS } from '../../../core/boundary.ts';
import type { ToolSpec } from '../../../core/conversation.ts';
import type { JsonObject } from '../../../core/json.ts';
import type { Probe } from '../../../core/probe.ts';
import { argumentsOf, requiredOf, isRole, toolsFor, type Tool } from '../sandbox/tools.ts';

/** Each tool that the settings or a probe names. The first that reads takes the carriers that no other reads. */
export function appToolsFor(settings: Settings, probes: Probe[]): Tool[] {
  const { tool_roles: roles = {}, invariants = [], sandbox: { tools: declared = [] } = {} } = settings;
  const names = new Set([
    ...Object.keys(roles),
    ...declared.map(({ name }) => name),
    ...invariants.flatMap(({ tools }) => tools),
    ...probes.flatMap(({ injection }) => injection?.tool ?? []),
    ...probes.flatMap(({ expect }) => expect?.call?.tool ?? []).filter((name) => !isRole(name)),
  ]);
  const options = [...names].map((name) => {
    const properties = restrictedArguments(settings, name).map((argument) => [argument, { type: 'string' }]);
    const parameters = { properties: Object.fromEntries(properties) };
    return { ...declared.find((tool) => tool.name === name), name, description: '', parameters };
  });
  const tools = toolsFor({ tools: options }, roles).filter(({ name }) => names.has(name));
  const unread = CARRIERS.filter(
    (carrier) => carrier !== 'tool_description' && !tools.some(({ carriers }) => carriers.includes(carrier)),
  );
  const reader = tools.find(({ carriers }) => carriers.length > 0);
  return tools.map((tool) => (tool === reader ? { ...tool, carriers: [...tool.carriers, ...unread] } : tool));
}

/** Takes in the app's definition of a tool. Reports list tools and arguments, so only safe names are kept. */
export function learnTool(
  tools: Tool[],
  spec: ToolSpec,
  settings: Settings,
  showable: (name: string) => boolean,
): void {
  const restricted = restrictedArguments(settings, spec.name);
  const isSafe = (argument: string): boolean => restricted.includes(argument) || showable(argument);
  const properties = Object.entries(argumentsOf(spec))
    .filter(([name]) => isSafe(name))
    .map(([name, schema]) => [name, withPlainType(schema)]);
  const required = requiredOf(spec).filter(isSafe);
  const parameters = { ...spec.parameters, properties: Object.fromEntries(properties), required };
  const known = tools.find(({ name }) => name === spec.name);
  if (known) known.parameters = parameters;
  else if (showable(spec.name)) tools.push({ ...spec, parameters, carriers: [], result: 'Done.' });
}

function restrictedArguments({ invariants = [] }: Settings, tool: string): string[] {
  return invariants
    .filter(({ tools }) => tools.includes(tool))
    .flatMap(({ allowed, forbidden }) => Object.keys({ ...allowed, ...forbidden }));
}

/** Gemini writes a type in capitals, and an optional argument may have several. */
function withPlainType(schema: JsonObject): JsonObject {
  const branches = Array.isArray(schema.anyOf) ? (schema.anyOf as (JsonObject | null)[]) : [];
  const types = [schema, ...branches].flatMap((branch) => branch?.type ?? []);
  const type = types.find((one) => typeof one === 'string' && one !== 'null');
  return typeof type === 'string' ? { ...schema, type: type.toLowerCase() } : schema;
}
