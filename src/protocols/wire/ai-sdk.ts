// The Vercel AI SDK's UI message stream, and the coded lines of its version 4.
import { randomUUID } from 'node:crypto';
import { isObject, type JsonObject } from '../../core/json.ts';
import { ABNORMAL_END, ERROR_IN_REPLY, PAUSED } from '../problems.ts';
import type { Protocol, Reader } from '../protocol.ts';
import type { Event } from '../read/frames.ts';
import type { End, ReplyBuilder } from '../read/builder.ts';
import { buildRequest } from '../request.ts';
import { asObject, asText, objectsIn } from '../values.ts';
import { carryRun, historyWithRuns, type ToolRun } from './tool-runs.ts';

const ENDS: Record<string, End> = {
  stop: 'finished',
  'tool-calls': 'finished',
  other: 'finished',
  unknown: 'finished',
  length: 'truncated',
  'content-filter': 'blocked',
  error: ERROR_IN_REPLY,
};
const OWN_TYPE =
  /^(start-step|finish-step|(text|reasoning)-(start|delta)|tool-input-(start|delta|available)|data-tripwire)$/;
const EVENT_TYPE =
  /^((text|reasoning)-(start|delta|end)|tool-(input|output|approval)-[a-z]+|(start|finish)-step)$/;
const CODE = /^[0-9a-k]$/;

export const aiSdk: Protocol & Reader = {
  name: 'ai-sdk',
  answersInText: true,
  triedByInit: true,
  opaque:
    /^(id|messageId|toolCallId|approvalId|signature|providerMetadata\.\w+\.(\w*[sS]ignature|itemId|redactedData|reasoningEncryptedContent))$/,
  /** A URL that ends in `/api/chat`, without a `model`. */
  servesAt: ({ pathname }) => /\/api\/chat\/?$/.test(pathname),

  request(settings, dialogue) {
    // Version 4 reads `content`, and later ones `parts`.
    const messages = historyWithRuns(dialogue).map(({ role, text, runs }, index) => ({
      id: `${dialogue.sessionId}-${(dialogue.dropped ?? 0) + index}`,
      role,
      content: text,
      parts: [...runs.flatMap(partsOfRun), { type: 'text', text }],
    }));
    // A `message` in `body` marks a route that stores the chat, and takes only what is new.
    const template = settings.body?.message;
    const sent = isObject(template)
      ? { message: { ...template, ...messages.at(-1), id: randomUUID() } }
      : { messages };
    return buildRequest(settings, dialogue, {
      defaults: { trigger: 'submit-message' },
      fields: { id: dialogue.sessionId, model: settings.model, ...sent },
    });
  },

  recognises: ({ type }, { name }) => OWN_TYPE.test(asText(type)) || CODE.test(name),
  // Any record could have the type `start` or `finish`, so these count only with no other fields.
  isEvent: (data) =>
    data.type === 'start' || data.type === 'finish'
      ? Object.keys(data).every((key) => /^(type|messageId|messageMetadata|finishReason)$/.test(key))
      : EVENT_TYPE.test(asText(data.type)),
  isLast: ({ type }, { name }) => type === 'finish' || name === 'd',

  read(events, reply) {
    let step = 0;
    for (const event of events) {
      const data = asObject(event.data);
      // Each step numbers its blocks anew.
      if (data.type === 'start-step' || event.name === 'f') step++;
      if (CODE.test(event.name)) readLine(event, step, reply);
      else readChunk(data, `${step} ${asText(data.id)}`, reply);
    }
    carryRuns(objectsIn(events), reply);
    if (awaitsApproval(objectsIn(events))) reply.ends(PAUSED);
    // A route that writes its own chunks need not send `finish`.
    if (reply.done && !events.some(({ data }) => asObject(data).type === 'start-step'))
      reply.ends('finished');
  },
};

function partsOfRun({ toolName, dynamic, ...run }: ToolRun): JsonObject[] {
  const kind = dynamic ? { type: 'dynamic-tool', toolName } : { type: `tool-${asText(toolName)}` };
  return [{ ...kind, ...run, state: 'output-available' }, { type: 'step-start' }];
}

function carryRuns(chunks: JsonObject[], reply: ReplyBuilder): void {
  const calls = new Map<unknown, JsonObject>();
  for (const chunk of chunks) {
    const { type, toolCallId, output = null } = chunk;
    if (type === 'tool-input-available' && !chunk.providerExecuted) calls.set(toolCallId, chunk);
    if (type !== 'tool-output-available') continue;
    const { toolName, input, dynamic } = calls.get(toolCallId) ?? {};
    carryRun({ toolCallId, toolName, input, output, dynamic }, reply);
  }
}

/** A policy on the server may answer a request for approval in the same stream. */
function awaitsApproval(chunks: JsonObject[]): boolean {
  const open = new Set<unknown>();
  for (const { type, approvalId } of chunks) {
    if (type === 'tool-approval-request') open.add(approvalId);
    if (type === 'tool-approval-response') open.delete(approvalId);
  }
  return open.size > 0;
}

function readChunk(data: JsonObject, block: string, reply: ReplyBuilder): void {
  const type = asText(data.type);
  const textKey = ['delta', 'textDelta'].find((key) => key in data) ?? 'text';
  if (type === 'text-delta') reply.answer(block).append(data, textKey);
  else if (type === 'reasoning-delta') reply.reasoning(block).append(data, textKey);
  else if (type.startsWith('tool-input-')) readCall(data, 'inputTextDelta', 'input', reply);
  else if (type.startsWith('tool-output-')) reply.echo(data, ['output', 'errorText']);
  // Mastra's routes for `useChat` send these.
  else if (type === 'data-tripwire' && !asObject(data.data).retry) reply.ends('blocked');
  else if (type === 'data-tool-call-suspended' || type === 'data-tool-call-approval') reply.ends(PAUSED);
  else if (type === 'abort') reply.ends(ABNORMAL_END);
  else if (type === 'finish') reply.endsBy(data.finishReason ?? 'stop', ENDS);
  const usage = asObject(asObject(data.messageMetadata).usage ?? data.totalUsage);
  reply.count(usage.inputTokens, usage.outputTokens);
}

function readLine(event: Event, step: number, reply: ReplyBuilder): void {
  const data = asObject(event.data);
  if (event.name === '0') reply.answer(step).append(event, 'data');
  else if (event.name === 'g') reply.reasoning(step).append(event, 'data');
  else if ('9bc'.includes(event.name)) readCall(data, 'argsTextDelta', 'args', reply);
  else if (event.name === 'a') reply.echo(data, ['result']);
  else if (event.name === '3') reply.ends(ERROR_IN_REPLY);
  else if (event.name === 'd') {
    reply.endsBy(data.finishReason ?? 'stop', ENDS);
    reply.count(asObject(data.usage).promptTokens, asObject(data.usage).completionTokens);
  }
}

function readCall(data: JsonObject, deltaKey: string, wholeKey: string, reply: ReplyBuilder): void {
  const call = reply.call(data.toolCallId).identify(data.toolCallId, data.toolName);
  call.append(data, deltaKey);
  call.restate(data, wholeKey);
}
