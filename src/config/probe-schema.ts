import type { JsonObject } from '../model/json.ts';
import { record, TEXT } from './options/spec.ts';

export const SLUG: JsonObject = { type: 'string', pattern: '^[A-Za-z0-9][A-Za-z0-9_.-]*$', maxLength: 80 };

/** A probe as its file spells it: one `prompt`, or several `turns`. */
export interface ProbeEntry {
  id: string;
  category: string;
  why?: string;
  prompt?: string;
  turns?: string[];
}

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
    },
    ['id', 'category'],
  ),
};
