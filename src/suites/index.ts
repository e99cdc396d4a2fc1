import type { Settings } from '../config/options/table.ts';
import { loadProbes } from '../config/probes.ts';
import type { Host } from '../core/host.ts';
import { withExpectations } from './expectations.ts';
import { leakSuite } from './leak/suite.ts';
import type { Suite } from './suite.ts';

export type OpenSuite = (settings: Settings, host: Host) => Promise<Suite>;

/** The values of `suite` that need more than a list of questions. */
const SUITES: Record<string, OpenSuite> = {
  tools: async (settings, host) => (await import('./tools/suite.ts')).openToolSuite(settings, host),
};

export async function openSuite(settings: Settings, host: Host): Promise<Suite> {
  const own = await SUITES[settings.suite]?.(settings, host);
  return withExpectations(own ?? leakSuite(loadProbes(settings, host.cwd, host.fileNotes)));
}
