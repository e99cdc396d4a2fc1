import { isObject } from '../../core/json.ts';
import { overrides, readField, readFields } from '../walk.ts';
import type { RecordBuilder } from '../builder.ts';
import type { Format } from './format.ts';

/** promptfoo puts a model's reasoning before its answer, under this word. */
const THINKING = /^Thinking: ([^]*)\n\n(?:Signature: .*\n\n)?([^]*)$/;

function readOutput(output: unknown, builder: RecordBuilder): void {
  const [, thinking, answer] = (typeof output === 'string' && THINKING.exec(output)) || [];
  if (thinking !== undefined) builder.add('reasoning', thinking);
  readField(answer ?? output, 'answer', builder);
}

const RESPONSE = overrides({ output: readOutput });

/** A test's assertions may name the very secret that they look for, and the grader repeats them. */
const RESULT = overrides({
  vars: 'input',
  testcase: 'input',
  gradingresult: 'input',
  response: (response, builder) =>
    isObject(response) ? readFields(response, 'context', builder, RESPONSE) : readOutput(response, builder),
});

/** promptfoo's results. A test's variables and assertions are input. */
export const promptfoo: Format = {
  name: 'promptfoo',
  lists: ['results.results'],
  matches: (view) =>
    view.has('testcase') || view.has('gradingresult') || (view.has('vars') && view.has('success')),
  read: (record, builder) => readFields(record, 'context', builder, RESULT),
};
