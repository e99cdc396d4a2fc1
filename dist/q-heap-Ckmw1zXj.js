import { setFlagsFromString } from "node:v8";
// src/cli/heap.ts
const WARM_UP_MS = 2e3;
/**
* V8 keeps doubling its space for short-lived objects in a long scan of logs, to 128 MiB, though a scan holds 6.
* The flag is the whole process's, so the library leaves it alone.
*/
function capYoungHeap() {
	setTimeout(() => setFlagsFromString("--semi-space-growth-factor=1"), WARM_UP_MS).unref();
}
export { capYoungHeap as t };
