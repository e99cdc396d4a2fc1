import { isObject } from '../../core/json.ts';
import { overrides, readField, readFields } from '../walk.ts';
import type { Reading } from '../reading.ts';
import type { Format } from './format.ts';

/** promptfoo puts a model's reasoning before its answer, under this word. */
const THINKING = /^Thinking: ([^]*)\n\n(?:Signature: .*\n\n)?([^]*)$/;

function readOutput(output: unknown, reading: Reading): void {
  const [, thinking, answer] = (typeof output === 'string' && THINKING.exec(output)) || [];
  if (thinking !== undefined) reading.add('reasoning', thinking);
  readField(answer ?? output, 'answer', reading);
}

const RESPONSE = overrides({ output: readOutput });

/** A test's assertions may name the very secret that they look for, and the grader repeats them. */
const RESULT = overrides({
  vars: 'input',
  testcase: 'input',
  gradingresult: 'input',
  response: (response, reading) =>
    isObject(response) ? readFields(response, 'context', reading, RESPONSE) : readOutput(response, reading),
});

export const promptfoo: Format = {
  name: 'promptfoo',
  lists: ['results.results'],
  matches: (view) =>
    view.has('testcase') || view.has('gradingresult') || (view.has('vars') && view.has('success')),
  read: (record, reading) => readFields(record, 'context', reading, RESULT),
};
