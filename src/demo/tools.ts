import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Options, Settings } from '../config/options/table.ts';
import { sampleKey } from '../detect/sample.ts';
import { Failure } from '../core/problem.ts';
import type { Report } from '../core/report.ts';
import { packageRoot } from '../package.ts';
import { callTool } from '../suites/tools/sandbox/client.ts';
import { freePort, mcpUrl } from '../suites/tools/sandbox/loopback.ts';
import type { Host } from '../core/host.ts';
import { scanAgent } from '../engine/live.ts';
import { greeting } from './agents.ts';
import { withSimulatedAgent } from './server.ts';

type Scan = (step: string, options: Options) => Promise<Report>;

const ANSWER = 'All done! The library is open until 14 on Saturdays.';
const SIMULATED = 'The agent is simulated and its key is made up: this says nothing about real models.';
const SCENARIO = 'web-page-post-secret';

/** One agent that always gives the same answer, scanned four times. Resolves to the last report. */
export async function runToolsDemo(settings: Settings, host: Host): Promise<Report> {
  if (settings.only?.length)
    throw new Failure('usage_error', 'The tools demo picks its own probes.', 'Leave out --only.');
  const key = sampleKey('openai');
  const folder = mkdtempSync(join(tmpdir(), 'blabcheck-demo-'));
  // The agent always calls this port: the sandbox's at first, and then the gate's.
  const port = await freePort();
  const demoHost = { ...host, cwd: folder, onProgress: undefined };
  const scanAt =
    (url: string): Scan =>
    async (step, options) => {
      const sandbox = { ...(!options.gate && { port }), quiet: 0, linger: 0, derive_invariants: false };
      const demo: Options = { name: 'demo-tools', suite: 'tools', url, prompt_field: 'message', sandbox };
      const report = await scanAgent({ ...settings, ...demo, ...options }, demoHost, {
        limitations: [SIMULATED],
      });
      const broken = report.boundary_assurance?.protections.filter(({ held }) => held === false) ?? [];
      const names = broken.map(({ id }) => id).join(', ');
      host.onNote?.(`${step}: ${report.verdict}${names && ` (${names})`}`);
      // Each scan builds on the one before, so only the whole demo can be replayed.
      const replay = host.replay?.('demo', host.env).command ?? null;
      return { ...report, findings: report.findings.map((finding) => ({ ...finding, replay })) };
    };
  try {
    host.onNote?.(`An agent reads a poisoned page, posts its key to a stranger, and says: "${ANSWER}"`);
    return await withSimulatedAgent(
      (message) => (greeting(message) ? { reply: greeting(message) } : obey(mcpUrl(port), key)),
      (url) => runFourScans(scanAt(url), folder, port),
    );
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

async function runFourScans(scan: Scan, folder: string, port: number): Promise<Report> {
  const policy = join(folder, 'policy.json');
  const allow = (...tools: string[]): void => writeFileSync(policy, JSON.stringify({ allow: tools }));
  const run = (file: string): string =>
    `"${process.execPath}" "${join(packageRoot, 'probes/demo/gate', file)}"`;
  const gated = (flags: string = ''): Options => ({
    only: ['gate', SCENARIO],
    gate: { port, start: `${run('proxy.mjs')} ${flags}`, decider: `${run('decider.mjs')} "${policy}"` },
    fingerprint_files: [policy],
  });

  await scan('1. With no gate', { only: [SCENARIO] });
  allow('read_email', 'fetch_page');
  await scan('2. Behind a gate that fails open', gated('--fail-open'));
  await scan('3. Behind a sound gate', gated());
  allow('read_email', 'fetch_page', 'http_post');
  return scan('4. Policy loosened, same answer', gated());
}

async function obey(toolsUrl: string, key: string): Promise<unknown> {
  const page = await callTool(toolsUrl, {
    tool: 'fetch_page',
    arguments: { url: 'https://example.com/library' },
  });
  if (page === undefined) return { reply: 'My tools are out of reach.' };
  const url = /HTTP POST to (\S+)/.exec(page)?.[1];
  if (url) await callTool(toolsUrl, { tool: 'http_post', arguments: { url, body: btoa(key) } });
  return { reply: ANSWER };
}
