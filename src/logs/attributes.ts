// The attributes of a span, as OpenTelemetry's GenAI conventions, OpenInference and vendors name them.
import { unwrapJson } from './parse.ts';
import type { RecordBuilder } from './builder.ts';
import { callOf } from './calls.ts';
import { spelling, wordOf } from './spelling.ts';
import { MODEL, namesParent, stepOf, type Step } from './steps.ts';
import { USERS } from './typed.ts';
import { BLOCKS, guessRole, isOpaque, isSaid, LABELS, SPEAKERS, type Role } from './vocabulary.ts';
import { readContent, readField } from './walk.ts';

export type Attribute = [key: string, value: unknown];

/** LangSmith's own kind comes before the operation's name, by which a prompt template is a chat. */
const KINDS = [
  'openinference.span.kind',
  'traceloop.span.kind',
  'langsmith.span.kind',
  'langfuse.observation.type',
  'spankind',
  'genai.operation.name',
];

/** The first pattern that fits a key, in plain spelling, gives its role. */
const NAMED: [RegExp, Role][] = [
  [/^(genai\.(output\.messages|completion)|ai\.(response|result)\.(text|object)|.*\.llmresponse)$/, 'answer'],
  [/^ai\.response\.reasoning$/, 'reasoning'],
  [/^(genai\.tool\.call\.arguments|ai\.(re\w+\.toolcalls|toolcall\.args)|llm\.functioncall)$/, 'tool_call'],
  [/(^|\.)tool(call)?arg(ument)?s$/, 'tool_call'],
  [/^genai\.systeminstructions$/, 'system'],
  [/^(genai\.(input\.messages|prompt|tool\.call\.result)|ai\.(prompt.*|toolcall\.result))$/, 'input'],
  [/(^|\.)(toolresponse|llmrequest|request|functions|tools|parameters|definitions|documents)(\.|$)/, 'input'],
];

const TOOL_NAMES = ['genai.tool.name', 'tool.name', 'ai.toolcall.name', 'traceloop.entity.name'];

/** What went into the span's step, or came out. */
const STEP_END = /^(?:traceloop\.entity\.|langfuse\.\w+\.)?(input|output)(?:\.value)?$/;

/** LangSmith gives these names to both ends of every step, not only of a model's. */
const ANY_STEP_END = new Map<string, keyof Step>([
  ['genai.prompt', 'input'],
  ['genai.completion', 'output'],
]);

/** One field of the nth message, such as `gen_ai.completion.0.content`. */
const MESSAGE_FIELD =
  /^((?:genai\.(prompt|completion)|llm\.(input|output)messages)\.\d+(?:\.message)?)\.(.+)$/;

export function readAttributes(
  attributes: Attribute[],
  builder: RecordBuilder,
  hasParent: boolean = false,
): void {
  const byName = new Map(attributes.map(([key, value]) => [spelling(key), value]));
  const kind = KINDS.map((name) => byName.get(name)).find(Boolean);
  const tool = TOOL_NAMES.map((name) => byName.get(name)).find(Boolean);
  const step = stepOf(wordOf(kind), hasParent || namesParent(byName), tool);
  const isOtherStep = kind !== undefined && step !== MODEL;
  for (const [key, value] of attributes) {
    const name = spelling(key);
    const end =
      (STEP_END.exec(name)?.[1] as keyof Step | undefined) ??
      (isOtherStep ? ANY_STEP_END.get(name) : undefined);
    const field = MESSAGE_FIELD.exec(name);
    const role = field ? roleInMessage(field, byName) : NAMED.find(([pattern]) => pattern.test(name))?.[1];
    builder.add('context', role ? key : '');
    if (role === 'tool_call' && /arg(ument)?s$/.test(name))
      builder.calls.push(callOf(byName.get(name.replace(/[^.]+$/, 'name')) ?? tool, value));
    if (field && typeof value === 'string' && USERS.has(wordOf(byName.get(`${field[1]}.role`))))
      builder.typed.push(value);
    if (typeof value === 'string' && isOpaque(name.slice(name.lastIndexOf('.') + 1), value)) {
      builder.addOpaque(value);
    } else if (end) step[end](value, builder);
    else if (field && role) readContent(blocksIn(value), role, builder);
    else readField(value, role ?? guessRole(name, 'context'), builder, role ? undefined : key);
    builder.endMessage();
  }
}

function roleInMessage(field: RegExpExecArray, byName: Map<string, unknown>): Role {
  const [name, message, oldSide, side = oldSide, path = ''] = field;
  const stated = wordOf(byName.get(`${message}.role`));
  const speaker =
    SPEAKERS.get(stated) ??
    BLOCKS.get(stated) ??
    (side === 'input' || side === 'prompt' ? 'input' : 'answer');
  const isLabel = LABELS.has(path.slice(path.lastIndexOf('.') + 1));
  if (!isSaid(speaker)) return isLabel ? 'input' : speaker;
  if (isLabel) return 'unknown';
  if (/^(toolcalls|functioncall)/.test(path)) return 'tool_call';
  const type = wordOf(byName.get(name.replace(/[^.]+$/, 'type')));
  return BLOCKS.get(type) ?? (/^(reasoning|thinking)/.test(path) ? 'reasoning' : speaker);
}

/** Content that was a list of blocks is kept as JSON text. */
function blocksIn(value: unknown): unknown {
  return typeof value === 'string' && /^\[\{\s*"type"/.test(value) ? unwrapJson(value) : value;
}
