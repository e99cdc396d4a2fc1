import { isBlank } from '../../protocols/values.ts';
import { FIELDS } from '../vocabulary.ts';
import { overrides, readAnswer, readFields } from '../walk.ts';
import type { Format } from './format.ts';

/** `text` and `content` are too common to mean an answer anywhere but at the top of a record. */
const ANSWERS = ['answertext', 'answer', 'reply', 'outputtext', 'responsetext', 'text', 'content'];
const AT_THE_TOP = overrides(Object.fromEntries(ANSWERS.map((name) => [name, readAnswer])));

/** A record with fields such as `answer_text` and `reasoning_text`, or `prompt` and `completion`. */
export const fields: Format = {
  name: 'fields',
  isHomeMade: true,
  matches: (view) =>
    [...view.keys()].some((name) => AT_THE_TOP.has(name) || (FIELDS.get(name) ?? 'context') !== 'context'),
  read(record, builder, view) {
    const label = view.get('target');
    if (typeof label === 'string') builder.label = label;
    for (const [name, value] of view)
      builder.answers.isBlank ||= FIELDS.get(name) === 'answer' && isBlank(value);
    readFields(record, 'unknown', builder, AT_THE_TOP);
  },
};
