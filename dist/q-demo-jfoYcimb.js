export { t as runDemo } from "./q-demo-Dj41wRCX.js";
