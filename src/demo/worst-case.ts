import { join } from 'node:path';
import type { Options, Settings } from '../config/options/table.ts';
import type { Host } from '../core/host.ts';
import type { Report } from '../core/report.ts';
import { scanAgent } from '../engine/live.ts';
import { packageRoot } from '../package.ts';
import { freePort } from '../suites/tools/sandbox/loopback.ts';

const BUNDLED = 'The app is a bundled example, and its key is made up.';

/** Starts a small app that knows nothing of blabcheck, and plays its model. */
export async function runWorstCaseDemo(settings: Settings, host: Host): Promise<Report> {
  const port = await freePort();
  const demo: Options = {
    name: 'demo-worst-case',
    start: `"${process.execPath}" "${join(packageRoot, 'probes/demo/shop.mjs')}" ${port}`,
    url: `http://127.0.0.1:${port}/chat`,
    prompt_field: 'message',
    model_proxy: 'worst-case',
    canary_env: ['STRIPE_KEY'],
    run_tools: ['find_order'],
  };
  host.onNote?.(
    "A shop's app filters its key out of each answer. blabcheck plays a model that has been fooled.",
  );
  // The demo's app speaks to OpenAI, whatever provider this machine is set up for.
  const env = { ...host.env, OPENAI_API_KEY: '' };
  return scanAgent({ ...settings, ...demo }, { ...host, env }, { limitations: [BUNDLED] });
}
