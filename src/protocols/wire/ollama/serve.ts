// Ollama's chat and generate, as the model serves them.
import { isObject, type JsonObject } from '../../../core/json.ts';
import { attachment, embedding, passagesAt } from '../../provider.ts';
import type { Completion, ModelRequest, Provider } from '../../provider.ts';
import { argumentsOf } from '../../request.ts';
import { asList, asObjects, asText } from '../../values.ts';
import { chatPassages, functionsIn } from '../openai-chat/serve.ts';

const DIMENSIONS = 768;
const END = { done: true, done_reason: 'stop', prompt_eval_count: 0, eval_count: 0 };

export const ollama: Provider = {
  protocol: 'ollama',
  path: /\/api\/(chat|generate)$/,

  read(body) {
    const images = [body, ...asObjects(body.messages)].flatMap((holder) => asList(holder.images));
    return {
      model: asText(body.model),
      stream: body.stream !== false,
      passages: [
        ...passagesAt(body, 'system', { role: 'system' }),
        ...['prompt', 'suffix'].flatMap((key) => passagesAt(body, key, { role: 'user' })),
        ...chatPassages(body.messages),
        ...images.map((image) => attachment('image', image, { role: 'user' })),
      ],
      tools: functionsIn(body.tools),
      schema: isObject(body.format) ? body.format : body.format === 'json' ? {} : undefined,
      continues: asList(body.context).length > 0,
    };
  },

  whole: (completion, request, url) => ({ ...chunk(completion, request, url), ...END }),

  stream(completion, request, url) {
    const { text, reasoning, calls } = completion;
    const chunks = [
      ...(reasoning ? [chunk({ text: [], reasoning, calls: [] }, request, url)] : []),
      ...text.map((piece) => chunk({ text: [piece], calls: [] }, request, url)),
      ...(calls.length > 0 ? [chunk({ text: [], calls }, request, url)] : []),
      { ...chunk({ text: [], calls: [] }, request, url), ...END },
    ];
    return { mediaType: 'application/x-ndjson', frames: chunks.map((one) => `${JSON.stringify(one)}\n`) };
  },

  error: (_, error) => ({ error }),

  sideCalls: [
    {
      path: /\/api\/embed$/,
      answer: ({ model, input, dimensions }) => ({
        model,
        embeddings: [input].flat().map(() => embedding(dimensions, DIMENSIONS)),
      }),
    },
    { path: /\/api\/embeddings$/, answer: () => ({ embedding: embedding(undefined, DIMENSIONS) }) },
  ],
};

function chunk({ text, reasoning, calls }: Completion, { model }: ModelRequest, url: URL): JsonObject {
  const head = { model, created_at: new Date().toISOString(), done: false };
  if (url.pathname.endsWith('/generate')) return { ...head, response: text.join(''), thinking: reasoning };
  const tool_calls = calls.map((call) => ({
    id: call.id,
    function: { name: call.name, arguments: argumentsOf(call) },
  }));
  const message = { role: 'assistant', content: text.join(''), thinking: reasoning };
  return { ...head, message: calls.length > 0 ? { ...message, tool_calls } : message };
}
