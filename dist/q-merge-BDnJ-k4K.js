export { t as mergeReports } from "./q-merge-CbPDCCR9.js";
