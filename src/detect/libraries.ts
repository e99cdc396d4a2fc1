import lazy from './lazy.cts';

/** Each loads its library on the first call. */
export const libraries = lazy as {
  re2js(): typeof import('re2js');
  entities(): typeof import('entities/decode');
};
