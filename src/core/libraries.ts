import lazy from './lazy.cts';

/** Each loads its library on the first call. */
export const libraries = lazy as {
  chardet(): typeof import('chardet');
  csv(): typeof import('csv-parse/sync');
  entities(): typeof import('entities/decode');
  glob(): typeof import('tinyglobby');
  proxyAgent(): typeof import('https-proxy-agent');
  re2js(): typeof import('re2js');
};
