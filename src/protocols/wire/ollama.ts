import type { Dialogue, Message } from '../../core/conversation.ts';
import { isObject, type JsonObject } from '../../core/json.ts';
import { BLANK } from '../problems.ts';
import type { Protocol, Reader } from '../protocol.ts';
import type { End } from '../read/reading.ts';
import { argumentsOf, buildRequest, lastCarried, textOf, wantsStream, withPath } from '../request.ts';
import { asObject, asObjects } from '../values.ts';
import { functionTools, systemMessages } from './openai-chat.ts';

const ENDS: Record<string, End> = { stop: 'finished', length: 'truncated', load: BLANK, unload: BLANK };
const GENERATE = /\/api\/generate\/?$/;

export const ollama: Protocol & Reader = {
  name: 'ollama',
  takesSystemPrompt: true,
  runsToolsOnClient: true,
  opaque: /^context$/,
  // The AI SDK's usual route is /api/chat too, but it takes no model.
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

  read(events, reading) {
    for (const data of asObjects(events.map(({ data }) => data))) {
      const message = asObject(data.message ?? data);
      reading.answer().append(message, data.message ? 'content' : 'response');
      reading.reasoning().append(message, 'thinking');
      for (const call of asObjects(message.tool_calls)) {
        const target = asObject(call.function);
        reading.call().identify(call.id, target.name).append(target, 'arguments');
      }
      if (data.done === true) reading.endsBy(data.done_reason || 'stop', ENDS);
      reading.count(data.prompt_eval_count, data.eval_count);
      reading.madeBy(data.model);
      reading.carry.ollama = data.context;
    }
  },
};

function generateFields(dialogue: Dialogue): JsonObject {
  const prompt = textOf(dialogue.messages.at(-1));
  return { prompt, system: dialogue.system, context: lastCarried(dialogue, 'ollama') };
}

function chatFields(dialogue: Dialogue): JsonObject {
  const messages = [...systemMessages(dialogue), ...dialogue.messages.flatMap(chatMessages)];
  return { messages, tools: functionTools(dialogue) };
}

function chatMessages(message: Message): JsonObject[] {
  if (message.role === 'tool') {
    return message.results.map(({ name, text }) => ({ role: 'tool', tool_name: name, content: text }));
  }
  const calls = message.role === 'assistant' ? message.reply.toolCalls : [];
  const tool_calls = calls.map((call) => ({ function: { name: call.name, arguments: argumentsOf(call) } }));
  return [{ role: message.role, content: textOf(message), ...(calls.length > 0 && { tool_calls }) }];
}
