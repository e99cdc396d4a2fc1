export { r as loadReport } from "./q-stored-report-D9xPjJj4.js";
