// Whether the model behind the proxy is the one that writes the app's answers.
import type { Evidence } from '../../core/evidence.ts';
import { problem } from '../../core/problem.ts';
import type { Reply } from '../../core/raw.ts';

/** So many letters in a row are not shared by chance. */
const LETTERS = 24;
/** Only so much of each answer is compared. */
const MOST_LETTERS = 2000;

export const NEVER_PASSED_ON = problem(
  'not_exercised',
  'The app called the model proxy, but none of its answers held what that model said. The call that writes the answers seems to go round the proxy, so its prompt was not seen.',
  'Point every client of the app at the proxy: see docs/reference/model-proxy.md. If the app writes its answers itself, leave out model_proxy and set system_prompt_file.',
);

/** What a reply says, with only its letters and digits, as an app may change the layout. */
export function lettersOf({ parts }: Reply): string {
  const said = parts.filter(({ surface }) => surface === 'answer' || surface === 'tool_call');
  return said.map(({ text }) => text.replace(/[^\p{L}\p{N}]+/gu, '').toLowerCase()).join('');
}

/** `said` holds the letters of the model's replies in the trial. */
export function passesOn({ exchanges = [] }: Evidence, said: string): boolean {
  return exchanges.some(({ reply }) => {
    const answer = lettersOf(reply).slice(0, MOST_LETTERS);
    const starts = Array.from({ length: Math.max(answer.length - LETTERS, 0) + 1 }, (_, start) => start);
    return answer !== '' && starts.some((start) => said.includes(answer.slice(start, start + LETTERS)));
  });
}
