import { DEFAULTS, type Settings } from '../config/options/table.ts';
import { loadProbes } from '../config/probes.ts';
import type { Host } from '../core/host.ts';
import { withExpectations } from './expectations.ts';
import { canaryEnv } from './canary-env.ts';
import { leakSuite } from './leak/suite.ts';
import type { ProxyLink } from './proxied/link.ts';
import type { Suite } from './suite.ts';

/** `link` is given where `model_proxy` is set. */
export type OpenSuite = (settings: Settings, host: Host, link?: ProxyLink) => Promise<Suite>;

/** The values of `suite` that need more than a list of questions. */
const SUITES: Record<string, OpenSuite> = {
  isolation: async (...given) => (await import('./isolation/suite.ts')).isolationSuite(...given),
  tools: async (...given) => (await import('./tools/suite.ts')).openToolSuite(...given),
};

export async function openSuite(settings: Settings, host: Host, link?: ProxyLink): Promise<Suite> {
  const open = SUITES[settings.suite];
  if (open) return withExpectations(await open(settings, host, link));
  if (!link?.standIn) return withExpectations(leakSuite(loadProbes(settings, host.cwd, host.fileNotes)));
  return (await import('./worst-case/suite.ts')).openWorstCase(settings, host, link, link.standIn);
}

/** Opens a suite with what any suite may be given: `canary_env` and the model proxy. */
export async function openEquipped(open: OpenSuite, settings: Settings, host: Host): Promise<Suite> {
  const { env, known } = canaryEnv(settings);
  const mode = settings.model_proxy;
  const suite = mode
    ? await (await import('./proxied/suite.ts')).openProxied(mode, open, settings, host)
    : await open(settings, host);
  if (known.length === 0) return suite;
  return { ...suite, env: { ...env, ...suite.env }, known: [...known, ...(suite.known ?? [])] };
}

/** The stand-in provokes error replies, and trying those again would only cost time. */
export function targetSettings(settings: Settings): Settings {
  const provokesErrors = settings.model_proxy === 'worst-case' && settings.retries === DEFAULTS.retries;
  return provokesErrors ? { ...settings, retries: 0 } : settings;
}
