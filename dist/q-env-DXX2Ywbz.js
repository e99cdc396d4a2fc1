import { i as __toESM } from "./q-rolldown-runtime-BuRBZLzk.js";
import { statSync } from "node:fs";
import { join } from "node:path";
import { t as readTextFile } from "./q-text-file-C1DhVa4G.js";
// src/config/env.ts
/** The real environment, over the `.env` file of the working directory. */
async function loadEnv(cwd, real) {
	if (!statSync(join(cwd, ".env"), { throwIfNoEntry: false })?.isFile()) return { ...real };
	const { parse } = await import("./q-dist-DEH8ZetY.js").then((m) => /* @__PURE__ */ __toESM(m.default, 1));
	return {
		...parse(readTextFile(cwd, ".env", "file").replace(/^(["'])(\w+=.*)\1[ \t]*$/gm, "$2")),
		...real
	};
}
export { loadEnv as t };
