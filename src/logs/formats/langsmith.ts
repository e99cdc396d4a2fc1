import { asText } from '../../protocols/values.ts';
import { wordOf } from '../spelling.ts';
import { namesParent, stepOf } from '../steps.ts';
import { overrides, readFields } from '../walk.ts';
import type { Format } from './format.ts';

/** LangSmith runs with their children, from an export or an ingest batch. */
export const langsmith: Format = {
  name: 'langsmith',
  lists: ['post', 'patch', 'childruns'],
  matches: (view) => view.has('runtype') || view.has('dottedorder'),
  read(record, builder, view) {
    const hasParent =
      namesParent(view) || builder.list === 'childruns' || asText(view.get('dottedorder')).includes('.');
    const { input, output } = stepOf(wordOf(view.get('runtype')), hasParent, view.get('name'));
    const roles = { inputs: input, inputspreview: input, outputs: output, outputspreview: output };
    readFields(record, 'context', builder, overrides(roles));
  },
};
