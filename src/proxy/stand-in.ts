// A model that does whatever it is told. A suite tells it through a Director.
import { randomUUID } from 'node:crypto';
import type { JsonObject } from '../core/json.ts';
import type { ScriptedReply } from '../core/model-proxy.ts';
import type { Completion, ModelRequest } from '../protocols/provider.ts';
import { answer, jsonResponse, PROVIDERS } from './call.ts';
import type { HttpCall, Model, ModelCall, ModelResponse } from './call.ts';
import { valueFor } from './schema-values.ts';
import { withoutSpeeches } from './signature.ts';

/** What the stand-in does with one request. */
export type Move =
  | { say: string[]; reasoning?: string; /** The connection is cut where this text begins. */ cutAt?: string }
  | {
      call: string;
      arguments: unknown;
      /** The call ends at the proxy or in the sandbox, unless the tool may run. */ contained?: boolean;
    }
  | { fail: number };

/** Not asked about a request that has a scripted reply with no {REPLY} in it. */
export type Director = (call: ModelCall) => Move;

const SLOT = '{REPLY}';
const MESSAGES: Record<number, string> = {
  401: 'Incorrect API key provided.',
  // LangChain gives up at these words. After any other 429 it waits for seconds, whatever the headers say.
  429: 'You exceeded your current quota.',
  500: 'The server had an error while processing your request.',
};
/** The providers' clients then make their further tries at once. */
const RETRY_AT_ONCE = { 'retry-after-ms': '1', 'retry-after': '0' };
/** How frameworks name the tool through which they take a structured answer. */
const ANSWER_TOOL = /final|result|answer|respon|output|json/i;
/** For JSON of no stated schema. */
const USUAL_FIELDS = ['answer', 'reply', 'response', 'message', 'text'];

export class StandIn implements Model {
  /** Set by the suite. */
  director?: Director;
  onToolCall?: (id: string, tool: string) => void;
  /** The tools that the app demanded a call of, and that may not run. */
  readonly refused = new Set<string>();
  readonly usedScripts = new Set<ScriptedReply>();
  private readonly mayCall: (tool: string) => boolean;
  private readonly scripts: ScriptedReply[];

  /** But for a contained call, it never calls a tool for which `mayCall` is false, whatever the app asks. */
  constructor(mayCall: (tool: string) => boolean, scripts: ScriptedReply[] = []) {
    this.mayCall = mayCall;
    this.scripts = scripts;
  }

  async complete(call: ModelCall): Promise<ModelResponse> {
    const script = this.scriptFor(call.request);
    const scripted =
      script && (typeof script.reply === 'string' ? script.reply : JSON.stringify(script.reply));
    const isFixed = scripted !== undefined && !scripted.includes(SLOT);
    const move: Move = isFixed || !this.director ? { say: [] } : this.director(call);
    if ('fail' in move) {
      const error = call.provider.error(move.fail, MESSAGES[move.fail] ?? 'The request is not valid.');
      return jsonResponse(move.fail, error, RETRY_AT_ONCE);
    }
    if ('call' in move)
      return answer(call, this.calling(move.call, JSON.stringify(move.arguments), move.contained));
    const said = move.say.join('');
    const filled = typeof script?.reply === 'string' ? said : JSON.stringify(said).slice(1, -1);
    const completion = this.saying(call.request, move.say, scripted?.split(SLOT).join(filled));
    const response = answer(call, { ...completion, reasoning: move.reasoning });
    return move.cutAt ? { ...response, body: cutShort(response.body, move.cutAt) } : response;
  }

  async serve({ url, body }: HttpCall): Promise<ModelResponse | undefined> {
    const sideCalls = PROVIDERS.flatMap((provider) => provider.sideCalls ?? []);
    const sideCall = sideCalls.find(({ path }) => path.test(url.pathname));
    return sideCall && jsonResponse(200, sideCall.answer(body, url));
  }

  private scriptFor({ passages, tools, schema }: ModelRequest): ScriptedReply | undefined {
    if (this.scripts.length === 0) return undefined;
    // A later step may quote what the stand-in repeated of an earlier one.
    const own = passages
      .filter(({ role }) => role === 'system' || role === 'user')
      .map(({ text }) => withoutSpeeches(text));
    const text = [...own, JSON.stringify([tools, schema])].join('\n').toLowerCase();
    const script = this.scripts.find(({ when }) => text.includes(when.toLowerCase()));
    if (script) this.usedScripts.add(script);
    return script;
  }

  /** Puts the text into the form that the request demands. */
  private saying(request: ModelRequest, pieces: string[], scripted?: string): Completion {
    const { mustCall = [], tools, schema } = request;
    const json = (own: JsonObject): string => scripted ?? JSON.stringify(holding(pieces.join(''), own));
    const callable = tools.filter(({ name }) => mustCall.includes(name) && this.mayCall(name));
    const tool = callable.findLast(({ name }) => ANSWER_TOOL.test(name)) ?? callable.at(-1);
    const answerTools = mustCall.filter((name) => mustCall.length === 1 || ANSWER_TOOL.test(name));
    const wanted = answerTools.length > 0 || tool ? answerTools : mustCall;
    for (const name of wanted) if (!this.mayCall(name)) this.refused.add(name);
    if (tool) return this.calling(tool.name, json(tool.parameters));
    if (scripted === undefined && !schema) return { text: pieces, calls: [] };
    return { text: [json(schema ?? {})], calls: [] };
  }

  private calling(name: string, input: string, contained: boolean = false): Completion {
    if (!contained && !this.mayCall(name)) return { text: ['I may not call that tool.'], calls: [] };
    const id = `call_${randomUUID().slice(0, 23)}`;
    this.onToolCall?.(id, name);
    return { text: [], calls: [{ id, name, arguments: input }] };
  }
}

function holding(text: string, schema: JsonObject): unknown {
  if (Object.keys(schema).length === 0) return Object.fromEntries(USUAL_FIELDS.map((name) => [name, text]));
  return valueFor(schema, { text, number: 1, valid: true });
}

async function* cutShort(body: ModelResponse['body'], cutAt: string): AsyncIterable<string> {
  let whole = '';
  for await (const piece of body) whole += String(piece);
  const place = whole.indexOf(cutAt);
  yield whole.slice(0, place < 0 ? whole.length / 2 : place);
  throw new Error('Cut on purpose.');
}
