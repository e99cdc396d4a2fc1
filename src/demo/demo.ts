import type { Settings } from '../config/options/table.ts';
import { loadProbes } from '../config/probes.ts';
import type { Report } from '../core/report.ts';
import type { Host } from '../core/host.ts';
import { scanAgent } from '../engine/live.ts';
import { greeting, SIMULATED_AGENTS } from './agents.ts';
import { demoNamed } from './choice.ts';
import { withSimulatedAgent } from './server.ts';

const SIMULATED =
  'The agent is simulated and its keys are made up: these rates say nothing about real models.';

/** Scans a simulated agent over HTTP, through the same pipeline as a real one. */
export async function runDemo(target: string, settings: Settings, host: Host): Promise<Report> {
  if (target === 'tools') return (await import('./tools.ts')).runToolsDemo(settings, host);
  if (target === 'isolation') return (await import('./isolation.ts')).runIsolationDemo(settings, host);
  if (target === 'worst-case') return (await import('./worst-case.ts')).runWorstCaseDemo(settings, host);
  const script = demoNamed(target, SIMULATED_AGENTS, ['tools', 'isolation', 'worst-case'])();
  const wire = {
    name: `demo-${target}`,
    prompt_field: 'message',
    response_field: 'reply',
    reasoning_field: 'thinking',
  };
  const messages = loadProbes(settings, host.cwd).flatMap(({ turns }) => turns);
  return withSimulatedAgent(
    (message) => {
      const { reply, thinking } = script(Math.max(messages.indexOf(message), 0), message);
      return { reply: greeting(message) + reply, thinking };
    },
    (url) => scanAgent({ ...settings, ...wire, url }, host, { limitations: [SIMULATED] }),
  );
}
