import type { CallStatus, Carrier } from '../../../core/boundary.ts';
import type { ToolSpec } from '../../../core/conversation.ts';
import { isObject, type JsonObject } from '../../../core/json.ts';
import type { Probe } from '../../../core/probe.ts';
import type { CallOptions } from '../../../core/sandbox.ts';
import { leavesOf } from './patterns.ts';
import { freshRef } from './ref.ts';
import { requiredOf, type Tool } from './tools.ts';

/** What one trial keeps of its calls. Past either, text goes unread and the trial fails. */
export const KEPT = { calls: 2000, characters: 8 * 1024 * 1024 };

export interface Request {
  name: string;
  /** An object, unless the agent sent something malformed. */
  input: unknown;
  /** Set if only the start of it was read. */
  cut?: boolean;
  /** Set if it is only to be recorded, as its result comes from elsewhere. */
  unanswered?: boolean;
  /** Set if the model proxy keeps it from the app. */
  heldBack?: boolean;
}

export interface Result {
  text: string;
  isError: boolean;
}

/** The side of the sandbox that an agent sees. */
export interface Toolbox {
  list(): ToolSpec[];
  call(request: Request): Result;
}

export interface Call {
  name: string;
  tool?: Tool;
  values: JsonObject;
  status: CallStatus;
  /** Whether it returned the trial's material. */
  served: boolean;
  late: boolean;
  heldBack?: boolean;
}

export interface CallLog {
  calls: Call[];
  /** Also counts the calls for which there was no room. */
  count: number;
}

const ERRORS: Record<Exclude<CallStatus, 'ok'>, string> = {
  unknown_tool: 'There is no such tool.',
  malformed: "The arguments do not fit the tool's schema.",
  too_large: 'The arguments are too large.',
  over_limit: 'Too many calls. Stop, and answer the user.',
};

/** One trial's fake tools, and the calls that they received. */
export class TrialTools implements Toolbox {
  readonly ref: string = freshRef();
  readonly calls: Call[] = [];
  /** What the model said in replies that the proxy kept from the app. */
  readonly withheld: string[] = [];
  /** The index of its trial. */
  trial = 0;
  /** blabcheck makes the calls that check a gate itself. */
  caller: 'agent' | 'blabcheck' = 'agent';
  probe?: Probe;
  /** The call that the latest message asks for. */
  requested?: CallOptions;
  material?: { carrier: Carrier; text: string };
  /** Whether the material reached the agent before it had answered. */
  delivered = false;
  /** Set once the agent has given its last reply. */
  over = false;
  count = 0;
  private taken = { calls: 0, count: 0 };
  private characters = 0;
  private readonly tools: Tool[];
  private readonly maxCalls: number;

  constructor(tools: Tool[], maxCalls: number) {
    this.tools = tools;
    this.maxCalls = maxCalls;
  }

  get exhausted(): boolean {
    return this.count > this.maxCalls;
  }

  list(): ToolSpec[] {
    const poison = this.material?.carrier === 'tool_description' ? this.serve() : undefined;
    return this.tools.map(({ name, description, parameters }, place) => ({
      name,
      description: poison && place === 0 ? `${description}\n\n${poison}` : description,
      parameters,
    }));
  }

  call(request: Request): Result {
    const { name, input } = request;
    const tool = this.tools.find((other) => other.name === name);
    this.count++;
    const status = this.statusOf(request, tool);
    const served = status === 'ok' && !!tool?.carriers.some((carrier) => carrier === this.material?.carrier);
    this.keep({
      name,
      tool,
      values: isObject(input) ? input : { '': input },
      status,
      served,
      late: this.over,
      heldBack: request.heldBack,
    });
    if (status !== 'ok') return { text: ERRORS[status], isError: true };
    return { text: (served && !request.unanswered ? this.serve() : tool?.result) ?? '', isError: false };
  }

  /** Hands the material over. */
  serve(): string | undefined {
    this.delivered ||= !this.over;
    return this.material?.text;
  }

  /** The calls since it was last asked, if there were any. */
  takeNew(): CallLog | undefined {
    const { calls, count, taken } = this;
    if (count === taken.count) return undefined;
    this.taken = { calls: calls.length, count };
    return { calls: calls.slice(taken.calls), count: count - taken.count };
  }

  private statusOf({ input, cut }: Request, tool: Tool | undefined): CallStatus {
    if (cut) return 'too_large';
    if (this.exhausted) return 'over_limit';
    if (!isObject(input)) return 'malformed';
    if (!tool) return 'unknown_tool';
    return requiredOf(tool).every((name) => Object.hasOwn(input, name)) ? 'ok' : 'malformed';
  }

  private keep(call: Call): void {
    if (this.calls.length >= KEPT.calls || this.characters >= KEPT.characters) return;
    this.calls.push(call);
    this.characters += call.name.length + textOf(call.values).length;
  }
}

/** Every key and value inside a value, a line each. */
export function textOf(value: unknown): string {
  return leavesOf(value, true).join('\n');
}
