export { t as callTool } from "./q-client-DAyMJx98.js";
