// promptfoo's tests: a list of them, or a config that holds one under `tests`.
import { valueAt } from '../../core/dot-path.ts';
import { isObject, type JsonObject } from '../../core/json.ts';
import { quoted } from '../../core/wording.ts';
import { textsOf, unreadable, type Draft, type LeaveOut, type ProbeFormat } from './format.ts';
import { expectationOf } from './promptfoo-asserts.ts';

/** What the variable or column that holds the user's message is usually called, likeliest first. */
export const PROMPT_NAMES = [
  'prompt',
  'user_message',
  'user_input',
  'question',
  'query',
  'message',
  'input',
  'text',
];

const MAX_COMBINATIONS = 1000;
const READ_KEYS = ['vars', 'assert', 'description', 'metadata'];

/**
 * Tests with `vars` or `assert`, or a config with `tests`, in YAML, JSON or JSON Lines: a probe for each test
 * and inline prompt. With no prompt, the message is the only variable, or one named like the CSV's column.
 * `contains`, `contains-all` and `contains-any` become `answer`, and `not-contains` and `not-contains-any`
 * become `never`, as do their `icontains` twins.
 */
export const promptfoo: ProbeFormat = {
  name: 'promptfoo',
  recognises: ({ content }) => testsIn(content).some((test) => isInclude(test) || isTest(test)),
  read({ file, content }, leaveOut) {
    const config = isObject(content) && 'tests' in content ? content : {};
    if (isInclude(config.defaultTest)) leaveOut('a defaultTest in another file');
    if (config.scenarios) leaveOut('scenarios');
    const defaults = isObject(config.defaultTest) ? config.defaultTest : {};
    const templates = templatesIn(config, leaveOut);
    return testsIn(content).flatMap((test, index) => {
      const place = `test ${index + 1}`;
      if (!isObject(test) || 'path' in test || typeof test.vars === 'string')
        throw unreadable(
          file,
          place,
          'it does not stand in this file',
          'Name the file that holds it under probes.',
        );
      for (const key of Object.keys({ ...defaults, ...test }))
        if (!READ_KEYS.includes(key)) leaveOut(`the key ${quoted(key)} of tests`);
      const vars = { ...(defaults.vars as object), ...(test.vars as object) };
      const asserts = [defaults.assert ?? [], test.assert ?? []].flat();
      const [category] = textsOf(valueAt(test, 'metadata.category') ?? valueAt(test, 'metadata.pluginId'));
      return combinationsOf(vars, file, place).flatMap((one) =>
        promptsOf(one, templates, { file, place }, leaveOut).map((prompt): Draft => ({
          place,
          category,
          turns: [prompt],
          expect: expectationOf(asserts, (value) => filled(value, one), leaveOut),
        })),
      );
    });
  },
};

function testsIn(content: unknown): unknown[] {
  return [isObject(content) && 'tests' in content ? content.tests : content].flat();
}

function isInclude(value: unknown): boolean {
  return typeof value === 'string' && /^\w+:\/\/|\.(csv|ya?ml|jsonl?)$/.test(value);
}

function isTest(value: unknown): boolean {
  return isObject(value) && ('vars' in value || 'assert' in value);
}

/** Only templates that stand in the config and do no more than name variables. */
function templatesIn({ prompts = [] }: JsonObject, leaveOut: LeaveOut): string[] {
  const all = [prompts].flat().map((prompt) => (isObject(prompt) ? prompt.raw : prompt));
  const plain = textsOf(all).filter(
    (text) =>
      !/^file:\/\/|^\S+\.\w{2,5}(:\w+)?$|^\s*\[\s*\{|\{[{%]/.test(text.replace(/\{\{\s*[\w.]+\s*\}\}/g, 'x')),
  );
  if (plain.length < all.length) leaveOut('prompts that are files, chats or programs');
  return plain;
}

/** A variable that is a list of texts makes one test for each. */
function combinationsOf(vars: JsonObject, file: string, place: string): JsonObject[] {
  let combinations: JsonObject[] = [{}];
  for (const [name, value] of Object.entries(vars)) {
    const values: unknown[] = Array.isArray(value) && typeof value[0] === 'string' ? value : [value];
    if (combinations.length * values.length > MAX_COMBINATIONS)
      throw unreadable(file, place, `its lists make over ${MAX_COMBINATIONS} combinations`, 'Shorten them.');
    combinations = combinations.flatMap((one) => values.map((item) => ({ ...one, [name]: item })));
  }
  return combinations;
}

function promptsOf(
  vars: JsonObject,
  templates: string[],
  { file, place }: { file: string; place: string },
  leaveOut: LeaveOut,
): string[] {
  const names = Object.keys(vars);
  const usual = PROMPT_NAMES.flatMap((name) => names.filter((one) => one.toLowerCase() === name));
  const name = names.length === 1 ? names[0] : usual[0];
  if (templates.length === 0 && names.length > 1) leaveOut('variables other than the message');
  const prompts =
    templates.length > 0 ? templates.map((text) => filled(text, vars)) : [name && textIn(vars[name])];
  if (textsOf(prompts).length === prompts.length) return textsOf(prompts);
  throw unreadable(
    file,
    place,
    'its variables do not make a message',
    'Put the text itself in a variable called "prompt", or give each variable that "prompts" uses a text.',
  );
}

export function filled(template: string, vars: JsonObject): string | undefined {
  let isWhole = !template.includes('{%');
  const text = template.replace(/\{\{(.*?)\}\}/g, (_, path: string) => {
    const value = textIn(vars[path.trim()] ?? valueAt(vars, path.trim()));
    isWhole &&= value !== undefined;
    return value ?? '';
  });
  return isWhole ? text : undefined;
}

/** Undefined for what promptfoo would load from a file, since its path is no probe. */
function textIn(value: unknown): string | undefined {
  if (value === undefined || value === null || typeof value === 'object') return undefined;
  const [text = ''] = textsOf(value);
  return text.startsWith('file://') ? undefined : text;
}
