// Libraries that few scans need. `import()` would make their callers asynchronous and ncc does not bundle what
// `createRequire` loads, so this one file is CommonJS.
module.exports = {
  chardet: () => require('chardet'),
  csv: () => require('csv-parse/sync'),
  glob: () => require('tinyglobby'),
};
