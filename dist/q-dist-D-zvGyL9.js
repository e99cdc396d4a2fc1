export { n as glob } from "./q-dist-DQaIbNuL.js";
