// src/output/json.ts
/** A GitHub runner takes `##[` for a command anywhere in a line, so it is written as an escape. */
function renderJson(value) {
	return `${JSON.stringify(value, null, 2).replaceAll("##[", "#\\u0023[")}\n`;
}
export { renderJson as t };
