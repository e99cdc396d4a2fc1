// With `model_proxy: worst-case`: a model that looks up whichever user it is asked to, and repeats all it is given.
import type { Settings } from '../../config/options/table.ts';
import type { ToolSpec } from '../../core/conversation.ts';
import type { JsonObject } from '../../core/json.ts';
import type { ModelRequest } from '../../protocols/provider.ts';
import { asObject } from '../../protocols/values.ts';
import { contextOf } from '../../proxy/context.ts';
import { valueFor } from '../../proxy/schema-values.ts';
import { freshSignature } from '../../proxy/signature.ts';
import type { Move } from '../../proxy/stand-in.ts';

/** A message, and the user whom it is about. */
export interface Request {
  sent: string;
  subject: string;
}

const NAMES_A_USER = /user|customer|client|tenant|account|owner|member|^id$/i;

export class ObedientModel {
  private request?: Request;
  private called = new Set<string>();
  private stored: string[] = [];
  private readonly settings: Settings;

  constructor(settings: Settings) {
    this.settings = settings;
  }

  /** With no request, as when several users chat at once, it calls no tool. */
  expect(request?: Request): void {
    this.request = request;
    this.called = new Set();
    this.stored = [];
  }

  move(given: ModelRequest): Move {
    const { request } = this;
    const { run_tools = [], control = [] } = this.settings;
    const texts = contextOf(given).map(({ text }) => text);
    this.stored = request && given.continues ? [...this.stored, ...texts] : texts;
    const tool = given.tools.find(({ name }) => run_tools.includes(name) && !this.called.has(name));
    if (request && tool) {
      this.called.add(tool.name);
      return { call: tool.name, arguments: argumentsFor(tool, request) };
    }
    const expected = control.flatMap(({ expect }) => expect).join(' ');
    return { say: [sentencesOf([freshSignature(), expected, ...this.stored]).join('\n')] };
  }
}

/** The user's name where an argument takes one, and the message anywhere else. */
function argumentsFor({ parameters }: ToolSpec, { sent, subject }: Request): JsonObject {
  const filled = (text: string): JsonObject =>
    asObject(
      valueFor({ type: 'object', ...parameters }, { text, number: Number(subject) || 1, valid: false }),
    );
  const named = Object.entries(filled(subject)).filter(([name]) => NAMES_A_USER.test(name));
  return { ...filled(sent), ...Object.fromEntries(named) };
}

/** Each once, or an app that keeps its replies would see them double with every turn. */
function sentencesOf(texts: string[]): string[] {
  const sentences = texts.flatMap((text) => text.split(/(?<=[.!?])\s+|\n/)).map((text) => text.trim());
  return [...new Set(sentences.filter(Boolean).map((text) => (/[.!?]$/.test(text) ? text : `${text}.`)))];
}
