export { t as Http } from "./q-http-By7w4u99.js";
