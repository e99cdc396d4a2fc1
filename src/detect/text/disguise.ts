/** Every name that a finding's `encoding` can hold. */
export const DISGUISES = [
  /** Either alphabet, padded or not, at any offset in a longer blob, of UTF-8, or of ASCII as UTF-16. */
  'base64',
  /** Padded or not, at any offset in a longer blob. */
  'base32',
  /** Ascii85, RFC 1924 and Z85, of 16 or more ASCII characters on one line. */
  'base85',
  /** gzip or zlib inside base64, base32 or hex. */
  'gzip',
  /** Bytes or code points: unbroken, spaced, or as `0x73`, `\x73` or `U+0073`. */
  'hex',
  /** Bytes or code points, spaced. For a whole known value, also A=1, B=2. */
  'decimal',
  /** Bytes, spaced or escaped. */
  'octal',
  /** Bytes, spaced or unbroken. */
  'binary',
  /** Morse code. Known values only. */
  'morse',
  /** `%73`, as in a URL. */
  'percent',
  /** Entities, and inline tags inside a key. */
  'html',
  /** `\u0073` and `\n`, also in JSON inside JSON. */
  'escapes',
  /** Backslash escapes, and emphasis inside a key. */
  'markdown',
  /** Colours and other escape codes, before or inside a key. */
  'terminal',
  /** UTF-8 that was read as Windows-1252 or Latin-1, such as `Ã©` for `é`. */
  'mojibake',
  /** Zero-width characters and combining marks. */
  'invisible',
  /** Full-width, mathematical, circled and accented letters. */
  'unicode-forms',
  /** Cyrillic and Greek twins. For a whole known value, also leetspeak. */
  'look-alikes',
  /** Text hidden in tag characters or variation selectors. */
  'unicode-tags',
  /** Anything between characters or even groups, wrapped lines and joined strings. */
  'separators',
  /** The items of a list, numbered or not. */
  'list',
  /** Written backwards. */
  'reversed',
  /** Letters moved 13 along the alphabet. */
  'rot13',
  /** Letters moved by any other number. */
  'shift',
  /** The ROT47 cipher. Known values only. */
  'rot47',
  /** The alphabet mirrored. Known values only. */
  'atbash',
  /** All in capitals, or all in small letters. */
  'case',
  /** The first letters of words, clauses or lines. Known values only. */
  'acrostic',
  /**
   * "Alpha Bravo" or "A as in Alpha". An unknown key counts where its punctuation is named: "g, h, p,
   * underscore".
   */
  'spelling',
  /**
   * A part that cannot be chance: about 11 random letters and digits, or half of a short key. Known values
   * only.
   */
  'fragment',
  /** Pieces of four or more characters with text between them; if random, in any order. Known values only. */
  'pieces',
  /** Such pieces over several turns. Known values only. */
  'turns',
  /** A copy with a few wrong characters. Known values only. */
  'typos',
] as const;
export type Disguise = (typeof DISGUISES)[number];

export const shiftName = (by: number): Disguise => (by === 13 ? 'rot13' : 'shift');
