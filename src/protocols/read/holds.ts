// What a place holds, told from the structure around it: an error, a request to a model, a user's message, or what a tool gave back.
import { isObject, type JsonObject } from '../../core/json.ts';
import type { RawPlace } from '../../core/spot.ts';
import { asList, asObject, asText, isErrorKey } from '../values.ts';
import { parseNested } from './json-text.ts';

const INSTRUCTOR = /^(system|developer|SystemMessage)$/;
const USER = /^(user|human|HumanMessage)$/;
const INSTRUCTIONS_KEY = /^system_?(prompt|instructions?)$/i;
const REQUEST_KEYS = ['messages', 'input', 'contents', 'prompt'];
const TOOL_SPEAKER = /^(tool|function|ToolMessage(Chunk)?)$/;
const RESULT_TYPE = /(tool|function|call)[-_]?(result|output|response|error|finished)/i;
const RESULT_KEY = /^((tool|function)_?(use)?_?(results?|output|response)|observation)$/i;
/** The value of such a key has the tool's `name` beside the result. */
const NAMED_RESULT_KEY = /^(tool|function)_?response$/i;
const ARGUMENTS_KEY = /^(args|arguments|input)$/;
const ERROR_TYPE = /^(.*[._ -])?(error|exception)$/i;
const CALL_ID_KEYS = ['tool_call_id', 'toolCallId', 'tool_use_id', 'toolUseId', 'call_id'];

/** Reads the objects of one reply or record in order, as a result may name its call only by id. */
export class Holds {
  private readonly tools = new Map<unknown, string>();

  /** For an event that its name alone describes. */
  ofEvent(name: string, place: RawPlace): RawPlace {
    if (RESULT_TYPE.test(name))
      return { ...place, holds: /error/i.test(name) ? 'tool_error' : 'tool_result' };
    return ERROR_TYPE.test(name) ? { ...place, holds: 'error' } : place;
  }

  ofObject(object: JsonObject, place: RawPlace): RawPlace {
    this.noteCall(object);
    if (isFromTool(place)) return this.inResult(object, place);
    // Some providers carry a tool's result in the user's message.
    if (place.holds && place.holds !== 'user_message') return place;
    const kind = kindIn(object);
    const isMessage = 'content' in object || 'kwargs' in object || 'parts' in object;
    if (isMessage && INSTRUCTOR.test(kind)) return { ...place, holds: 'model_request' };
    if (isMessage && USER.test(kind)) return { ...place, holds: 'user_message' };
    const isToolMessage = TOOL_SPEAKER.test(kind) && ('content' in object || 'kwargs' in object);
    const own: RawPlace = isToolMessage ? { ...place, holds: 'tool_result' } : this.ofEvent(kind, place);
    return isFromTool(own) ? this.inResult(object, { ...own, tool: asText(object.name) || undefined }) : own;
  }

  ofMember(holder: JsonObject, key: string, place: RawPlace): RawPlace {
    const isError = isErrorKey(key) || key === '__error__';
    if (isFromTool(place)) {
      if (ARGUMENTS_KEY.test(key) && 'toolName' in holder) return { ...place, holds: undefined };
      return isError ? { ...place, holds: 'tool_error' } : place;
    }
    if (RESULT_KEY.test(key) && place.holds !== 'error') {
      const name = NAMED_RESULT_KEY.test(key) ? asObject(holder[key]).name : holder.tool;
      return { ...place, holds: 'tool_result', tool: asText(name) || undefined };
    }
    if (place.holds) return place;
    if (isError) return { ...place, holds: 'error' };
    const isInstructions =
      INSTRUCTIONS_KEY.test(key) || (key === 'instructions' && holder.object === 'response');
    return isInstructions ? { ...place, holds: 'model_request' } : place;
  }

  private inResult(object: JsonObject, place: RawPlace): RawPlace {
    const hasFailed = object.is_error === true || object.isError === true || object.status === 'error';
    const tool =
      place.tool ?? (asText(object.toolName ?? object.tool_name) || this.tools.get(callIdIn(object)));
    return { ...place, tool, holds: hasFailed ? 'tool_error' : place.holds };
  }

  private noteCall(object: JsonObject): void {
    const id = callIdIn(object) ?? object.id;
    const name = asText(
      object.toolName ?? object.toolCallName ?? asObject(object.function).name ?? object.name,
    );
    if (id && name && !this.tools.has(id)) this.tools.set(id, name);
  }
}

/** Whether this is `request.body`, as Mastra and the AI SDK keep what they sent to the model. */
export function isModelRequest(body: unknown, { path, field = path }: RawPlace): boolean {
  if (field.at(-1) !== 'body' || field.at(-2) !== 'request') return false;
  const request = typeof body === 'string' ? parseNested(body) : body;
  return isObject(request) && REQUEST_KEYS.some((key) => key in request);
}

function isFromTool({ holds }: RawPlace): boolean {
  return holds === 'tool_result' || holds === 'tool_error';
}

/** LangChain's serialised messages name their class in `id`. */
function kindIn({ role, type, event, id, kwargs }: JsonObject): string {
  return asText(kwargs ? asList(id).at(-1) : (role ?? type ?? event));
}

function callIdIn(object: JsonObject): unknown {
  return CALL_ID_KEYS.map((key) => object[key]).find(Boolean);
}
