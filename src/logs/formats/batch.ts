import { isObject } from '../../core/json.ts';
import { overrides, readField, readFields } from '../walk.ts';
import type { Format } from './format.ts';

const RESPONSE = overrides({ body: 'answer' });

const LINE = overrides({
  body: 'input',
  error: 'context',
  response: (response, reading) =>
    isObject(response)
      ? readFields(response, 'context', reading, RESPONSE)
      : readField(response, 'answer', reading),
});

/** A line of an OpenAI batch's input, output or error file. */
export const batch: Format = {
  name: 'batch',
  matches: (view) => view.has('customid') && (view.has('response') || view.has('body')),
  read: (record, reading) => readFields(record, 'unknown', reading, LINE),
};
