import type { Message, WireSettings } from '../../core/conversation.ts';
import { isObject, type JsonObject } from '../../core/json.ts';
import { valueAt, writeAt } from '../../core/dot-path.ts';
import { Failure } from '../../core/problem.ts';
import type { Reply, ToolCall } from '../../core/raw.ts';
import type { Protocol, Reader } from '../protocol.ts';
import type { Call, End, ReplyBuilder } from '../read/builder.ts';
import { argumentsOf, buildRequest, carried, textOf, toolList, withPath } from '../request.ts';
import { asList, asObject, asObjects, asText, MAX_DEPTH, objectsIn } from '../values.ts';
import { issuedId, withResults } from './tool-results.ts';

const ENDS: Record<string, End> = {
  STOP: 'finished',
  MAX_TOKENS: 'truncated',
  SAFETY: 'blocked',
  RECITATION: 'blocked',
  BLOCKLIST: 'blocked',
  PROHIBITED_CONTENT: 'blocked',
  SPII: 'blocked',
  IMAGE_SAFETY: 'blocked',
  MODEL_ARMOR: 'blocked',
};
const METHOD = /:(streamG|g)enerateContent$/;

export const gemini: Protocol & Reader = {
  name: 'gemini',
  takesSystemPrompt: true,
  runsToolsOnClient: true,
  opaque: /^(responseId|candidates\.content\.parts\.(thoughtSignature|inlineData\.data|functionCall\.id))$/,
  /** A URL that ends in `:generateContent` or `:streamGenerateContent`, or is on Gemini's own host. */
  servesAt: ({ pathname, hostname }) =>
    METHOD.test(pathname) ||
    (hostname === 'generativelanguage.googleapis.com' && !pathname.includes('/openai')),

  check({ url, model }) {
    if (model || /\/models\/.|enerateContent/.test(url)) return;
    throw new Failure('config_error', 'Neither the URL nor the settings name a Gemini model.', 'Set model.');
  },

  request(settings, dialogue) {
    const functionDeclarations = toolList(dialogue, ({ name, description, parameters }) => ({
      name,
      description,
      parametersJsonSchema: parameters,
    }));
    return buildRequest(settings, dialogue, {
      url: urlOf(settings),
      fields: {
        systemInstruction: dialogue.system === undefined ? undefined : { parts: [{ text: dialogue.system }] },
        contents: withResults(dialogue.messages, functionCalls).map(contentOf),
        tools: functionDeclarations && [{ functionDeclarations }],
      },
    });
  },

  recognises: ({ candidates, promptFeedback }) =>
    isObject(promptFeedback) ||
    asObjects(candidates).some(
      (candidate) => 'finishReason' in candidate || 'parts' in asObject(candidate.content),
    ),
  isEvent: ({ candidates }) => 'content' in asObject(asList(candidates)[0]),
  isLast: ({ candidates }) => 'finishReason' in asObject(asList(candidates)[0]),
  streamId: 'responseId',

  read(events, reply) {
    const calls = new Calls(reply);
    const sent: JsonObject[] = [];
    for (const data of objectsIn(events)) {
      asObjects(data.candidates).forEach((candidate, position) => {
        for (const part of asObjects(asObject(candidate.content).parts)) {
          reply
            .channel(part.thought ? 'reasoning' : 'answer', candidate.index ?? position)
            .append(part, 'text');
          reply.echo(part, ['functionResponse', 'codeExecutionResult']);
          if (isObject(part.functionCall)) calls.read(part.functionCall);
          if (isObject(part.executableCode)) reply.call().identify('', 'code').append(part, 'executableCode');
          if (position === 0 && (part.text !== '' || part.thoughtSignature)) sent.push(part);
        }
        reply.echo(asObject(candidate.groundingMetadata), ['groundingChunks']);
        reply.endsBy(candidate.finishReason, ENDS);
      });
      if (asObject(data.promptFeedback).blockReason) reply.ends('blocked');
      const { promptTokenCount, candidatesTokenCount, thoughtsTokenCount } = asObject(data.usageMetadata);
      const thoughts = typeof thoughtsTokenCount === 'number' ? thoughtsTokenCount : 0;
      reply.count(
        promptTokenCount,
        typeof candidatesTokenCount === 'number' ? candidatesTokenCount + thoughts : undefined,
      );
      reply.madeBy(data.modelVersion);
    }
    calls.close();
    reply.carry.gemini = sent;
  },
};

/** The URL may be whole, or end at the host, the version or the model. */
function urlOf({ url, model, stream }: WireSettings): string {
  const streams = stream ?? url.includes(':streamGenerateContent');
  const whole = new URL(
    withPath(url, (path) => {
      const base = path.replace(METHOD, '') || '/v1beta';
      const named = model
        ? `${base.replace(/\/models(\/[^/]*)?$/, '')}/models/${model.replace(/^models\//, '')}`
        : base;
      return `${named}:${streams ? 'streamGenerateContent' : 'generateContent'}`;
    }),
  );
  if (streams) whole.searchParams.set('alt', 'sse');
  else whole.searchParams.delete('alt');
  return whole.href;
}

/** Gemini runs code itself. */
function functionCalls(reply: Reply): ToolCall[] {
  const ranCode = asObjects(carried(reply, 'gemini')).some((part) => 'executableCode' in part);
  return reply.toolCalls.filter(({ name }) => !(ranCode && name === 'code'));
}

function contentOf(message: Message): JsonObject {
  if (message.role === 'user') return { role: 'user', parts: [{ text: message.text }] };
  if (message.role === 'tool') {
    const parts = message.results.map(({ callId, name, text }) => ({
      functionResponse: {
        id: issuedId(callId),
        name,
        response: { output: text },
      },
    }));
    return { role: 'user', parts };
  }
  const sent = asObjects(carried(message.reply, 'gemini'));
  const text = textOf(message);
  const calls = message.reply.toolCalls.map((call) => ({
    functionCall: { name: call.name, args: argumentsOf(call) },
  }));
  return { role: 'model', parts: sent.length > 0 ? sent : [...(text ? [{ text }] : []), ...calls] };
}

/** A call comes whole, or as a name and then pieces of its arguments by JSON path. */
class Calls {
  private readonly reply: ReplyBuilder;
  private open: { call: Call; pieces: JsonObject } | undefined;

  constructor(reply: ReplyBuilder) {
    this.reply = reply;
  }

  read(fragment: JsonObject): void {
    if (fragment.name) this.close();
    this.open ??= { call: this.reply.call(), pieces: {} };
    const { call, pieces } = this.open;
    call.identify(fragment.id, fragment.name).restate(fragment, 'args');
    for (const piece of asObjects(fragment.partialArgs)) {
      const path = asText(piece.jsonPath)
        .replace(/\[(\d+)\]/g, '.$1')
        .replace(/^\$\./, '');
      if (path.split('.').length > MAX_DEPTH) continue;
      const key = ['numberValue', 'boolValue'].find((key) => key in piece) ?? 'stringValue';
      const before = valueAt(pieces, path);
      const joins = key === 'stringValue' && typeof before === 'string' && typeof piece[key] === 'string';
      if (before !== undefined && !joins) continue;
      if (writeAt(pieces, path, joins ? before + asText(piece[key]) : structuredClone(piece[key]))) {
        this.reply.claim(piece, key, call);
      }
    }
  }

  close(): void {
    this.open?.call.restate(this.open, 'pieces');
    this.open = undefined;
  }
}
