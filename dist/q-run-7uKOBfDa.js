export { t as compareDefenses } from "./q-run-D9tV4Uj6.js";
