export { t as openApi } from "./q-api-CIK80fng.js";
