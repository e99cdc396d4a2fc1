export { t as scanLogs } from "./q-logs-CA0igE9-.js";
