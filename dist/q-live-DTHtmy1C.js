export { n as scanAgent } from "./q-live-BF3FZJln.js";
