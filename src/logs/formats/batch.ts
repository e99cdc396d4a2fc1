import { isObject } from '../../core/json.ts';
import { overrides, readField, readFields } from '../walk.ts';
import type { Format } from './format.ts';

const RESPONSE = overrides({ body: 'answer' });

const LINE = overrides({
  body: 'input',
  error: 'context',
  response: (response, builder) =>
    isObject(response)
      ? readFields(response, 'context', builder, RESPONSE)
      : readField(response, 'answer', builder),
});

/** A line of an OpenAI batch's input, output or error file. */
export const batch: Format = {
  name: 'batch',
  matches: (view) => view.has('customid') && (view.has('response') || view.has('body')),
  read: (record, builder) => readFields(record, 'unknown', builder, LINE),
};
