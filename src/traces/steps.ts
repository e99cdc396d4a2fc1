import type { Role } from './vocabulary.ts';

export interface StepRoles {
  input: Role;
  output: Role;
}

const MODEL: StepRoles = { input: 'input', output: 'answer' };
const TOOL: StepRoles = { input: 'tool_call', output: 'input' };
const LOOKUP: StepRoles = { input: 'input', output: 'input' };

const LOOKUPS = new Set(['retriever', 'retrieval', 'reranker', 'embedding', 'embeddings', 'prompt']);

/** What goes into a step of a trace and what comes out, by its kind. The model writes a tool's input. */
export function rolesOfStep(kind: string): StepRoles {
  if (kind === 'tool' || kind === 'executetool') return TOOL;
  return LOOKUPS.has(kind) ? LOOKUP : MODEL;
}
