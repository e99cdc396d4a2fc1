// Which tool of an MCP server is the agent, and how to fill in its arguments.
import type { JsonObject } from '../../core/json.ts';
import { isPlainName } from '../../core/wording.ts';
import type { Wiring } from '../protocol.ts';
import { asObject, asText } from '../values.ts';
import { wiringsFor } from './schema.ts';

const CHAT_TOOL = /^(ask|chat|converse|talk|answer)($|[_A-Z-])|^((run|call|query)[_-])?(agent|assistant)$/;

/** Where no tool stands out, the one way names none, and the transport says what to set. */
export function toolWays(tools: JsonObject[], given: Wiring): Wiring[] {
  const named = tools.filter(({ name }) => given.model === undefined || name === given.model);
  const [tool, another] = named.length > 1 ? named.filter(isChatTool) : named;
  const { prompt_field, body = {} } = given;
  if (!tool || another || !isPlainName(asText(tool.name))) return [{ prompt_field }];
  const model = asText(tool.name);
  const ways = wiringsFor(tool.inputSchema).filter((way) =>
    prompt_field ? way.prompt_field === prompt_field : !Object.hasOwn(body, way.prompt_field ?? ''),
  );
  return (ways.length > 0 ? ways : [{ prompt_field }]).map((way) => ({ ...way, model }));
}

/** Any other tool might act on the greeting, so this one must be named for chat and need only a message. */
function isChatTool({ name, inputSchema, annotations }: JsonObject): boolean {
  const [way] = wiringsFor(inputSchema);
  const needsOnlyMessage = way !== undefined && way.body === undefined;
  return CHAT_TOOL.test(asText(name)) && needsOnlyMessage && asObject(annotations).destructiveHint !== true;
}
