import type { ProtocolName } from '../core/conversation.ts';
import { dify } from './apps/dify.ts';
import { flowise } from './apps/flowise.ts';
import { langserve } from './apps/langserve.ts';
import { n8n } from './apps/n8n.ts';
import type { Protocol, Reader } from './protocol.ts';
import { a2a } from './wire/a2a.ts';
import { agUi } from './wire/ag-ui.ts';
import { aiSdk } from './wire/ai-sdk.ts';
import { anthropic } from './wire/anthropic.ts';
import { gemini } from './wire/gemini.ts';
import { json } from './wire/json.ts';
import { langgraph } from './wire/langgraph.ts';
import { ollama } from './wire/ollama.ts';
import { openaiChat } from './wire/openai-chat.ts';
import { openaiResponses } from './wire/openai-responses.ts';

const NAMED = {
  'openai-chat': openaiChat,
  'openai-responses': openaiResponses,
  anthropic,
  gemini,
  ollama,
  'ai-sdk': aiSdk,
  'ag-ui': agUi,
  a2a,
  langgraph,
};

export const PROTOCOLS: Record<ProtocolName, Protocol> = { json, ...NAMED };

/** The apps are asked through `json`, but their replies have formats of their own. */
export const READERS: Reader[] = [...Object.values(NAMED), dify, n8n, flowise, langserve];
