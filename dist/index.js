export { detect, scan, scanTraces } from './bundle.js';
