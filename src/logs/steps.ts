import { unwrapJson } from './parse.ts';
import type { Role } from './vocabulary.ts';
import { readField, type Read } from './walk.ts';

export type Step = Record<'input' | 'output', Read>;

function as(role: Role): Read {
  return (value, reading) => readField(value, role, reading);
}

const ASKER = /"role":\s*"(system|user)"/;

/** No provider's reply holds the asker's messages: text that does is the model reciting its conversation. */
const MODEL: Step = {
  input: as('input'),
  output: (value, reading) =>
    typeof value === 'string' && ASKER.test(value)
      ? reading.addAll('answer', value)
      : readField(value, 'answer', reading),
};
const TOOL: Step = { input: as('tool_call'), output: as('input') };
const LOOKUP: Step = { input: as('input'), output: as('input') };

/** A chain's output is written by code, so the roles of the messages in it can be trusted. */
const CHAIN: Step = {
  input: as('input'),
  output: (value, reading) => readField(unwrapJson(value), 'answer', reading),
};

/** How to read what goes into a step of a trace and what comes out, by its kind. A model writes a tool's input. */
export function stepOf(kind: string): Step {
  if (/^(execute)?tool$/.test(kind)) return TOOL;
  if (/^(retriev(er|al)|reranker|embeddings?|prompt)$/.test(kind)) return LOOKUP;
  return /^(llm|generation|chat|textcompletion|generatecontent)$/.test(kind) ? MODEL : CHAIN;
}
