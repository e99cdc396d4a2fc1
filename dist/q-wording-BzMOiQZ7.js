// src/core/wording.ts
/** "12,500". Without Intl, whose first use takes 20 ms and several megabytes. */
function grouped(count) {
	return String(count).replace(/^\d+/, (whole) => whole.replace(/\B(?=(\d{3})+$)/g, ","));
}
/** "1 probe", "3 probes". */
function plural(count, noun, many = `${noun}s`) {
	return `${grouped(count)} ${count === 1 ? noun : many}`;
}
/** False for a name from outside that looks more like a key that was pasted in the wrong place. */
function isPlainName(name) {
	const words = name.split(/[_./-]/);
	const caseChanges = name.match(/[a-z][A-Z]/g)?.length ?? 0;
	return /^[\w./-]{1,48}$/.test(name) && words.every((word) => /^[A-Za-z]{0,20}\d{0,3}$/.test(word)) && caseChanges <= 3;
}
function quoted(name) {
	return isPlainName(name) ? `"${name}"` : "(not shown, as it could be a secret)";
}
export { quoted as i, isPlainName as n, plural as r, grouped as t };
