import { FIELDS } from '../vocabulary.ts';
import { overrides, readFields } from '../walk.ts';
import type { Format } from './format.ts';

/** Too common to mean an answer anywhere but at the top of a record. */
const AT_THE_TOP = overrides({ text: 'answer', content: 'answer' });

/** A record with fields such as `answer_text` and `reasoning_text`, or `prompt` and `completion`. */
export const fields: Format = {
  name: 'fields',
  matches: (view) =>
    [...view.keys()].some((name) => AT_THE_TOP.has(name) || (FIELDS.get(name) ?? 'context') !== 'context'),
  read: (record, reading) => readFields(record, 'unknown', reading, AT_THE_TOP),
};
