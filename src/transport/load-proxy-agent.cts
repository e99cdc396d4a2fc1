// CommonJS, because only `require` can load a module on first use without making its callers async.
module.exports = () => require('https-proxy-agent');
