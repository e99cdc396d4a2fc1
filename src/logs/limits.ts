/** The most characters of one record. */
export const MAX_RECORD = 16 * 1024 * 1024;

export const MAX_NESTING = 256;

/** Real logs shrink 5 to 50 times, one line repeated about 300 times, and a bomb 1,000 times. */
export const MAX_GZIP_RATIO = 500;
