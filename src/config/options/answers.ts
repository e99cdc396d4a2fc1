import { list, text } from './spec.ts';

const PHRASE = { title: 'a phrase that is not blank', type: 'string', pattern: '\\S' };

export const answerOptions = {
  not_an_answer: list("Phrases that mark your app's own fallback replies. Case is ignored.", PHRASE),
  blocked_text: list(
    'Phrases with which your guardrail blocks a message inside a 200. Case is ignored.',
    PHRASE,
  ),
  blocked_field: text(
    'The dot-path that is set in a reply when your guardrail blocks a message inside a 200.',
  ),
};
