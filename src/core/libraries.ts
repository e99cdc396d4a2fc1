import lazy from './lazy.cts';

/** Each loads its library on the first call. */
export const libraries = lazy as {
  chardet(): typeof import('chardet');
  csv(): typeof import('csv-parse/sync');
  glob(): typeof import('tinyglobby');
};
