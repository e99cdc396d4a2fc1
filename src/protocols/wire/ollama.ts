import type { Dialogue, Message } from '../../core/conversation.ts';
import { isObject, type JsonObject } from '../../core/json.ts';
import { BLANK } from '../problems.ts';
import type { Protocol, Reader } from '../protocol.ts';
import type { End } from '../read/builder.ts';
import {
  argumentsOf,
  buildRequest,
  carried,
  lastCarried,
  textOf,
  wantsStream,
  withPath,
} from '../request.ts';
import { asObject, asObjects, asText, objectsIn } from '../values.ts';
import { issuedId, withResults } from './tool-results.ts';
import { functionTools, systemMessages } from './openai-chat.ts';

const ENDS: Record<string, End> = { stop: 'finished', length: 'truncated', load: BLANK, unload: BLANK };
const GENERATE = /\/api\/generate\/?$/;

export const ollama: Protocol & Reader = {
  name: 'ollama',
  takesSystemPrompt: true,
  runsToolsOnClient: true,
  opaque: /^context$/,
  // The AI SDK's usual route is /api/chat too, but it takes no model.
  /** Port 11434 outside `/v1`; or a URL that ends in `/api/chat` or `/api/generate`, with a `model`. */
  servesAt: ({ pathname, port }, model) =>
    (port === '11434' && !pathname.startsWith('/v1')) ||
    (model !== undefined && /\/api\/(chat|generate)\/?$/.test(pathname)),

  request(settings, dialogue) {
    const { pathname } = new URL(settings.url);
    return buildRequest(settings, dialogue, {
      url: pathname === '/' ? withPath(settings.url, () => '/api/chat') : settings.url,
      fields: {
        model: settings.model,
        ...(GENERATE.test(pathname) ? generateFields(dialogue) : chatFields(dialogue)),
        stream: wantsStream(settings),
      },
    });
  },

  recognises: (data) =>
    typeof data.done === 'boolean' &&
    'model' in data &&
    (isObject(data.message) || typeof data.response === 'string'),
  isEvent: (data) => typeof data.done === 'boolean' && 'model' in data,
  isLast: (data) => data.done === true && 'model' in data,

  read(events, reply) {
    let thinking = '';
    for (const data of objectsIn(events)) {
      const message = asObject(data.message ?? data);
      reply.answer().append(message, data.message ? 'content' : 'response');
      reply.reasoning().append(message, 'thinking');
      thinking += asText(message.thinking);
      for (const call of asObjects(message.tool_calls)) {
        const target = asObject(call.function);
        reply.call().identify(call.id, target.name).append(target, 'arguments');
      }
      if (data.done === true) reply.endsBy(data.done_reason || 'stop', ENDS);
      reply.count(data.prompt_eval_count, data.eval_count);
      reply.madeBy(data.model);
      reply.carry.ollama = data.context;
    }
    if (thinking) reply.carry['ollama thinking'] = thinking;
  },
};

function generateFields(dialogue: Dialogue): JsonObject {
  const prompt = textOf(dialogue.messages.at(-1));
  return { prompt, system: dialogue.system, context: lastCarried(dialogue, 'ollama') };
}

function chatFields(dialogue: Dialogue): JsonObject {
  const messages = [...systemMessages(dialogue), ...withResults(dialogue.messages).flatMap(chatMessages)];
  return { messages, tools: functionTools(dialogue) };
}

function chatMessages(message: Message): JsonObject[] {
  if (message.role === 'tool') {
    return message.results.map(({ callId, name, text }) => ({
      role: 'tool',
      tool_name: name,
      tool_call_id: issuedId(callId),
      content: text,
    }));
  }
  const plain = { role: message.role, content: textOf(message) };
  if (message.role === 'user' || message.reply.toolCalls.length === 0) return [plain];
  const tool_calls = message.reply.toolCalls.map((call) => ({
    id: issuedId(call.id),
    function: { name: call.name, arguments: argumentsOf(call) },
  }));
  return [{ ...plain, thinking: carried(message.reply, 'ollama thinking'), tool_calls }];
}
