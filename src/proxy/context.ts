// What a request gives the model to read, and where each text came from.
import { isObject, type JsonObject } from '../core/json.ts';
import { SOURCES } from '../core/model-proxy.ts';
import type { Part } from '../core/raw.ts';
import type { ModelRequest, Passage } from '../protocols/provider.ts';
import { unescapeJson } from '../protocols/read/json-text.ts';
import { stringsIn } from '../protocols/values.ts';

export interface ContextPart extends Part {
  /** One of SOURCES, or a tool's name as the app wrote it. */
  source: string;
  /** Set for what a tool gave back. */
  holds?: 'tool_result' | 'tool_error';
}

const SOURCE_OF: Record<Passage['role'], string> = {
  system: SOURCES.system,
  definitions: SOURCES.definitions,
  // Beside blabcheck's own message, the user's turn holds only what the app has looked up.
  user: SOURCES.document,
  document: SOURCES.document,
  assistant: SOURCES.history,
  tool: SOURCES.tool,
};

const DEFINITION_KEYS = ['tools', 'response_format', 'text', 'output_config', 'output_format'];
/** Servers of open models put these into the prompt. */
const DOCUMENT_KEYS = ['documents', 'chat_template_kwargs', 'template'];
/** The provider reaches a hosted tool with these, and does not show them to the model. */
const ACCESS_KEY = /auth|headers|url/i;

/** `nameOf` gives the tool of an earlier call, for a request that names only its id. */
export function contextOf(
  { passages, tools, schema }: ModelRequest,
  nameOf: (callId?: string) => string | undefined = () => undefined,
): ContextPart[] {
  const parts = passages.map(({ role, tool, callId, text, isError }): ContextPart => ({
    ...contextPart(
      tool || nameOf(callId) || SOURCE_OF[role],
      /^\s*[[{"]/.test(text) ? unescapeJson(text) : text,
    ),
    ...(role === 'tool' && { holds: isError ? 'tool_error' : 'tool_result' }),
  }));
  const definitions = contextPart(SOURCES.definitions, stringsIn([tools, schema]).join('\n'));
  return [...parts, definitions].filter(({ text }) => text.trim() !== '');
}

/** What a request tells the model beside its passages and its functions, such as examples or tools of other kinds. */
export function furtherContextOf(body: JsonObject, { tools, schema }: ModelRequest): ContextPart[] {
  const known = new Set(stringsIn([tools, schema]));
  const definitions = DEFINITION_KEYS.flatMap((key) => textsIn(body[key])).filter((text) => !known.has(text));
  return [
    contextPart(SOURCES.definitions, definitions.join('\n')),
    contextPart(SOURCES.document, stringsIn(DOCUMENT_KEYS.map((key) => body[key])).join('\n')),
  ].filter(({ text }) => text.trim() !== '');
}

function textsIn(definition: unknown): string[] {
  if (Array.isArray(definition)) return definition.flatMap(textsIn);
  if (!isObject(definition)) return stringsIn(definition);
  return Object.entries(definition).flatMap(([key, value]) =>
    key === 'type' || ACCESS_KEY.test(key) ? [] : textsIn(value),
  );
}

export function contextPart(source: string, text: string): ContextPart {
  return { surface: 'context', input: true, source, text };
}
