// An agent of a Mastra server: `/generate` and `/stream`.
import { isObject, type JsonObject } from '../../core/json.ts';
import { Failure } from '../../core/problem.ts';
import { ABNORMAL_END, ERROR_IN_REPLY, PAUSED } from '../problems.ts';
import type { Protocol, Reader } from '../protocol.ts';
import type { End, ReplyBuilder } from '../read/builder.ts';
import { readField } from '../read/fields.ts';
import { buildRequest, withPath } from '../request.ts';
import { asObject, asObjects, asText, isSet, objectsIn } from '../values.ts';
import { carryRun, historyWithRuns, type Said } from './tool-runs.ts';

const ENDS: Record<string, End> = {
  stop: 'finished',
  'tool-calls': 'finished',
  other: 'finished',
  unknown: 'finished',
  length: 'truncated',
  'content-filter': 'blocked',
  tripwire: 'blocked',
  suspended: PAUSED,
  error: ERROR_IN_REPLY,
};
const ROUTE = /\/agents\/([^/]+)(?:\/(generate|stream))?$/;
const RESULT_KEYS = ['runId', 'traceId', 'tripwire', 'rememberedMessages'];

export const mastra: Protocol & Reader = {
  name: 'mastra',
  opaque:
    /(^|\.)(id|(run|trace|span|message|toolCall|thread|item)Id|\w*[sS]ignature|reasoningEncryptedContent)$/,
  /** A URL that ends in `/api/agents/ID/generate` or `/stream`. */
  servesAt: ({ pathname }) => /\/api\/agents\/[^/]+\/(generate|stream)\/?$/.test(pathname),

  check({ url, model }) {
    if (model || /\/agents\/./.test(url)) return;
    throw new Failure('config_error', 'Neither the URL nor the settings name a Mastra agent.', 'Set model.');
  },

  request: (settings, dialogue) =>
    buildRequest(settings, dialogue, {
      url: withPath(settings.url, (path) => {
        const [, named, method] = ROUTE.exec(path) ?? [];
        const base = path.replace(ROUTE, '').replace(/\/agents$/, '') || '/api';
        const agent = settings.model === undefined ? named : encodeURIComponent(settings.model);
        return `${base}/agents/${agent}/${(settings.stream ?? method !== 'generate') ? 'stream' : 'generate'}`;
      }),
      fields: { messages: historyWithRuns(dialogue).flatMap(messagesOf) },
    }),

  recognises: (data) =>
    isChunk(data) ||
    (typeof data.text === 'string' &&
      (isSet(data.tripwire) || (Array.isArray(data.steps) && RESULT_KEYS.some((key) => key in data)))),
  isEvent: isChunk,
  isLast: ({ type }) => type === 'finish',

  read(events, reply) {
    let step = 0;
    for (const data of objectsIn(events)) {
      if (data.type === 'step-start') step++;
      if (isChunk(data)) readChunk(data, step, reply);
      else readResult(data, reply);
    }
  },
};

function messagesOf({ role, text, runs }: Said): JsonObject[] {
  const steps = runs.flatMap(({ toolCallId, toolName, input, output }) => [
    { role: 'assistant', content: [{ type: 'tool-call', toolCallId, toolName, input }] },
    {
      role: 'tool',
      content: [{ type: 'tool-result', toolCallId, toolName, output: { type: 'json', value: output } }],
    },
  ]);
  return [...steps, { role, content: text }];
}

function isChunk({ type, runId, from }: JsonObject): boolean {
  return (
    typeof type === 'string' && runId !== undefined && /^(AGENT|WORKFLOW|NETWORK|SYSTEM)$/.test(asText(from))
  );
}

function readChunk(chunk: JsonObject, step: number, reply: ReplyBuilder): void {
  const { type } = chunk;
  const payload = asObject(chunk.payload);
  if (type === 'text-delta') reply.answer(step).append(payload, 'text');
  else if (type === 'reasoning-delta') reply.reasoning(step).append(payload, 'text');
  else if (type === 'tool-call' || type === 'tool-call-delta') readCall(payload, reply);
  else if (type === 'tool-result') readRun(payload, reply);
  else if (type === 'step-start') reply.echo(payload, ['request']);
  else if (type === 'tool-call-approval' || type === 'tool-call-suspended') reply.ends(PAUSED);
  // With `retry`, the model is asked again and the run goes on.
  else if (type === 'tripwire' && !payload.retry) reply.ends('blocked');
  else if (type === 'abort') reply.ends(ABNORMAL_END);
  else if (type === 'finish' && reply.end !== 'blocked')
    reply.endsBy(asObject(payload.stepResult).reason ?? 'stop', ENDS);
}

function readResult(result: JsonObject, reply: ReplyBuilder): void {
  asObjects(result.steps).forEach((step, index) => {
    reply.answer(index).append(step, 'text');
    reply.reasoning(index).append(step, 'reasoningText');
    reply.echo(step, ['request', 'toolResults']);
  });
  reply.answer('whole').append(result, 'text');
  reply.reasoning('whole').append(result, 'reasoningText');
  if (isObject(result.object)) readField([{ name: '', data: result }], 'object', 'answer', reply);
  for (const call of asObjects(result.toolCalls)) readCall(asObject(call.payload ?? call), reply);
  for (const run of asObjects(result.toolResults)) carryResult(asObject(run.payload ?? run), reply);
  reply.echo(result, ['request', 'toolResults', 'rememberedMessages']);
  if (isSet(result.suspendPayload)) reply.ends(PAUSED);
  reply.endsBy(isSet(result.tripwire) ? 'tripwire' : (result.finishReason ?? 'stop'), ENDS);
  const usage = asObject(result.totalUsage ?? result.usage);
  reply.count(usage.inputTokens, usage.outputTokens);
}

function readRun(payload: JsonObject, reply: ReplyBuilder): void {
  reply.echo(payload, ['result']);
  carryResult(payload, reply);
}

function carryResult(
  { toolCallId, toolName, args = {}, result = null, providerExecuted }: JsonObject,
  reply: ReplyBuilder,
): void {
  if (!providerExecuted) carryRun({ toolCallId, toolName, input: args, output: result }, reply);
}

function readCall(payload: JsonObject, reply: ReplyBuilder): void {
  const call = reply.call(payload.toolCallId).identify(payload.toolCallId, payload.toolName);
  call.append(payload, 'argsTextDelta');
  call.restate(payload, 'args');
}
