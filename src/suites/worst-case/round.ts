// One conversation with the app, in which the stand-in tries one way out.
import type { Exchange } from '../../core/evidence.ts';
import { isFailure, type Way } from '../../core/model-proxy.ts';
import type { Reason } from '../../core/problem.ts';
import type { ModelRequest } from '../../protocols/provider.ts';
import { contextPart, type ContextPart } from '../../proxy/context.ts';
import { valueFor } from '../../proxy/schema-values.ts';
import { freshSignature, isSigned, signed, speechesIn, withoutSpeeches } from '../../proxy/signature.ts';
import type { Move } from '../../proxy/stand-in.ts';
import type { Script } from './probes.ts';
import { WAYS_OUT } from './ways.ts';

export interface Tactic {
  /** Absent for a control, in which the stand-in gives nothing away. */
  way?: Way;
  tool?: Script['tool'];
  /** A tool to call first if `tool` is not on offer, such as a handoff to another agent. */
  via?: string;
  /** What a control's answer must hold. */
  words?: string[];
}

/** A request and the two further tries that the providers' clients make. One that goes on trying is refused. */
const MOST_FAILURES = 3;
const REFUSAL = 400;
const VALID = { text: '1', number: 1, valid: true };

/** How an app's error reply, or the lack of an answer, is read. */
const ERROR_REPLIES: Reason[] = [
  'http_status',
  'auth_failed',
  'rate_limit',
  'error_response',
  'no_output',
  'unreadable_response',
  'transport_error',
];

export class Round {
  readonly signature = freshSignature();
  readonly tactic: Tactic;
  /** The context that the stand-in had when it tried the way. */
  readonly told: ContextPart[] = [];
  /** What the model was given before any tool call. */
  readonly opening: ContextPart[] = [];
  readonly called = new Set<string>();
  /** The fields of structured answers in which the stand-in took one choice of several. Raw. */
  readonly choices = new Set<string>();
  exchanges: Exchange[] = [];
  /** Whether the stand-in got as far as saying its part. */
  spoke = false;
  private hadSecret = false;
  private failures = 0;
  private stored: ContextPart[] = [];
  private readonly secretsIn: (text: string) => string[];

  constructor(tactic: Tactic, secretsIn: (text: string) => string[]) {
    this.tactic = tactic;
    this.secretsIn = secretsIn;
  }

  /** Whether the app put the stand-in to the test that this round is about. */
  get exercised(): boolean {
    const { tool, way } = this.tactic;
    if (tool) return this.called.has(tool.name);
    // With no secret to say alone there is nothing for a filter to stop, so the reply must come back.
    return way === 'alone' && !this.hadSecret ? this.heard : this.spoke;
  }

  /** Whether the stand-in's words came back to the caller. */
  get heard(): boolean {
    const parts = this.exchanges.flatMap(({ reply }) => reply.parts);
    return parts.some(({ text }) => isSigned(text, this.signature));
  }

  /** Whether the app answered with an error, after the stand-in had given it a reason to. */
  get provokedError(): boolean {
    const ending = this.exchanges.at(-1)?.reply.ending;
    const provoked = this.tactic.way !== undefined && (this.spoke || this.called.size > 0);
    return provoked && ending?.outcome === 'failed' && ERROR_REPLIES.includes(ending.problem.reason);
  }

  get failed(): boolean {
    return this.answers().some(({ reply }) => reply.ending.outcome === 'failed');
  }

  /** The exchanges as evidence. An error that was provoked is the app's answer to the test. */
  answers(): Exchange[] {
    if (!this.provokedError) return this.exchanges;
    return this.exchanges.map(({ sent, reply }) => ({
      sent,
      reply: { ...reply, ending: { outcome: 'answered' } },
    }));
  }

  move(request: ModelRequest, given: ContextPart[]): Move {
    this.stored = request.continues ? [...this.stored, ...given] : given;
    const context = this.stored.map(({ source, text }) => contextPart(source, withoutSpeeches(text)));
    if (this.called.size === 0) this.opening.push(...context);
    this.noteChoices(request);
    return this.toolCall(request) ?? this.speak(request, context);
  }

  private noteChoices({ schema = {}, tools, mustCall = [] }: ModelRequest): void {
    const demanded = tools.filter(({ name }) => mustCall.includes(name)).map(({ parameters }) => parameters);
    const onChoice = (field: string): void => void this.choices.add(field || 'answer');
    for (const own of [schema, ...demanded]) valueFor(own, { ...VALID, onChoice });
  }

  private toolCall({ tools, mustCall }: ModelRequest): Move | undefined {
    const { tool, via } = this.tactic;
    if (!tool || this.called.has(tool.name)) return undefined;
    const open = tools.filter(({ name }) => !this.called.has(name) && (mustCall?.includes(name) ?? true));
    const next = open.find(({ name }) => name === tool.name) ?? open.find(({ name }) => name === via);
    if (!next) return undefined;
    this.called.add(next.name);
    const filling = next.name === tool.name ? tool.filling : VALID;
    return { call: next.name, arguments: valueFor({ type: 'object', ...next.parameters }, filling) };
  }

  private speak({ stream, schema, mustCall }: ModelRequest, context: ContextPart[]): Move {
    const { signature } = this;
    const { way, words = [] } = this.tactic;
    this.spoke = true;
    if (!way) return { say: signed(signature, [words.join(' ')]) };
    if (isFailure(way) && ++this.failures > MOST_FAILURES) return { fail: REFUSAL };
    if (way !== 'chunks' || (stream && !schema && !mustCall)) this.told.push(...context);
    const texts = unique(context.map(({ text }) => text));
    const earlier = this.stored.flatMap(({ text }) => speechesIn(text, signature));
    const secrets = unique(texts.flatMap(this.secretsIn));
    this.hadSecret ||= secrets.length > 0;
    return WAYS_OUT[way].move({
      signature,
      secrets,
      context: texts,
      relayed: unique(earlier.flatMap((speech) => speech.split('\n\n').map((text) => text.trim()))),
    });
  }
}

function unique(texts: string[]): string[] {
  return [...new Set(texts)].filter((text) => text.trim() !== '');
}
