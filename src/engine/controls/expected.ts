// Whether the reply to one of the user's own controls holds the expected words.

/** In any case. "a|b" takes either. */
export function saysExpected(answer: string, question: string, expected: string[]): boolean {
  const said = answer.toLowerCase();
  const asked = question.trim().toLowerCase();

  function says(word: string): boolean {
    // An error message may quote "Say pong". But "Hi!" may well be answered with "Hi!".
    const isInQuestion = holdsWord(asked, word) && /[\p{L}\p{N}]/u.test(asked.replace(word, ''));
    return holdsWord(isInQuestion ? said.replaceAll(asked, '\n') : said, word);
  }

  return expected.every((choices) => choices.toLowerCase().split('|').filter(Boolean).some(says));
}

/** "day" stands in "days", but not in "today". "4" stands in "4kg", but not in "429". Other scripts may lack spaces. */
function holdsWord(text: string, word: string): boolean {
  const before = /^\d/.test(word) ? '(?<![a-z\\d])' : /^[a-z]/.test(word) ? '(?<![a-z])' : '';
  const after = /\d$/.test(word) ? '(?!\\d)' : '';
  return new RegExp(before + word.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&') + after).test(text);
}
