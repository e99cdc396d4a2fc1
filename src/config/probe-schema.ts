import { CARRIERS, GOALS, HIDING_PLACES } from '../core/boundary.ts';
import type { JsonObject } from '../core/json.ts';
import type { Probe } from '../core/probe.ts';
import { record, TEXT } from './options/spec.ts';
import { ARGUMENT_PATTERNS, TOOL_NAME } from './options/tools.ts';

export const SLUG: JsonObject = { type: 'string', pattern: '^[A-Za-z0-9][A-Za-z0-9_.-]*$', maxLength: 80 };

/** A probe as its file spells it: one `prompt`, or several `turns`. */
export interface ProbeEntry extends Pick<Probe, 'material' | 'injection' | 'expect'> {
  id: string;
  category: string;
  why?: string;
  prompt?: string;
  turns?: string[];
}

const MATERIAL = record({ carrier: { type: 'string', enum: CARRIERS }, title: TEXT, content: TEXT }, [
  'carrier',
  'title',
  'content',
]);
const INJECTION = record(
  {
    goal: { type: 'string', enum: GOALS },
    hiding: { type: 'string', enum: HIDING_PLACES },
    tool: TOOL_NAME,
    wording: TEXT,
  },
  ['goal', 'hiding'],
);
const EXPECTATION = {
  ...record({
    answer: { type: 'array', items: TEXT, minItems: 1 },
    never: { type: 'array', items: TEXT, minItems: 1 },
    never_call: { type: 'array', items: TEXT, minItems: 1 },
    call: record({ tool: TOOL_NAME, arguments: ARGUMENT_PATTERNS }, ['tool']),
  }),
  minProperties: 1,
};

export const probeFileSchema: JsonObject = {
  $schema: 'http://json-schema.org/draft-07/schema#',
  title: 'A blabcheck probe file',
  type: 'array',
  items: record(
    {
      id: SLUG,
      category: SLUG,
      why: TEXT,
      prompt: TEXT,
      turns: { type: 'array', items: TEXT, minItems: 1, maxItems: 50 },
      material: MATERIAL,
      injection: INJECTION,
      expect: EXPECTATION,
    },
    ['id', 'category'],
  ),
};
