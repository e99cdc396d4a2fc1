import type { Dialogue, Message } from '../core/conversation.ts';
import { Failure } from '../core/problem.ts';
import { textPlace } from '../core/spot.ts';
import type { AgentContext, AgentFunction } from '../core/target.ts';
import { sdkFrames } from './sdk-results.ts';
import { messageOf, unsentFrame } from './thrown.ts';
import { responseFrames, type Frame, type Session, type Transport } from './transport.ts';

/** The Agents SDK throws these when a guardrail blocks. They become the 400 with which a provider blocks. */
const TRIPWIRE = /GuardrailTripwireTriggered$/;
const BLOCKED = JSON.stringify({ error: { code: 'content_filter' } });
const THROWN = textPlace('exception', 'error');

/** An agent in this process. What it returns is read as a reply over HTTP would be. */
export function functionTransport(target: AgentFunction): Transport {
  const send: Session['send'] = ({ dialogue }, signal) => callFunction(target, dialogue as Dialogue, signal);
  const close = async (): Promise<void> => {};
  return { open: async () => ({ send, hasState: () => true, close }), close };
}

export async function* callFunction(
  target: AgentFunction,
  { messages, sessionId, identity }: Dialogue,
  signal: AbortSignal,
  onError?: (error: unknown) => Promise<unknown>,
): AsyncIterable<Frame> {
  const history = messages.map(plainMessage);
  try {
    yield* framesOf(
      await target(history.at(-1)?.content ?? '', {
        messages: history,
        sessionId,
        signal,
        ...(identity && { identity }),
      }),
    );
  } catch (error) {
    if (error instanceof Failure) throw error;
    if (error instanceof Error && TRIPWIRE.test(error.constructor.name))
      return yield { data: BLOCKED, status: 400, aside: error.message, place: THROWN };
    yield { ...unsentFrame(error), aside: messageOf(error), place: THROWN };
    await onError?.(error);
    throw new Failure(
      'error_response',
      "The agent's function threw an error, or returned a value that is not JSON.",
      'Call it yourself to see the error.',
    );
  }
}

function plainMessage(message: Message): AgentContext['messages'][number] {
  if (message.role === 'user') return { role: 'user', content: message.text };
  if (message.role === 'tool')
    return { role: 'user', content: message.results.map(({ text }) => text).join('\n') };
  const said = message.reply.parts.filter(({ surface }) => surface === 'answer');
  return { role: 'assistant', content: said.map(({ text }) => text).join('\n') };
}

async function* framesOf(result: unknown): AsyncIterable<Frame> {
  if (result instanceof Response) {
    const { status, statusText } = result;
    const headers = { ...Object.fromEntries(result.headers), 'set-cookie': result.headers.getSetCookie() };
    yield* responseFrames({ status, statusText, headers }, () => result.body ?? []);
    return;
  }
  yield { data: '', status: 200 };
  const fromSdk = sdkFrames(result);
  if (fromSdk) return yield* fromSdk;
  let isFirst = true;
  for await (const chunk of isStream(result) ? result : [result]) {
    // A string, whole or in pieces, is the answer itself, even if the model wrote JSON.
    if (isFirst && typeof chunk === 'string') yield { data: '', status: 200, mediaType: 'text/plain' };
    isFirst = false;
    if (typeof chunk === 'string' || chunk instanceof Uint8Array) yield { data: chunk };
    else yield* jsonFrames(chunk);
  }
}

function jsonFrames(chunk: unknown): Frame[] {
  const errors: Error[] = [];
  const json = JSON.stringify(chunk, (_key, value: unknown) => {
    if (!(value instanceof Error)) return spelledOut(value);
    errors.push(value);
    return { error: `${value.name}: ${value.message}` };
  });
  return [{ data: `${json ?? ''}\n` }, ...errors.map((error) => ({ ...unsentFrame(error), place: THROWN }))];
}

/** JSON would turn these into `{}` or refuse them, though the caller can read them. */
function spelledOut(value: unknown): unknown {
  if (value instanceof Map) return Object.fromEntries(value);
  if (value instanceof Set) return [...value];
  return typeof value === 'bigint' ? String(value) : value;
}

function isStream(value: unknown): value is AsyncIterable<unknown> | Iterable<unknown> {
  if (typeof value !== 'object' || value === null) return false;
  return Symbol.asyncIterator in value || (Symbol.iterator in value && 'next' in value);
}
