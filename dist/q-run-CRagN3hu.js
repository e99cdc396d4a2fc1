export { t as compareDefenses } from "./q-run-DJc5P90g.js";
