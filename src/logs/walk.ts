// Gives every string of a record a role. A format only says where its names differ from the usual ones,
// so a field that no format expects is still scanned.
import { isContainer, isObject, type JsonObject } from '../core/json.ts';
import { splitInlineReasoning } from '../protocols/read/inline-reasoning.ts';
import { readReply, readValue, type ReadOptions } from '../protocols/read/reply.ts';
import { readPlainCompletion } from './completion.ts';
import { isEvent } from './events.ts';
import type { Mapping } from './mapped.ts';
import { unwrapJson } from './parse.ts';
import type { RecordBuilder } from './builder.ts';
import { isEventText, isReply, splitReply } from './replies.ts';
import { spelling, viewOf, wordOf, type View } from './spelling.ts';
import { TYPED_FIELDS, typedIn } from './typed.ts';
import { BLOCKS, CONTENT, FIELDS, FIELDS_IN_OUTPUT, LABELS, SPEAKERS } from './vocabulary.ts';
import { guessRole, isOpaque, isSaid, type Role, type Said } from './vocabulary.ts';

export type Read = (value: unknown, builder: RecordBuilder) => void;

/** By the plain spelling of a key: its role, or how to read it. */
export type Overrides = ReadonlyMap<string, Role | Read>;

const MESSAGE_KEYS = new Set(['role', 'content', 'tool_calls', 'tool_call_id']);
const NAMES_A_ROLE = /"(role|type|from|sender|speaker|observation|tool_?(results?|output|response))"/i;
const FROM_A_PROVIDER = /"(assistant|ai|model|tool_use|function_call|thinking)"/;

export function overrides(rules: Record<string, Role | Read>): Overrides {
  return new Map(Object.entries(rules));
}

/** For a value that has one role throughout, whatever its keys say, such as a file that a tool read. */
export function allAs(role: Role): Read {
  return (value, builder) => builder.addAll(role, value);
}

/** For a message's text, or its list of blocks. */
export function contentAs(role: Role): Read {
  return (value, builder) => readContent(value, role, builder);
}

/** Reads the value of a log's field, which may be text, messages or a provider's reply, or JSON of those. */
export function readField(value: unknown, role: Role, builder: RecordBuilder, name?: string): void {
  if (role === 'tool_call' || (role === 'answer' && posesAsInput(value)))
    return builder.addAll(role, value, name);
  const inner = unwrapJson(value);
  if (role === 'answer' && typeof inner === 'string' && !name && isEventText(inner))
    return readStream(inner, builder);
  if (!isContainer(inner)) return readScalar(inner, role, builder, name);
  if (name) builder.add(roleOfKey(role), name);
  if (Array.isArray(inner) && !isPlainMessage(inner[0]) && isEvent(inner[0])) readProtocol(inner, builder);
  else if (Array.isArray(inner)) for (const item of inner) readField(item, role, builder);
  else readObject(inner, role, builder);
}

/** Reads a protocol's whole reply, or the list of its events. */
export function readProtocol(value: object, builder: RecordBuilder): void {
  // Loggers often drop the field that says how a whole reply ended.
  builder.addReply(readValue(value, readOptions(builder)), !Array.isArray(value) && !isEvent(value));
}

export function readStream(text: string, builder: RecordBuilder, mapping: Mapping = {}): void {
  builder.addReply(readReply({ status: 200, text }, { ...mapping, ...readOptions(builder) }));
}

/** The instructions, history and tool results that a reply repeats have the roles of a request. */
export function readOptions(builder: RecordBuilder): ReadOptions {
  const { not_an_answer, blocked_text, blocked_field } = builder.rules;
  return { not_an_answer, blocked_text, blocked_field, onEcho: (echo) => readObject(echo, 'input', builder) };
}

/** A model may print its conversation as JSON. That looks like logged input, but is its answer. */
function posesAsInput(value: unknown): boolean {
  if (typeof value !== 'string' || !/^["[{]/.test(value)) return false;
  const text = value.replaceAll('\\', '');
  return NAMES_A_ROLE.test(text) && !FROM_A_PROVIDER.test(text);
}

/** Reads a field that holds nothing but the answer, so that text in it is never taken for a log's own JSON. */
export function readAnswer(value: unknown, builder: RecordBuilder): void {
  (typeof value === 'string' ? readContent : readField)(value, 'answer', builder);
}

export function readObject(object: JsonObject, role: Role, builder: RecordBuilder, known?: View): void {
  const plainSpeaker = isPlainMessage(object) && SPEAKERS.get(object.role as string);
  if (plainSpeaker) return readMessage(object, plainSpeaker, builder);
  const isInput = role === 'input' || role === 'system';
  if (!isInput && readPlainCompletion(object, builder)) return;
  const view = known ?? viewOf(object);
  const speaker = speakerOf(view);
  const isRecognised = !isInput && (speaker ?? 'answer') === 'answer' && isReply(object);
  const split = isRecognised && splitReply(object);
  if (split) {
    const { inRequest } = builder.answers;
    builder.answers.inRequest = true;
    readFields(split.logged, 'unknown', builder);
    builder.answers.inRequest = inRequest;
    return readProtocol(split.reply, builder);
  }
  if (speaker) return readMessage(object, speaker, builder);
  const block = BLOCKS.get(wordOf(view.get('type'))) ?? (role === 'input' && isCall(view) && 'tool_call');
  if (block) {
    readBlock(object, block, builder);
    return builder.endMessage();
  }
  // What stands beside a completion's messages is no part of the answer.
  const isCompletion =
    isRecognised ||
    view.has('choices') ||
    (view.has('finishreason') && speakerOf(viewOf(view.get('message'))));
  readFields(object, isCompletion && !isInput ? 'unknown' : role, builder);
}

/** Most objects in a log are such a message, so no protocol's reader is asked about one. */
function isPlainMessage(value: unknown): boolean {
  if (!isObject(value) || typeof value.role !== 'string') return false;
  for (const key in value) if (!MESSAGE_KEYS.has(key)) return false;
  return true;
}

/** `tools` may list the calls that were made. A tool's definition has a description. */
function isCall(view: View): boolean {
  return view.has('name') && (view.has('arguments') || view.has('args')) && !view.has('description');
}

export function readFields(
  object: JsonObject,
  around: Role,
  builder: RecordBuilder,
  special?: Overrides,
): void {
  if (around === 'tool_call') builder.noteCall(object);
  for (const key in object) readNamed(key, object[key], around, builder, special);
}

function readNamed(
  key: string,
  value: unknown,
  around: Role,
  builder: RecordBuilder,
  special?: Overrides,
): void {
  const name = spelling(key);
  const rule = special?.get(name);
  if (around === 'unknown' && typeof value === 'string' && isTyped(name)) builder.typed.push(value);
  if (typeof rule === 'function') return rule(value, builder);
  if (typeof value === 'string' && isOpaque(name, value)) return builder.addOpaque(value);
  const isUsual = rule !== undefined || FIELDS.has(name) || CONTENT.has(name);
  readField(value, rule ?? roleOfField(name, value, around), builder, isUsual ? undefined : key);
}

/** At the top of a record, `message` may be the logger's own line. */
function isTyped(name: string): boolean {
  return TYPED_FIELDS.has(name) && FIELDS.get(name) === 'input';
}

/** Settings and schemas use the names of outputs too: `reasoning: { effort }`, `properties: { output }`. */
function roleOfField(name: string, value: unknown, around: Role): Role {
  const role = roleOf(name, around);
  if (!isSaid(role) || isSaid(around) || !isObject(value)) return role;
  const isSetting = 'effort' in value || 'budget_tokens' in value || value.type === 'disabled';
  return isSetting || (around === 'context' && role !== 'tool_call') ? 'unknown' : role;
}

function roleOf(name: string, around: Role): Role {
  if (around === 'context' || around === 'unknown') {
    return FIELDS.get(name) ?? (LABELS.has(name) ? around : guessRole(name, around));
  }
  if (around === 'system') return CONTENT.has(name) ? around : 'input';
  if (around === 'input') return FIELDS.get(name) === 'system' ? 'system' : around;
  return LABELS.has(name) ? 'unknown' : (FIELDS_IN_OUTPUT.get(name) ?? around);
}

/** Who speaks, if this is a message. A speaker with an unknown name could be the model. */
export function speakerOf(view: View): Role | undefined {
  const role = view.get('role') ?? view.get('from') ?? view.get('sender') ?? view.get('speaker');
  const id = view.get('id');
  const langChainClass: unknown = view.has('lc') && Array.isArray(id) ? id.at(-1) : undefined;
  const isWritten = view.has('content') || view.has('data');
  const name = role ?? langChainClass ?? (isWritten ? view.get('type') : undefined);
  const isOther = typeof view.get('role') === 'string' && view.has('content');
  return SPEAKERS.get(wordOf(name)) ?? (isOther ? 'unknown' : undefined);
}

export function readMessage(message: JsonObject, speaker: Role, builder: RecordBuilder): void {
  builder.endMessage();
  if (speaker === 'input') {
    builder.nextTurn();
    for (const text of typedIn(message)) builder.typed.push(text);
  }
  for (const key in message) {
    const name = spelling(key);
    const value = message[key];
    if (CONTENT.has(name)) readContent(value, speaker, builder);
    else if (name === 'role' && SPEAKERS.has(wordOf(value))) continue;
    else readNamed(key, value, isSaid(speaker) || speaker === 'unknown' ? 'unknown' : 'context', builder);
  }
  builder.endMessage();
}

/** Reads what a speaker said. Text stays text: a model cannot change its role by writing JSON. */
export function readContent(value: unknown, role: Role, builder: RecordBuilder, name?: string): void {
  if (role === 'tool_call') return builder.addAll(role, value, name);
  if (role === 'input' && typeof value === 'string') return builder.addAll(role, value, name);
  if (!isContainer(value)) return readScalar(value, role, builder, name);
  if (name) builder.add(roleOfKey(role), name);
  if (Array.isArray(value)) for (const item of value) readContent(item, role, builder);
  else readBlock(value, isSaid(role) ? blockRole(viewOf(value), role) : role, builder);
}

function blockRole(block: View, around: Role): Role {
  const type = block.get('type');
  if (block.get('thought') === true) return 'reasoning';
  const isNamedTool = typeof type === 'string' && type.startsWith('tool-');
  return BLOCKS.get(wordOf(type)) ?? (isNamedTool ? 'tool_call' : around);
}

function readBlock(block: JsonObject, role: Role, builder: RecordBuilder): void {
  if (role === 'tool_call') builder.noteCall(block);
  for (const key in block) {
    const name = spelling(key);
    const value = block[key];
    const isResult = role === 'tool_call' && (name === 'output' || name === 'result');
    const isUsual = CONTENT.has(name) || FIELDS.has(name) || name === 'arguments';
    if (typeof value === 'string' && isOpaque(name, value)) builder.addOpaque(value);
    else readContent(value, isResult ? 'input' : roleInBlock(name, role), builder, isUsual ? undefined : key);
  }
}

function roleInBlock(name: string, around: Role): Role {
  return isSaid(around) || around === 'system' ? roleOf(name, around) : around;
}

function readScalar(value: unknown, role: Role, builder: RecordBuilder, name?: string): void {
  if (role === 'answer' && typeof value === 'string') {
    for (const { surface, text } of splitInlineReasoning(value)) builder.add(surface as Said, text, name);
  } else if (typeof value === 'string' || typeof value === 'number') builder.add(role, value, name);
  else if (name) builder.add(roleOfKey(role), name);
}

/** A key is scanned too, but is neither an answer nor part of the system prompt. */
function roleOfKey(role: Role): Role {
  return isSaid(role) ? 'unknown' : role === 'system' ? 'input' : role;
}
