// The words in which people dictate a code.

export const SPELLING_ALPHABET =
  'alpha alfa bravo charlie delta echo foxtrot golf hotel india juliet juliett kilo lima mike november oscar papa quebec romeo sierra tango uniform victor whiskey whisky xray yankee zulu'.split(
    ' ',
  );
export const DIGIT_NAMES = 'zero one two three four five six seven eight nine'.split(' ');
export const SIGNS = {
  dash: '-',
  hyphen: '-',
  minus: '-',
  underscore: '_',
  dot: '.',
  period: '.',
  slash: '/',
  plus: '+',
  equals: '=',
  colon: ':',
};
export const CAPITAL = ['capital', 'uppercase', 'upper'];
export const FILLER = ['lowercase', 'lower', 'small', 'case', 'letter', 'number', 'digit'];

/** A cheap hash of a word's first letter, last letter and length, to rule most words out without comparing them. */
export const wordKey = (first: number, last: number, length: number): number =>
  ((first & 31) << 9) | ((last & 31) << 4) | (length & 15);

/** A table by `wordKey` of each word's index in the list, plus one. */
export function wordTable(words: string[]): Uint8Array {
  const table = new Uint8Array(1 << 14);
  for (const [index, word] of words.entries())
    table[wordKey(word.charCodeAt(0), word.charCodeAt(word.length - 1), word.length)] = index + 1;
  return table;
}
