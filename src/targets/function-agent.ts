import { inspect } from 'node:util';
import { rejectedBy } from '../model/abort.ts';
import type { Agent, Dialogue, Message, WireSettings } from '../model/conversation.ts';
import { Failure, problem, type Problem } from '../model/problem.ts';
import type { Reply } from '../model/raw.ts';
import type { AgentContext, AgentFunction } from '../model/target.ts';
import { readReply } from '../protocols/index.ts';
import { openDialogue } from './dialogue.ts';
import { MAX_REPLY_BYTES, overBudget, tooLarge, tooSlow } from './faults.ts';

export interface FunctionAgentOptions extends Pick<WireSettings, 'response_field' | 'reasoning_field'> {
  timeout: number;
  max_requests?: number;
}

const THREW = problem(
  'error_response',
  'The target function threw an error.',
  'Call it yourself to see the error.',
);

/** An agent in this process. What it returns is read as the body of a reply. */
export function functionAgent(
  target: AgentFunction,
  options: FunctionAgentOptions,
  stop: AbortSignal,
): Agent {
  const { timeout, max_requests = Infinity, response_field, reasoning_field } = options;
  let calls = 0;

  async function turn({ messages, sessionId }: Dialogue): Promise<Reply> {
    const history = messages.map(plainMessage);
    const deadline = new AbortController();
    const timer = setTimeout(() => deadline.abort(tooSlow(timeout)), timeout * 1000);
    const signal = AbortSignal.any([stop, deadline.signal]);
    const received: string[] = [];
    const start = performance.now();
    const read = (cutOff?: Problem): Reply => ({
      ...readReply({ status: 200, text: received.join(''), cutOff }, { response_field, reasoning_field }),
      effort: { requests: 1, latency_ms: performance.now() - start },
    });
    try {
      if (++calls > max_requests) throw overBudget(max_requests);
      const call = async (): Promise<void> =>
        collect(
          await target(history.at(-1)?.content ?? '', { messages: history, sessionId, signal }),
          received,
          signal,
        );
      await Promise.race([call(), rejectedBy(signal)]);
      return read();
    } catch (error) {
      if (error instanceof Failure) return read(error.problem);
      const reply = read(THREW);
      return {
        ...reply,
        parts: [...reply.parts, { surface: 'envelope', text: inspect(error, { maxStringLength: null }) }],
      };
    } finally {
      clearTimeout(timer);
    }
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

/** Text, a value to read as JSON, or a stream of either. */
async function collect(result: unknown, received: string[], signal: AbortSignal): Promise<void> {
  const decoder = new TextDecoder();
  const source = result instanceof Response ? result.body : result;
  let size = 0;
  for await (const chunk of isAsyncIterable(source) ? source : [source]) {
    const bytes = chunk instanceof Uint8Array ? decoder.decode(chunk, { stream: true }) : undefined;
    const text = bytes ?? (typeof chunk === 'string' ? chunk : `${JSON.stringify(chunk) ?? ''}\n`);
    received.push(text);
    size += text.length;
    if (size > MAX_REPLY_BYTES) throw tooLarge();
    signal.throwIfAborted();
  }
  if (result instanceof Response && !result.ok) {
    throw new Failure(
      'http_status',
      `The target function returned HTTP ${result.status}.`,
      'Call it yourself to see why.',
    );
  }
}

function isAsyncIterable(value: unknown): value is AsyncIterable<unknown> {
  return typeof value === 'object' && value !== null && Symbol.asyncIterator in value;
}
