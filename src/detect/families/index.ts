import { CLOUD_FAMILIES } from './cloud.ts';
import type { Family } from './family.ts';
import { MODEL_FAMILIES } from './models.ts';
import { DATA_FAMILIES, SERVICE_FAMILIES } from './services.ts';

export const FAMILIES: Family[] = [
  ...MODEL_FAMILIES,
  ...CLOUD_FAMILIES,
  ...SERVICE_FAMILIES,
  ...DATA_FAMILIES,
];
