exports.id = 779;
exports.ids = [779];
exports.modules = {

/***/ 779:
/***/ ((module) => {

module.exports = eval("require")("kerberos");


/***/ })

};
;