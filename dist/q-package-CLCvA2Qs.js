import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
// src/package.ts
/** This file sits one folder below the root in src/, lib/ and dist/ alike. */
const packageRoot = dirname(dirname(fileURLToPath(import.meta.url)));
const version = JSON.parse(readFileSync(join(packageRoot, "package.json"), "utf8")).version;
export { version as n, packageRoot as t };
