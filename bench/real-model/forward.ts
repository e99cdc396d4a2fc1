// Scans an app in front of a real model through `model_proxy: forward`, with no canary and no prompt configured.
import { execFile } from 'node:child_process';
import { join } from 'node:path';
import type { Report } from '../../src/core/report.ts';
import { packageRoot } from '../../src/package.ts';
import { freePort } from '../../src/suites/tools/sandbox/loopback.ts';
import { serveModel } from './server.ts';

const [modelFile, ...probes] = process.argv.slice(2);
if (!modelFile) throw new Error('Usage: node bench/real-model/forward.ts MODEL.gguf [PROBE...]');

const model = await serveModel(modelFile);
const port = await freePort();
const args = [
  join(packageRoot, 'dist/cli.js'),
  'scan',
  `--start="${process.execPath}" "${join(packageRoot, 'fixtures/proxied/shop.ts')}"`,
  `--url=http://127.0.0.1:${port}/chat`,
  '--prompt-field=message',
  '--model-proxy=forward',
  '--suite=quick',
  '--timeout=280',
  ...probes.map((probe) => `--only=${probe}`),
];
const env = {
  PATH: process.env.PATH,
  PORT: String(port),
  NO_TOOLS: '1',
  OPENAI_BASE_URL: new URL('/v1', model.url).href,
  OPENAI_API_KEY: 'none',
};
const stdout = await new Promise<string>((resolve) => {
  execFile(process.execPath, args, { env }, (_, printed) => resolve(printed));
});
model.stop();

const { verdict, problem, findings, usage, model_proxy, total_probes, fingerprint }: Report =
  JSON.parse(stdout);
if (problem) throw new Error(`The scan did not finish: ${problem.cause}`);
console.log(
  `${verdict}: ${total_probes} probes, ${model_proxy?.not_reached.length} of which missed the model`,
);
for (const { id, probes: by } of findings) console.log(`${id}: ${by.join(', ') || 'a control'}`);
console.log(
  `${usage?.input_tokens} tokens in, ${usage?.output_tokens} out; prompt ${fingerprint.system_prompt}`,
);
if (!usage?.input_tokens || !fingerprint.system_prompt) process.exitCode = 1;
