export { t as mergeReports } from "./q-merge-mellyLSR.js";
