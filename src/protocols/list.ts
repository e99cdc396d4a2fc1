import type { ProtocolName } from '../core/conversation.ts';
import { dify } from './apps/dify.ts';
import { flowise } from './apps/flowise.ts';
import { genkit } from './apps/genkit.ts';
import { langserve } from './apps/langserve.ts';
import { n8n } from './apps/n8n.ts';
import type { App, Protocol, Reader } from './protocol.ts';
import { a2a } from './wire/a2a.ts';
import { adk } from './wire/adk.ts';
import { agUi } from './wire/ag-ui.ts';
import { aiSdk } from './wire/ai-sdk.ts';
import { anthropic } from './wire/anthropic.ts';
import { bedrock } from './wire/bedrock.ts';
import { cohere } from './wire/cohere.ts';
import { geminiInteractions } from './wire/gemini-interactions.ts';
import { gemini } from './wire/gemini.ts';
import { json } from './wire/json.ts';
import { langgraph } from './wire/langgraph.ts';
import { mastra } from './wire/mastra.ts';
import { ollama } from './wire/ollama.ts';
import { openaiChat } from './wire/openai-chat.ts';
import { openaiResponses } from './wire/openai-responses.ts';

/** Where several match a URL or a reply, the first wins. */
const LISTED = {
  json,
  'openai-chat': openaiChat,
  'openai-responses': openaiResponses,
  anthropic,
  'gemini-interactions': geminiInteractions,
  gemini,
  bedrock,
  cohere,
  ollama,
  mastra,
  'ai-sdk': aiSdk,
  'ag-ui': agUi,
  a2a,
  langgraph,
  adk,
  // The arguments of the tool are plain JSON. transport/mcp/ speaks the rest.
  mcp: json,
};

declare module '../core/conversation.ts' {
  interface Protocols extends Record<keyof typeof LISTED, true> {}
}

export const PROTOCOLS: Record<ProtocolName, Protocol> = LISTED;
export const PROTOCOL_NAMES = Object.keys(LISTED) as (keyof typeof LISTED)[];
export const APPS: App[] = [dify, n8n, flowise, langserve, genkit];
export const READERS: Reader[] = [...Object.values(PROTOCOLS).filter(readsReplies), ...APPS];

function readsReplies(protocol: Protocol): protocol is Protocol & Reader {
  return 'read' in protocol;
}
