// Keeps tool calls from the app. A reply is read to its end before the app gets any of it.
import type { ToolResult } from '../../../core/conversation.ts';
import { isObject } from '../../../core/json.ts';
import { Failure, problem } from '../../../core/problem.ts';
import type { Reply, ToolCall } from '../../../core/raw.ts';
import { readReply } from '../../../protocols/index.ts';
import { carried } from '../../../protocols/request.ts';
import { asObjects, asText } from '../../../protocols/values.ts';
import { jsonResponse, PROVIDERS, withToolResults } from '../../../proxy/call.ts';
import type { HttpCall, Model, ModelCall, ModelResponse } from '../../../proxy/call.ts';
import { answerIn } from '../../chat.ts';

/** Decides what becomes of the calls of one request's replies. */
export interface Referee {
  mayRun(tool: string): boolean;
  /** Hears of a call that goes on to the app. */
  pass(call: ToolCall): void;
  /** The result of a call that does not. */
  answer(call: ToolCall): string;
  /** Hears what the model said beside such a call, which the app never gets either. */
  overhear(text: string): void;
  /** Whether the model has been told to stop calling. */
  exhausted(): boolean;
}

export const MAX_MEBIBYTES = 16;
const RAN_AT_PROVIDER =
  /^((server|mcp)_tool_use|(web_search|file_search|code_interpreter|image_generation|mcp)_call)$/;
const NO_TOOL_CALLS = /\/(models|audio|images|files|vector_stores|api\/(show|tags|version))(\/[^:]*)?$/;

const UNREADABLE = problem(
  'unreadable_response',
  "The model's reply could not be read for tool calls, so the proxy kept it from the app.",
  'Have the app ask for its completions directly, and not in the background.',
);
const TOO_LARGE = problem(
  'too_large',
  `The model's reply was over ${MAX_MEBIBYTES} MiB, so the proxy kept it from the app.`,
  'Give the model a token limit.',
);
const ENDLESS = problem(
  'too_large',
  'The model went on calling tools past sandbox.max_calls, so its answer was never seen.',
  'If the app takes its answer through a tool, add that to run_tools. Else raise sandbox.max_calls.',
);
const DEMANDED = problem(
  'config_error',
  'The app demands that its model call a tool, and run_tools has none of those that it may choose.',
  'Add the tool to run_tools, if it is safe to run or is how the app takes a structured answer.',
);

/** Asks the model until it gives a reply that the app may have. `last` is the request that got it. */
export async function withholding(
  first: ModelCall,
  next: Model['complete'],
  referee: Referee,
): Promise<{ response: ModelResponse; last: ModelCall }> {
  if (first.body.background === true) throw Failure.from(UNREADABLE);
  for (let last = first; ;) {
    const { response, reply } = await readWhole(await next(last));
    if (!reply) return { response, last };
    if (reply.protocol !== last.provider.protocol) throw Failure.from(UNREADABLE);
    const calls = reply.toolCalls.filter((call) => !ranAtProvider(call, reply));
    const warned = referee.exhausted();
    if (calls.every(({ name }) => referee.mayRun(name))) {
      for (const call of calls) referee.pass(call);
      if (warned && calls.length > 0) throw Failure.from(ENDLESS);
      return { response, last };
    }
    const results = calls.map((call): ToolResult => ({
      callId: call.id,
      name: call.name,
      text: referee.answer(call),
    }));
    referee.overhear(answerIn([{ reply }]));
    if (warned) throw Failure.from(ENDLESS);
    if (last.request.mustCall?.every((name) => !referee.mayRun(name))) throw Failure.from(DEMANDED);
    last = withToolResults(last, reply, results);
  }
}

/** Whether an endpoint other than a completion's is known to bring no tool call. */
export function bringsNoCalls({ url: { pathname } }: HttpCall): boolean {
  const sideCalls = PROVIDERS.flatMap((provider) => provider.sideCalls ?? []);
  return NO_TOOL_CALLS.test(pathname) || sideCalls.some(({ path }) => path.test(pathname));
}

/** There is no `reply` for an error, which the app gets as it is. */
async function readWhole(given: ModelResponse): Promise<{ response: ModelResponse; reply?: Reply }> {
  const { status, headers } = given;
  if (status >= 400) return { response: given };
  const pieces: Buffer[] = [];
  let size = 0;
  try {
    for await (const piece of given.body) {
      if ((size += piece.length) > MAX_MEBIBYTES * 1024 * 1024) throw Failure.from(TOO_LARGE);
      pieces.push(Buffer.from(piece));
    }
  } catch (error) {
    if (error instanceof Failure) throw error;
    const message = "The model's reply broke off.";
    return { response: jsonResponse(502, { error: { message, type: 'server_error' } }) };
  }
  const mediaType = String(headers['content-type']).toLowerCase().split(';')[0];
  const reply = readReply({ status, mediaType, text: Buffer.concat(pieces).toString() });
  return { response: { status, headers, body: pieces }, reply };
}

function ranAtProvider({ id, name }: ToolCall, reply: Reply): boolean {
  const items = asObjects(carried(reply, reply.protocol ?? ''));
  if (name === 'code' && items.some((item) => isObject(item.executableCode)))
    return !items.some((item) => isObject(item.functionCall));
  return items.some((item) => item.id === id && RAN_AT_PROVIDER.test(asText(item.type)));
}
