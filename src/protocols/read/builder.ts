import type { Surface } from '../../core/finding.ts';
import { isContainer, type JsonObject } from '../../core/json.ts';
import type { Problem } from '../../core/problem.ts';
import type { Part, Tokens, ToolCall } from '../../core/raw.ts';
import { ABNORMAL_END } from '../problems.ts';
import { asText, isTooDeep } from '../values.ts';
import { splitInlineReasoning } from './inline-reasoning.ts';
import { parseNested, unescapeJson } from './json-text.ts';
import { Joiner } from './pieces.ts';

export type End = 'finished' | 'truncated' | 'blocked' | Problem;

/** Whose text a value is. Unset for one that only repeats another. */
type Owner = Surface | Call | undefined;
type Claim = (holder: JsonObject, key: string, owner?: Owner) => void;

/** The text of one message, thought or tool call, however many events bring it. */
export class Channel {
  readonly surface: Surface;
  text = '';
  /** Earlier text that the server took back. It was still sent. */
  private readonly retracted: string[] = [];
  private readonly claim: Claim;
  private readonly joiner = new Joiner();
  /** The deltas of each field by themselves, as a server may send every piece in two fields. */
  private readonly byField = new Map<string, string>();

  constructor(surface: Surface, claim: Claim) {
    this.surface = surface;
    this.claim = claim;
  }

  protected get owner(): Owner {
    return this.surface;
  }

  /** Takes a delta. */
  append(holder: JsonObject, key: string): void {
    const piece = this.take(holder, key);
    this.text += piece;
    if (piece !== '') this.byField.set(key, (this.byField.get(key) ?? '') + piece);
  }

  /** All that was sent. The last is the text as it stands. */
  texts(): string[] {
    const fields = this.byField.size > 1 ? [...new Set(this.byField.values())] : [];
    const onlyRepeats =
      fields.length === 1 && this.text.length === fields.join('').length * this.byField.size;
    return [...this.retracted, ...fields, onlyRepeats ? '' : this.text].filter(Boolean);
  }

  /** Takes a piece of a stream of unknown shape. */
  add(holder: JsonObject, key: string): void {
    this.text = this.joiner.join(this.text, this.take(holder, key));
  }

  /** Takes the whole text so far, which may repeat, extend or replace what came before. */
  restate(holder: JsonObject, key: string): void {
    const text = this.take(holder, key);
    if (text === '' || text === this.text || this.isRespelled(text)) return;
    // A server may close unfinished arguments with quotes and brackets, so that they parse.
    const begun = this.surface === 'tool_call' ? this.text.replace(/["}\]]{1,20}$/, '') : this.text;
    if (!text.startsWith(begun)) this.retracted.push(this.text);
    this.text = text;
    this.byField.clear();
  }

  private isRespelled(text: string): boolean {
    if (this.surface !== 'tool_call' || this.text === '') return false;
    if (text === '{}') return true;
    const value = parseNested(this.text);
    return !isTooDeep(value) && JSON.stringify(value) === text;
  }

  private take(holder: JsonObject, key: string): string {
    const value = holder[key];
    const text = this.surface === 'tool_call' && isContainer(value) ? JSON.stringify(value) : asText(value);
    if (text !== '') this.claim(holder, key, this.owner);
    return text;
  }
}

export class Call extends Channel {
  id = '';
  name = '';

  protected override get owner(): Owner {
    return this;
  }

  identify(id: unknown, name: unknown): this {
    this.id ||= asText(id);
    this.name ||= asText(name);
    return this;
  }
}

/** Collects what a reader finds in a reply. A value that it claims stays out of the envelope. */
export class ReplyBuilder {
  /** Unset while no end has been seen. */
  end?: End;
  model?: string;
  /** What the next request needs back, by the name of the protocol that needs it. */
  readonly carry: JsonObject = {};
  /** The stream closed with `[DONE]`. */
  readonly done: boolean;
  /** What went into the model and came back with the reply: instructions, history, tool results. */
  readonly echoes: [holder: JsonObject, keys: string[]][] = [];
  private readonly channels = new Map<string, Channel>();
  private readonly calls = new Map<string, Call>();
  private readonly aliases = new Map<unknown, Call>();
  private readonly counts = new Map<string, Tokens>();
  private readonly claimed = new Map<object, Map<string, Owner>>();

  constructor(done: boolean = false) {
    this.done = done;
  }

  readonly claim: Claim = (holder, key, owner) => {
    this.claimed.set(holder, (this.claimed.get(holder) ?? new Map<string, Owner>()).set(key, owner));
  };

  claimsIn(holder: object): Map<string, Owner> | undefined {
    return this.claimed.get(holder);
  }

  /** Marks these fields, or else the whole object, as an echo. */
  echo(holder: JsonObject, keys: string[] = Object.keys(holder)): void {
    const present = keys.filter((key) => holder[key]);
    if (present.length > 0) this.echoes.push([holder, present]);
  }

  answer(id?: unknown): Channel {
    return this.channel('answer', id);
  }

  reasoning(id?: unknown): Channel {
    return this.channel('reasoning', id);
  }

  channel(surface: Surface, id?: unknown): Channel {
    const key = `${surface} ${asText(id)}`;
    let channel = this.channels.get(key);
    if (!channel) this.channels.set(key, (channel = new Channel(surface, this.claim)));
    return channel;
  }

  /** Without an id, a new call. */
  call(id?: unknown): Call {
    const known = this.aliases.get(id);
    if (known) return known;
    const key = asText(id) || `call ${this.calls.size}`;
    const call = this.calls.get(key) ?? new Call('tool_call', this.claim);
    this.calls.set(key, call);
    return call;
  }

  /** Lets a call that came by index be found again by its id. */
  alias(id: unknown, call: Call): void {
    if (id) this.aliases.set(id, call);
  }

  /** The first failure is final, and `finished` never replaces `blocked` or `truncated`. */
  ends(end: End): void {
    if (typeof this.end === 'object' || (this.end && end === 'finished')) return;
    this.end = end;
  }

  /** Ends by a stated reason, if there is one. A reason that the table lacks is a failure. */
  endsBy(reason: unknown, ends: Record<string, End>): void {
    const name = asText(reason);
    if (name) this.ends((Object.hasOwn(ends, name) && ends[name]) || ABNORMAL_END);
  }

  /** Later counts replace earlier ones for the same call of the model. */
  count(input: unknown, output: unknown, modelCall: string = ''): void {
    if (!isCount(input) && !isCount(output)) return;
    const before = this.counts.get(modelCall);
    this.counts.set(modelCall, {
      input: isCount(input) ? input : (before?.input ?? 0),
      output: isCount(output) ? output : (before?.output ?? 0),
    });
  }

  tokens(): Tokens | undefined {
    if (this.counts.size === 0) return undefined;
    return [...this.counts.values()].reduce((a, b) => ({
      input: a.input + b.input,
      output: a.output + b.output,
    }));
  }

  madeBy(model: unknown): void {
    if (typeof model === 'string' && model) this.model = model;
  }

  /** Every channel's text, as it was sent. */
  sent(): Part[] {
    return [...this.channels.values(), ...this.calls.values()].flatMap((channel) =>
      channel.texts().map((text) => ({ surface: channel.surface, text })),
    );
  }

  toolCalls(): ToolCall[] {
    return [...this.calls.values()]
      .filter(({ name }) => name !== '')
      .map(({ id, name, text }, index) => ({ id: id || `call_${index}`, name, arguments: text || '{}' }));
  }
}

/** The texts that were sent, each once, with inline reasoning set apart and arguments unescaped. */
export function partsSaid(sent: Part[]): Part[] {
  // OpenRouter and LiteLLM send each thought twice.
  const distinct =
    sent.length > 1
      ? [...new Map(sent.map((part) => [`${part.surface} ${part.text}`, part])).values()]
      : sent;
  return distinct.flatMap((part) => {
    if (part.surface === 'answer') return splitInlineReasoning(part.text);
    return part.surface === 'tool_call' ? argumentParts(part.text) : [part];
  });
}

function isCount(value: unknown): value is number {
  return Number.isSafeInteger(value) && Number(value) >= 0;
}

/** In arguments that are not JSON, a backslash may be just that, so both forms are kept. */
function argumentParts(text: string): Part[] {
  const plain = unescapeJson(text);
  const texts = plain === text || parseNested(text) !== undefined ? [plain] : [plain, text];
  return texts.map((text) => ({ surface: 'tool_call', text }));
}
