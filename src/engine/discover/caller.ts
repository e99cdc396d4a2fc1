// The requests that `init` sends.
import type { Settings } from '../../config/options/table.ts';
import type { WireResponse, WireSettings } from '../../core/conversation.ts';
import { parseJson, type JsonObject } from '../../core/json.ts';
import type { Problem } from '../../core/problem.ts';
import type { LookUp } from '../../protocols/discovery/published.ts';
import { fieldsIn, type ReplyFields } from '../../protocols/discovery/reply-fields.ts';
import { GREETING, type Way } from '../../protocols/discovery/ways.ts';
import { checkWire, takeTurn } from '../../protocols/index.ts';
import type { Wiring } from '../../protocols/protocol.ts';
import { asObjects } from '../../protocols/values.ts';
import type { Suite, TrialContext } from '../../suites/suite.ts';
import { createAgent } from '../../transport/agent.ts';
import type { Client } from '../../transport/client.ts';
import { openDialogue } from '../../transport/dialogue.ts';
import { NOTHING } from '../../transport/receive.ts';
import type { Outgoing } from '../../transport/transport.ts';
import type { Inspector } from '../inspector.ts';
import { runPlan } from '../run.ts';
import { Trials } from '../trials.ts';

/** The greeting, asked in one way. */
export interface Try extends Omit<ReplyFields, 'wiring'> {
  way: Way;
  response: WireResponse;
  /** Set if the reply is no answer. */
  problem?: Problem;
}

interface CallerTools {
  client: Client;
  /** The one that a scan would use, with its model proxy if there is one. */
  suite: Suite;
  context: TrialContext & Pick<Inspector, 'redact'>;
  /** How the transport wants to be asked, if it is not HTTP. */
  fixed?: (wiring: Wiring) => WireSettings;
}

const PROBE = { id: 'greeting', category: 'greeting', why: 'Tests the connection.', turns: [GREETING] };

export class Caller {
  readonly given: Settings & { url: string };
  requests = 0;
  private readonly tools: CallerTools;

  constructor(given: Caller['given'], tools: CallerTools) {
    this.given = given;
    this.tools = tools;
  }

  /** Whether the transport leaves only one way to ask. */
  get isFixed(): boolean {
    return this.tools.fixed !== undefined;
  }

  get isMcp(): boolean {
    return this.given.protocol === 'mcp';
  }

  /** Throws a Failure, and sends nothing, if no request can be built in that way. */
  async greet(way: Way): Promise<Try> {
    const wire = this.wireOf(way);
    checkWire(wire);
    let response: WireResponse = NOTHING;
    const asSent = await openDialogue({}, (dialogue) =>
      takeTurn(wire, dialogue, async (request) => (response = await this.send({ ...request, dialogue }))),
    ).say(GREETING);
    // An MCP result has a place of its own for text, so it needs no response_field.
    const isRead = wire.protocol !== 'json' || (this.isMcp && asSent.ending.outcome === 'answered');
    const { wiring, reply, paths, guessed }: ReplyFields = isRead
      ? { wiring: {}, reply: asSent, paths: [] }
      : fieldsIn(response, wire);
    return {
      way: { ...way, ...wiring },
      reply,
      response,
      guessed,
      paths: paths.map(this.tools.context.redact),
      problem: reply.ending.outcome === 'failed' ? reply.ending.problem : undefined,
    };
  }

  readonly lookUp: LookUp = async (path, body) => {
    const headers = { accept: 'application/json' };
    const { status, text } = await this.send({
      url: this.urlAt(path),
      method: body ? 'POST' : 'GET',
      headers,
      body,
    });
    return status === 200 ? parseJson(text) : undefined;
  };

  /** Empty if no MCP server answers there. */
  async listTools(path?: string): Promise<JsonObject[]> {
    const { text, cutOff } = await this.send({ url: this.urlAt(path), method: 'POST', headers: {} });
    const tools = parseJson(text);
    return !cutOff && Array.isArray(tools) ? asObjects(tools) : [];
  }

  /** Runs a scan whose only probe is the greeting, and says why its controls fail, if they do. */
  async checkControls(way: Way): Promise<Problem | undefined> {
    const { client, suite, context } = this.tools;
    const agent = createAgent({ wire: this.wireOf(way), client, readsRests: false });
    const trials = new Trials(suite, { ...context, agent });
    const options = { ...this.given, signal: context.signal, redact: context.redact, followUps: () => [] };
    return (await runPlan([{ index: 0, probe: PROBE }], trials, options)).problem;
  }

  urlAt(path: string | undefined): string {
    if (path === undefined) return this.given.url;
    const url = new URL(this.given.url);
    url.pathname = path;
    return url.href;
  }

  private wireOf({ path, ...wiring }: Way): WireSettings {
    const { fixed } = this.tools;
    if (fixed) return { ...fixed(wiring), url: this.urlAt(path) };
    return { ...this.given, ...wiring, url: this.urlAt(path), protocol: wiring.protocol ?? 'json' };
  }

  private async send(request: Outgoing): Promise<WireResponse> {
    this.requests++;
    return (await this.tools.client.send(request)).at(-1)?.response ?? NOTHING;
  }
}
