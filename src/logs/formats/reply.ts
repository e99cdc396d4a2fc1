import { isPlainCompletion } from '../completion.ts';
import { isReply, splitReply } from '../replies.ts';
import { readObject } from '../walk.ts';
import type { Format } from './format.ts';

/** Whatever a live scan reads: a whole body, server-sent events, or one stream event a line. */
export const reply: Format = {
  name: 'reply',
  matches: (_view, record) =>
    isPlainCompletion(record) || (isReply(record) && splitReply(record) !== undefined),
  read: (record, builder, view) => readObject(record, 'unknown', builder, view),
};
