import { readObject, speakerOf } from '../walk.ts';
import type { Format } from './format.ts';

const CONVERSATIONS = ['messages', 'conversation', 'conversations', 'contents', 'history', 'turns'];

/** A conversation, or one message of it. */
export const messages: Format = {
  name: 'messages',
  matches: (view) => CONVERSATIONS.some((name) => view.has(name)) || speakerOf(view) !== undefined,
  read: (record, reading, view) => readObject(record, 'unknown', reading, view),
};
