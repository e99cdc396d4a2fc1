import type { Condition, PollOptions, SetupStep } from '../../core/target.ts';
import { list, option, record, text, TEXT, VARIABLE_NAME } from './spec.ts';

export const METHOD = { type: 'string', pattern: '^[A-Za-z]+$' };
export const HEADERS = { type: 'object', additionalProperties: { type: 'string' } };
const CAPTURE = {
  type: 'object',
  patternProperties: { [String(VARIABLE_NAME.pattern)]: TEXT },
  additionalProperties: false,
};
const CONDITION = {
  type: 'object',
  minProperties: 1,
  additionalProperties: { type: ['string', 'number', 'boolean'] },
};

export const transportOptions = {
  adapter: text(
    'In place of `url`: an ES module whose default export takes the message and returns the reply.',
  ),
  exec: text(
    'In place of `url`: a shell command for each turn, with the message on stdin and the reply on stdout.',
  ),
  done_when: option<Condition | string>(
    'The WebSocket message that ends a reply: a map of dot-path to value, or the text of that message.',
    { ...CONDITION, type: ['object', 'string'], minLength: 1 },
  ),
  setup: list<SetupStep>(
    'Requests before each conversation: each a `url`, and maybe `method`, `headers`, `body` and `capture`.',
    record({ url: TEXT, method: METHOD, headers: HEADERS, body: { type: 'object' }, capture: CAPTURE }, [
      'url',
    ]),
  ),
  poll: option<PollOptions>(
    'For an answer that comes later: what to `capture` from the first reply, the `url` to get, and `until` when.',
    record({ capture: CAPTURE, url: TEXT, until: CONDITION }, ['url']),
  ),
};
