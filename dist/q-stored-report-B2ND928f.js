export { r as loadReport } from "./q-stored-report-DB6DyDpu.js";
