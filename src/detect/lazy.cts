// Libraries that few scans need. `import()` would make detect() asynchronous and ncc does not bundle what
// `createRequire` loads, so this one file is CommonJS.
module.exports = {
  re2js: () => require('re2js'),
  entities: () => require('entities/decode'),
};
