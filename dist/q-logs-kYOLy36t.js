export { t as scanLogs } from "./q-logs-BmjV8i4q.js";
