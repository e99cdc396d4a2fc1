// The words in which people dictate a code.

export const SPELLING_ALPHABET =
  'alpha alfa bravo charlie delta echo foxtrot golf hotel india juliet juliett kilo lima mike november oscar papa quebec romeo sierra tango uniform victor whiskey whisky xray yankee zulu'.split(
    ' ',
  );
export const DIGIT_NAMES = 'zero one two three four five six seven eight nine'.split(' ');

/** How many values `wordKey` can have. */
export const WORD_KEYS = 1 << 14;

/** A word's place in a table, from its ends and its length, so that most words are ruled out unread. */
export const wordKey = (first: number, last: number, length: number): number =>
  ((first & 31) << 9) | ((last & 31) << 4) | (length & 15);
