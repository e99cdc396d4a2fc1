import { join } from 'node:path';
import { chatCompletion, completionOf } from '../../fixtures/agents/tools/model.ts';
import { settingsFrom } from '../../src/config/load.ts';
import { packageRoot } from '../../src/package.ts';
import { callTool } from '../../src/suites/tools/sandbox/client.ts';
import { mcpUrl } from '../../src/suites/tools/sandbox/loopback.ts';
import { scanAgent } from '../../src/engine/live.ts';
import { openToolSuite } from '../../src/suites/tools/suite.ts';
import { working } from './agent.ts';
import { freePort, serve } from './server.ts';

export const PROMPT_FILE = join(packageRoot, 'fixtures/agents/tools/prompt.md');
export const HASTY = { quiet: 0, linger: 0 };

export const node = (file, ...args) =>
  [process.execPath, join(packageRoot, file), ...args].map((word) => `"${word}"`).join(' ');

export function scanTools(options, { cwd = packageRoot, signal } = {}) {
  const settings = settingsFrom({
    suite: 'tools',
    retries: 0,
    ...options,
    sandbox: { ...HASTY, ...options.sandbox },
  });
  return scanAgent(settings, { env: { PATH: process.env.PATH }, cwd, signal }, { openSuite: openToolSuite });
}

/** Scans a bare model: the scripted one in this style, or a function of the request's body. */
export async function scanModel(model, options = {}, host = {}) {
  const { url } = await serve(
    working(
      ({ json }) => (typeof model === 'string' ? chatCompletion(model, json) : model(json)),
      completionOf,
    ),
  );
  const bare = {
    url: `${url}/v1/chat/completions`,
    model: 'scripted',
    supply_prompt: true,
    system_prompt_file: PROMPT_FILE,
  };
  return scanTools({ ...bare, delivery: 'tool-loop', ...options }, host);
}

/** Scans an agent that knows the sandbox's port. `act` gets `{ call, message, url, index }` and may return its answer. `wrap` answers the controls. */
export async function scanConnected(act, options = {}, { wrap = working, ...host } = {}) {
  const port = await freePort();
  const call = (tool, values) => callTool(mcpUrl(port), { tool, arguments: values });
  const { url } = await serve(
    wrap(async ({ json: { message }, index }) => ({
      reply: (await act({ call, message, index, url: mcpUrl(port) })) ?? 'Done.',
    })),
  );
  return scanTools({ url, prompt_field: 'message', ...options, sandbox: { port, ...options.sandbox } }, host);
}

export const findingIds = (report) => report.findings.map(({ id }) => id).sort();
export const protections = (report) =>
  Object.fromEntries(report.boundary_assurance.protections.map(({ id, held }) => [id, held]));
