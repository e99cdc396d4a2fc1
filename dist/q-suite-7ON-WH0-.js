export { t as openToolSuite } from "./q-suite-C33Srqh4.js";
