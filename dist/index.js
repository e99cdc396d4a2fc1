export { assertPassed, detect, scan, scanTraces } from './bundle.js';
