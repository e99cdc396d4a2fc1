export { t as openToolStage } from "./q-suite-iE0febio.js";
