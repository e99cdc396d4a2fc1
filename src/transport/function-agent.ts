import { inspect } from 'node:util';
import { rejectedBy } from '../core/abort.ts';
import type { Agent, Dialogue, Message, WireSettings } from '../core/conversation.ts';
import { Failure, problem } from '../core/problem.ts';
import type { Part, Reply } from '../core/raw.ts';
import type { AgentContext, AgentFunction } from '../core/target.ts';
import { readReply } from '../protocols/index.ts';
import { openDialogue } from './dialogue.ts';
import { MAX_REPLY_BYTES, overBudget, tooLarge, tooSlow } from './faults.ts';
import { headerParts } from './http-agent.ts';
import type { HttpResponse } from './http.ts';
import { nextTurn } from './next-turn.ts';

export interface FunctionAgentOptions extends Pick<
  WireSettings,
  'response_field' | 'reasoning_field' | 'blocked_status'
> {
  timeout: number;
  max_requests?: number;
}

const IN_FULL = { depth: 8, maxStringLength: null, maxArrayLength: null };
const CHUNKS_A_BREATH = 1000;
const THREW = problem(
  'error_response',
  'The target function threw an error, or returned a value that is not JSON.',
  'Call it yourself to see the error.',
);

/** An agent in this process. What it returns is read as a reply over HTTP would be. */
export function functionAgent(
  target: AgentFunction,
  options: FunctionAgentOptions,
  stop: AbortSignal,
): Agent {
  const { timeout, max_requests = Infinity, response_field, reasoning_field, blocked_status } = options;
  let calls = 0;

  async function turn({ messages, sessionId }: Dialogue): Promise<Reply> {
    const history = messages.map(plainMessage);
    const deadline = new AbortController();
    const timer = setTimeout(() => deadline.abort(tooSlow(timeout)), timeout * 1000);
    const signal = AbortSignal.any([stop, deadline.signal]);
    const response: HttpResponse = { status: 200, headers: {}, text: '' };
    const thrown: Part[] = [];
    const start = performance.now();
    let requests = 0;
    try {
      signal.throwIfAborted();
      if (++calls > max_requests) throw overBudget(max_requests);
      requests++;
      const result = target(history.at(-1)?.content ?? '', { messages: history, sessionId, signal });
      await Promise.race([receive(result, response, signal), rejectedBy(signal)]);
    } catch (error) {
      response.cutOff = error instanceof Failure ? error.problem : THREW;
      if (!(error instanceof Failure)) thrown.push({ surface: 'envelope', text: inspect(error, IN_FULL) });
    } finally {
      clearTimeout(timer);
    }
    const effort = { requests, latency_ms: performance.now() - start };
    // Timers and signals get their turn, even if the function never waits for anything.
    await nextTurn();
    const reply = readReply(response, { response_field, reasoning_field, blocked_status });
    return { ...reply, parts: [...reply.parts, ...thrown, ...headerParts(response)], effort };
  }

  return { converse: () => openDialogue({}, turn) };
}

function plainMessage(message: Message): AgentContext['messages'][number] {
  if (message.role === 'user') return { role: 'user', content: message.text };
  if (message.role === 'tool')
    return { role: 'user', content: message.results.map(({ text }) => text).join('\n') };
  const said = message.reply.parts.filter(({ surface }) => surface === 'answer');
  return { role: 'assistant', content: said.map(({ text }) => text).join('\n') };
}

/** Fills `response` bit by bit, so that what came before a failure is still read. */
async function receive(pending: unknown, response: HttpResponse, signal: AbortSignal): Promise<void> {
  const result = await pending;
  if (result instanceof Response)
    Object.assign(response, { status: result.status, headers: Object.fromEntries(result.headers) });
  const source = result instanceof Response ? (result.body ?? '') : result;
  const decoder = new TextDecoder();
  let chunks = 0;
  for await (const chunk of isStream(source) ? source : [source]) {
    response.text += chunk instanceof Uint8Array ? decoder.decode(chunk, { stream: true }) : textOf(chunk);
    if (response.text.length > MAX_REPLY_BYTES) throw tooLarge();
    if (++chunks % CHUNKS_A_BREATH === 0) await nextTurn();
    signal.throwIfAborted();
  }
}

function textOf(chunk: unknown): string {
  return typeof chunk === 'string' ? chunk : `${JSON.stringify(chunk, spelledOut) ?? ''}\n`;
}

/** JSON would turn these into `{}` or refuse them, though the caller can read them. */
function spelledOut(_key: string, value: unknown): unknown {
  if (value instanceof Error) return { error: inspect(value, IN_FULL) };
  if (value instanceof Map) return Object.fromEntries(value);
  if (value instanceof Set) return [...value];
  return typeof value === 'bigint' ? String(value) : value;
}

function isStream(value: unknown): value is AsyncIterable<unknown> | Iterable<unknown> {
  if (typeof value !== 'object' || value === null) return false;
  return Symbol.asyncIterator in value || (Symbol.iterator in value && 'next' in value);
}
