export { t as runDemo } from "./q-demo-DRgpaBUv.js";
