export { n as scanAgent } from "./q-live-sAej_RNr.js";
