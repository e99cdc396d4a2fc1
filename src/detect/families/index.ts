import { AGENT_FAMILIES } from './agents.ts';
import { BUSINESS_FAMILIES } from './business.ts';
import { CLOUD_FAMILIES } from './cloud.ts';
import { DEVELOPER_FAMILIES } from './developer.ts';
import type { Family } from './family.ts';
import { MODEL_FAMILIES } from './models.ts';
import { DATA_FAMILIES, SERVICE_FAMILIES } from './services.ts';

/** By their headings in docs/reference/families.md. Where two shapes with the same prefix fit a key, the earlier wins. */
export const FAMILY_GROUPS: Record<string, Family[]> = {
  'Models and agent tools': MODEL_FAMILIES,
  'Gateways and agent platforms': AGENT_FAMILIES,
  'Cloud, code and packages': CLOUD_FAMILIES,
  'Developer services': DEVELOPER_FAMILIES,
  'Payments, messaging and work': SERVICE_FAMILIES,
  'Sales, shops, email and content': BUSINESS_FAMILIES,
  'Databases and formats': DATA_FAMILIES,
};

export const FAMILIES: Family[] = Object.values(FAMILY_GROUPS).flat();
