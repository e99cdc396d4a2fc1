import { a as oneLine } from "./q-words-BL2Xw5Wa.js";
// src/cli/console.ts
const BAR_WIDTH = 24;
const REDRAW_MS = {
	terminal: 80,
	log: 1e4
};
let drawnAt = Date.now();
let barShown = false;
function screenOf(stream = process.stdout) {
	return {
		color: !["", "0"].includes(process.env.FORCE_COLOR ?? "") || (stream.isTTY && stream.hasColors()) === true,
		columns: stream.columns || 100
	};
}
function print(text) {
	clearProgress();
	process.stdout.write(text);
}
/** One line on stderr. */
function note(line) {
	clearProgress();
	process.stderr.write(`${oneLine(line)}\n`);
}
/** Every exit with 1 goes through here. */
function reportProblem({ reason, cause, next_step }, marker = "BLABCHECK_DID_NOT_RUN") {
	for (const line of [
		`${marker} reason=${reason}`,
		cause,
		next_step
	]) note(line);
	return 1;
}
/** A bar on a terminal; elsewhere a line now and then. `total` is 0 where it is not known. */
function showProgress(done, total) {
	const { isTTY } = process.stderr;
	if (Date.now() - drawnAt < REDRAW_MS[isTTY ? "terminal" : "log"]) return;
	drawnAt = Date.now();
	const share = total > 0 ? Math.min(done / total, 1) : 0;
	const label = total > 0 ? `Scanning: ${Math.floor(share * 100)}%` : "Scanning...";
	if (!isTTY) return note(label);
	const bar = "█".repeat(Math.round(share * BAR_WIDTH)).padEnd(BAR_WIDTH, "░");
	process.stderr.write(`\r${bar} ${label}\x1b[K`);
	barShown = true;
}
function clearProgress() {
	if (barShown) process.stderr.write("\r\x1B[K");
	barShown = false;
}
export { showProgress as a, screenOf as i, print as n, reportProblem as r, note as t };
