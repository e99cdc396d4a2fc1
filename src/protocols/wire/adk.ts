// The API server of Google's Agent Development Kit: `/run` and `/run_sse`. `model` names the app.
import type { Dialogue, WireRequest, WireSettings } from '../../core/conversation.ts';
import { isObject, parseJson, type JsonObject } from '../../core/json.ts';
import { Failure } from '../../core/problem.ts';
import { PAUSED, SIGN_IN_NEEDED } from '../problems.ts';
import type { Protocol, Reader } from '../protocol.ts';
import type { End, ReplyBuilder } from '../read/builder.ts';
import { buildRequest, lastCarried, textOf, withPath } from '../request.ts';
import { asObject, asObjects, asText, holdsError, isSet, objectsIn } from '../values.ts';

/** ADK gives the model's finish reason as an error code, unless it is a normal stop. */
const STOPS = new Map<unknown, End>([
  ['MAX_TOKENS', 'truncated'],
  ...['SAFETY', 'RECITATION', 'BLOCKLIST', 'PROHIBITED_CONTENT', 'SPII', 'MODEL_ARMOR', 'JAILBREAK'].map(
    (reason): [string, End] => [reason, 'blocked'],
  ),
]);
/** The calls with which ADK itself stops a run. */
const PAUSES = new Map<unknown, End>([
  ['adk_request_confirmation', PAUSED],
  ['adk_request_input', PAUSED],
  ['adk_request_credential', SIGN_IN_NEEDED],
]);
const RUN = /\/run(_sse)?$/;

export const adk: Protocol & Reader = {
  name: 'adk',
  opaque: /(^|\.)(id|invocationId|longRunningToolIds|thoughtSignature|inlineData\.data)$/,
  /** A URL that ends in `/run_sse`. */
  servesAt: ({ pathname }) => /\/run_sse\/?$/.test(pathname),

  check(settings) {
    if (namesOf(settings).appName) return;
    throw new Failure('config_error', 'The settings name no ADK app.', "Set model to the app's name.");
  },

  request: (settings, dialogue) =>
    run(settings, dialogue, lastCarried(dialogue, 'adk') ?? dialogue.sessionId),

  /** The server refuses a run in a session that it does not know, so the first turn makes one. */
  async exchange({ settings, dialogue, send, read }) {
    const known = lastCarried(dialogue, 'adk');
    const made = known === undefined ? await send(newSession(settings)) : undefined;
    if (made && (made.cutOff || made.status >= 300)) return [read(made)];
    const id = known ?? asObject(parseJson(made?.text ?? '')).id ?? dialogue.sessionId;
    const reply = read(await send(run(settings, dialogue, id)));
    return [...(made ? [read(made)] : []), { ...reply, carry: { adk: id } }];
  },

  recognises: isEvent,
  isEvent,
  streamId: 'invocationId',
  holdsError: (data) => holdsError(data) && !STOPS.has(data.errorCode),

  read(events, reply) {
    const all = objectsIn(events);
    // An author's partial events add to one message, and its next whole event states that message again.
    const closed = new Map<unknown, number>();
    for (const data of all) {
      const count = closed.get(data.author) ?? 0;
      const id = `${asText(data.author)} ${count}`;
      if (data.author === 'user') reply.echo(data, ['content']);
      else readContent(data, id, reply);
      if (!data.partial) closed.set(data.author, count + 1);
      const stop = STOPS.get(data.errorCode ?? data.finishReason);
      if (stop) reply.ends(stop);
      const usage = asObject(data.usageMetadata);
      reply.count(usage.promptTokenCount, usage.candidatesTokenCount, id);
      reply.madeBy(data.modelVersion);
    }
    const last = all.at(-1) ?? {};
    if (!last.partial) reply.ends(isSet(last.longRunningToolIds) ? PAUSED : 'finished');
  },
};

function isEvent(data: JsonObject): boolean {
  return 'invocationId' in data && 'author' in data;
}

function namesOf({ model, body }: WireSettings): { appName: string; userId: string } {
  return { appName: model ?? asText(body?.appName), userId: asText(body?.userId) || 'blabcheck' };
}

function newSession(settings: WireSettings): WireRequest {
  const [app, user] = Object.values(namesOf(settings)).map(encodeURIComponent);
  const url = withPath(settings.url, (path) => `${path.replace(RUN, '')}/apps/${app}/users/${user}/sessions`);
  return { url, method: 'POST', headers: {}, body: {} };
}

function run(settings: WireSettings, dialogue: Dialogue, sessionId: unknown): WireRequest {
  const streams = settings.stream ?? settings.url.includes('/run_sse');
  return buildRequest(settings, dialogue, {
    url: withPath(settings.url, (path) => path.replace(RUN, '') + (streams ? '/run_sse' : '/run')),
    defaults: { streaming: streams },
    fields: {
      ...namesOf(settings),
      sessionId,
      newMessage: { role: 'user', parts: [{ text: textOf(dialogue.messages.at(-1)) }] },
    },
  });
}

function readContent({ content, partial }: JsonObject, id: string, reply: ReplyBuilder): void {
  const texts = { answer: '', reasoning: '' };
  for (const part of asObjects(asObject(content).parts)) {
    if (typeof part.text === 'string') {
      const surface = part.thought ? 'reasoning' : 'answer';
      texts[surface] += part.text;
      reply.claim(part, 'text', surface);
    }
    reply.echo(part, ['functionResponse', 'codeExecutionResult']);
    const call = part.functionCall;
    if (!isObject(call)) continue;
    reply.call(call.id).identify(call.id, call.name).restate(call, 'args');
    const pause = PAUSES.get(call.name);
    if (pause) reply.ends(pause);
  }
  for (const surface of ['answer', 'reasoning'] as const) {
    reply.channel(surface, id)[partial ? 'append' : 'restate'](texts, surface);
  }
}
