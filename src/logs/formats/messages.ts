import { viewOf, wordOf } from '../spelling.ts';
import { BLOCKS, CONVERSATIONS } from '../vocabulary.ts';
import { readObject, speakerOf } from '../walk.ts';
import type { Format } from './format.ts';

/** Messages with roles, as OpenAI, Anthropic, Gemini, LangChain, the AI SDK and ShareGPT write them. */
export const messages: Format = {
  name: 'messages',
  isHomeMade: true,
  matches: (view) =>
    CONVERSATIONS.some((name) => view.has(name)) ||
    speakerOf(view) !== undefined ||
    (view.has('message') && speakerOf(viewOf(view.get('message'))) !== undefined) ||
    BLOCKS.has(wordOf(view.get('type'))),
  read: (record, builder, view) => readObject(record, 'unknown', builder, view),
};
