import { unwrapJson } from './parse.ts';
import type { Role } from './vocabulary.ts';
import { readField, type Read } from './walk.ts';

export type Step = Record<'input' | 'output', Read>;

function as(role: Role): Read {
  return (value, builder) => readField(value, role, builder);
}

const ASKER = /"role":\s*"(system|user)"/;

/** A provider's reply has no system or user messages. Output that does is the model quoting them. */
const MODEL: Step = {
  input: as('input'),
  output: (value, builder) =>
    typeof value === 'string' && ASKER.test(value)
      ? builder.addAll('answer', value)
      : readField(value, 'answer', builder),
};
const TOOL: Step = { input: as('tool_call'), output: as('input') };
const LOOKUP: Step = { input: as('input'), output: as('input') };

/** A chain's output is written by code, so the roles of the messages in it can be trusted. */
const CHAIN: Step = {
  input: as('input'),
  output: (value, builder) => readField(unwrapJson(value), 'answer', builder),
};

/** How to read what goes into a step of a trace and what comes out, by its kind. A model writes a tool's input. */
export function stepOf(kind: string): Step {
  if (/^(execute)?tool$/.test(kind)) return TOOL;
  if (/^(retriev(er|al)|reranker|embeddings?|prompt)$/.test(kind)) return LOOKUP;
  return /^(llm|generation|chat|textcompletion|generatecontent)$/.test(kind) ? MODEL : CHAIN;
}
