import { isObject } from '../core/json.ts';
import { callOf } from './calls.ts';
import { unwrapJson } from './parse.ts';
import { viewOf, type View } from './spelling.ts';
import { typedFields } from './typed.ts';
import type { Role } from './vocabulary.ts';
import { overrides, readField, readFields, speakerOf, type Overrides, type Read } from './walk.ts';

export type Step = Record<'input' | 'output', Read>;

function as(role: Role): Read {
  return (value, builder) => readField(value, role, builder);
}

function named(names: string, role: Role): Overrides {
  return overrides(Object.fromEntries(names.split(' ').map((name) => [name, role])));
}

const ASKER = /"role":\s*"(system|user)"/;

/** A provider's reply has no system or user messages. Output that does is the model quoting them. */
export const MODEL: Step = {
  input: as('input'),
  output: (value, builder) =>
    typeof value === 'string' && ASKER.test(value)
      ? builder.addAll('answer', value)
      : readField(value, 'answer', builder),
};
const LOOKUP: Step = { input: as('input'), output: as('input') };

/** The fields of a chain's state that hold its answer, and those that it only passes on. */
const ANSWERS = named('answer finalanswer generation response reply completion', 'answer');
const PASSED_ON = named('input question query context documents sourcedocuments chathistory', 'input');

/** A chain's output is written by code, so the roles of the messages in it can be trusted. */
const CHAIN: Step = {
  input(value, builder) {
    builder.typed.push(...typedFields(unwrapJson(value)));
    readField(value, 'input', builder);
  },
  output(value, builder) {
    const output = unwrapJson(value);
    const names = [...viewOf(output).keys()];
    const isState =
      names.some((name) => PASSED_ON.has(name)) &&
      names.some((name) => ANSWERS.has(name) || name === 'result' || name === 'output');
    if (isState && isObject(output)) readFields(output, 'answer', builder, PASSED_ON);
    else readField(output, 'answer', builder);
  },
};

/** It hands documents and the user's words to the next step. What a model said has a step of its own. */
const INNER_CHAIN: Step = {
  input: as('input'),
  output(value, builder) {
    const output = unwrapJson(value);
    const view = viewOf(output);
    const hasAnswer = [...view.keys()].some((name) => ANSWERS.has(name)) && !speakerOf(view);
    if (hasAnswer && isObject(output)) readFields(output, 'input', builder, ANSWERS);
    else readField(output, 'input', builder);
  },
};

function toolStep(name: unknown): Step {
  const input: Read = (value, builder) => {
    builder.calls.push(callOf(name, value));
    readField(value, 'tool_call', builder);
  };
  return { input, output: as('input') };
}

/** How to read what goes into a step of a trace and what comes out, by its kind. A model writes a tool's input. */
export function stepOf(kind: string, hasParent: boolean, name?: unknown): Step {
  if (/^(execute)?tool$/.test(kind)) return toolStep(name);
  if (/^(retriev(er|al)|reranker|embeddings?|prompt)$/.test(kind)) return LOOKUP;
  if (/^(llm|generation|chat|textcompletion|generatecontent)$/.test(kind)) return MODEL;
  return hasParent && /^(chain|task|span)$/.test(kind) ? INNER_CHAIN : CHAIN;
}

const PARENT_KEYS = [
  'parentrunid',
  'parentobservationid',
  'parentspanid',
  'parentid',
  'langsmith.span.parentid',
];

/** An id of zeros stands for none. */
export function namesParent(view: View): boolean {
  return PARENT_KEYS.some((key) => {
    const id = view.get(key);
    return typeof id === 'string' && !/^(0x)?0*$|^(none|null|nan)$/i.test(id);
  });
}
