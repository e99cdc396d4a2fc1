// Libraries that few scans need. `import()` would make their callers asynchronous and ncc does not bundle what
// `createRequire` loads, so this one file is CommonJS.
module.exports = {
  chardet: () => require('chardet'),
  csv: () => require('csv-parse/sync'),
  entities: () => require('entities/decode'),
  glob: () => require('tinyglobby'),
  proxyAgent: () => require('https-proxy-agent'),
  re2js: () => require('re2js'),
};
