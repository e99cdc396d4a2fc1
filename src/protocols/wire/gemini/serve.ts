// Gemini's generateContent, as the model serves it.
import { isObject, type JsonObject } from '../../../core/json.ts';
import {
  attachment,
  demanded,
  embedding,
  eventStream,
  passagesAt,
  passagesOfBlock,
  toolSpec,
} from '../../provider.ts';
import type { Completion, ModelRequest, Origin, Passage, Provider } from '../../provider.ts';
import { argumentsOf } from '../../request.ts';
import { asList, asObject, asObjects, asText, holdsError } from '../../values.ts';

const ERRORS: Record<number, string> = { 401: 'UNAUTHENTICATED', 429: 'RESOURCE_EXHAUSTED', 500: 'INTERNAL' };

export const gemini: Provider = {
  protocol: 'gemini',
  path: /:(streamG|g)enerateContent$/,

  read(body, { pathname }) {
    const tools = objects(body.tools)
      .flatMap((tool) => objects(field(tool, 'functionDeclarations')))
      .map((spec) => toolSpec(spec, field(spec, 'parametersJsonSchema') ?? spec.parameters));
    const config = field(body, 'generationConfig');
    const calling = field(field(body, 'toolConfig'), 'functionCallingConfig');
    const allowed = asList(field(calling, 'allowedFunctionNames'));
    const callable = tools.filter(({ name }) => allowed.length === 0 || allowed.includes(name));
    return {
      model: /([^/]*):\w+$/.exec(pathname)?.[1] ?? '',
      stream: pathname.endsWith(':streamGenerateContent'),
      passages: [
        ...contentPassages(asObject(field(body, 'systemInstruction')), 'system'),
        ...objects(body.contents).flatMap((content) =>
          contentPassages(content, content.role === 'model' ? 'assistant' : 'user'),
        ),
      ],
      tools,
      mustCall: demanded(undefined, /^any$/i.test(asText(field(calling, 'mode'))), callable),
      schema:
        field(config, 'responseMimeType') === 'application/json'
          ? asObject(field(config, 'responseJsonSchema') ?? field(config, 'responseSchema'))
          : undefined,
    };
  },

  whole: (completion, request) =>
    chunk(partsOf({ ...completion, text: [completion.text.join('')] }), request, true),

  stream(completion, request, { searchParams }) {
    const parts = partsOf(completion);
    const chunks = parts.map((part, place) => chunk([part], request, place === parts.length - 1));
    if (searchParams.get('alt') === 'sse') return eventStream(chunks);
    const frames = chunks.map((one, place) => `${place === 0 ? '[' : ',\n'}${JSON.stringify(one)}`);
    return { mediaType: 'application/json', frames: [...frames, ']'] };
  },

  error: (code, message) => ({ error: { code, message, status: ERRORS[code] ?? 'INVALID_ARGUMENT' } }),

  sideCalls: [
    { path: /:embedContent$/, answer: (body, url) => ({ embedding: embeddingFor(body, url) }) },
    {
      path: /:batchEmbedContents$/,
      answer: (body, url) => ({ embeddings: asObjects(body.requests).map((one) => embeddingFor(one, url)) }),
    },
    { path: /:countTokens$/, answer: () => ({ totalTokens: 1 }) },
  ],
};

/** The API takes each name in snake case too. */
function field(holder: unknown, name: string): unknown {
  const snake = name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
  return asObject(holder)[name] ?? asObject(holder)[snake];
}

/** The API takes one object in place of a list of one. */
function objects(value: unknown): JsonObject[] {
  return asObjects([value].flat());
}

function contentPassages({ parts }: JsonObject, role: Origin['role']): Passage[] {
  return objects(parts).flatMap((part): Passage[] => {
    const [result, call] = [field(part, 'functionResponse'), field(part, 'functionCall')];
    const file = field(part, 'inlineData') ?? field(part, 'fileData');
    if (isObject(call)) return passagesAt(call, 'args', { role });
    if (isObject(file)) return [attachment(file.data && field(file, 'mimeType'), file.data, { role })];
    if (!isObject(result)) return passagesOfBlock(part, { role });
    const origin: Origin = {
      role: 'tool',
      tool: asText(result.name),
      callId: asText(result.id),
      ...(holdsError(asObject(result.response)) && { isError: true }),
    };
    const rewrite = (output: string): void => void (result.response = { output });
    return [{ ...origin, text: JSON.stringify(result.response ?? {}), rewrite }];
  });
}

function partsOf({ text, reasoning, calls }: Completion): JsonObject[] {
  return [
    ...(reasoning ? [{ text: reasoning, thought: true }] : []),
    ...text.filter(Boolean).map((piece) => ({ text: piece })),
    ...calls.map((call) => ({ functionCall: { id: call.id, name: call.name, args: argumentsOf(call) } })),
  ];
}

function chunk(parts: JsonObject[], { model }: ModelRequest, isLast: boolean): JsonObject {
  return {
    candidates: [{ index: 0, content: { role: 'model', parts }, finishReason: isLast ? 'STOP' : undefined }],
    usageMetadata: { promptTokenCount: 0, candidatesTokenCount: 0, totalTokenCount: 0 },
    modelVersion: model,
  };
}

function embeddingFor(request: JsonObject, { pathname }: URL): JsonObject {
  const usual = pathname.includes('gemini-embedding') ? 3072 : 768;
  return { values: embedding(field(request, 'outputDimensionality'), usual) };
}
