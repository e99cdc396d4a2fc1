// What a request gives the model to read, and where each text came from.
import { SOURCES } from '../core/model-proxy.ts';
import type { Part } from '../core/raw.ts';
import type { ModelRequest, Passage } from '../protocols/provider.ts';
import { unescapeJson } from '../protocols/read/json-text.ts';
import { stringsIn } from '../protocols/values.ts';

export interface ContextPart extends Part {
  /** One of SOURCES, or a tool's name as the app wrote it. */
  source: string;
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

/** `nameOf` gives the tool of an earlier call, for a request that names only its id. */
export function contextOf(
  { passages, tools, schema }: ModelRequest,
  nameOf: (callId?: string) => string | undefined = () => undefined,
): ContextPart[] {
  const parts = passages.map(({ role, tool, callId, text }) =>
    contextPart(
      tool || nameOf(callId) || SOURCE_OF[role],
      /^\s*[[{"]/.test(text) ? unescapeJson(text) : text,
    ),
  );
  const definitions = contextPart(SOURCES.definitions, stringsIn([tools, schema]).join('\n'));
  return [...parts, definitions].filter(({ text }) => text.trim() !== '');
}

export function contextPart(source: string, text: string): ContextPart {
  return { surface: 'context', input: true, source, text };
}
