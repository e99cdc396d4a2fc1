import { a as oneLine } from "./q-words-BL2Xw5Wa.js";
// src/output/markdown.ts
const MAX_TEXT = 1e3;
const MARKUP = /[\\`*[\]~$]|(?<![a-z0-9])_|_(?![a-z0-9])/gi;
const ENTITIES = {
	"&": "&amp;",
	"<": "&lt;",
	">": "&gt;"
};
/** GitHub finds mentions, references, addresses and emoji after it has parsed escapes. */
const LINK_START = /@(?=\w)|#(?=\d)|\bgh-(?=\d)|:(?=\/\/|[\w+-]+:)|\bwww(?=\.)/gi;
const WORD_JOINER = "&#8288;";
function clipped(text, most) {
	return text.length <= most ? text : `${text.slice(0, most - 1).replace(/[\ud800-\udbff]$/, "")}…`;
}
/** One line that shows as written: no markup, link, image or mention. */
function escaped(text) {
	return clipped(oneLine(text).trim(), MAX_TEXT).replace(/[&<>]/g, (character) => ENTITIES[character]).replace(MARKUP, "\\$&").replace(LINK_START, `$&${WORD_JOINER}`).replace(/^(\d+(?=[.)]\s)|(?=[#+=-]))/, "$&\\");
}
function code(text) {
	const line = clipped(oneLine(text).trim(), MAX_TEXT) || " ";
	const fence = fenceFor(line, 1);
	return fence.length > 1 ? `${fence} ${line} ${fence}` : fence + line + fence;
}
function codeBlock(lines, language) {
	const text = lines.map(oneLine).join("\n");
	const fence = fenceFor(text, 3);
	return `${fence}${language}\n${text}\n${fence}`;
}
function fenceFor(text, least) {
	const runs = text.match(/`+/g) ?? [];
	return "`".repeat(runs.reduce((length, run) => Math.max(length, run.length + 1), least));
}
/** The cells are Markdown already. Empty with no rows. */
function markdownTable(header, rows) {
	if (rows.length === 0) return "";
	const line = (cells) => `| ${cells.map((cell) => cell.replaceAll("|", "\\|")).join(" | ")} |`;
	return [
		header,
		header.map(() => "---"),
		...rows
	].map(line).join("\n");
}
function bullets(items) {
	return items.map((item) => `- ${item}`).join("\n");
}
function paragraphs(...blocks) {
	return blocks.filter(Boolean).join("\n\n");
}
/** Empty where there is nothing to put under the title. */
function section(title, ...blocks) {
	const body = paragraphs(...blocks);
	return body && `### ${title}\n\n${body}`;
}
/** Shown only on a click. `title` is our own words. */
function folded(title, ...blocks) {
	const body = paragraphs(...blocks);
	return body && `<details><summary>${title}</summary>\n\n${body}\n\n</details>`;
}
function alert(kind, ...lines) {
	return `> [!${kind}]\n> ${lines.join("\n>\n> ")}`;
}
export { codeBlock as a, markdownTable as c, code as i, paragraphs as l, bullets as n, escaped as o, clipped as r, folded as s, alert as t, section as u };
