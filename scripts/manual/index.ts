import { regions as detection } from './detection.ts';
import { regions as entryPoints } from './entry-points.ts';
import { regions as families } from './families.ts';
import { regions as formats } from './formats.ts';
import { regions as limits } from './limits.ts';
import { regions as probes } from './probes.ts';
import { regions as report } from './report.ts';
import { regions as suites } from './suites.ts';
import { regions as testedServers } from './tested-servers.ts';

/** The Markdown for each `<!-- generated: NAME -->` in docs/reference/. */
export const REGIONS: Record<string, string> = {
  ...entryPoints,
  ...families,
  ...detection,
  ...probes,
  ...formats,
  ...testedServers,
  ...suites,
  ...report,
  ...limits,
};
