import { wordOf } from '../spelling.ts';
import { namesParent, stepOf } from '../steps.ts';
import { overrides, readFields } from '../walk.ts';
import type { Format } from './format.ts';

/** Langfuse traces and observations, from a download, an API page or a bulk export. */
export const langfuse: Format = {
  name: 'langfuse',
  lists: ['observations', 'trace.observations'],
  matches: (view) =>
    (view.has('traceid') && view.has('type') && view.has('starttime')) ||
    (view.has('projectid') && view.has('bookmarked')),
  read(record, builder, view) {
    const step = stepOf(wordOf(view.get('type')), namesParent(view), view.get('name'));
    readFields(record, 'context', builder, overrides(step));
  },
};
