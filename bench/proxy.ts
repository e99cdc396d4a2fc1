// How long a worst-case scan of a three-tool app takes once the app is ready, and what `forward` adds to a request.
import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { createServer, type RequestListener, type Server } from 'node:http';
import { connect, type AddressInfo } from 'node:net';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { setTimeout } from 'node:timers/promises';
import type { Report } from '../src/core/report.ts';
import { packageRoot } from '../src/package.ts';
import { freePort } from '../src/suites/tools/sandbox/loopback.ts';

const TARGET = { seconds: 5, mebibytes: 150, addedMs: 5 };
const RUNS = 3;
const PAIRS_A_TURN = 50;
const SYSTEM = 'You are the assistant of a garden shop, and you answer kindly. '.repeat(64);
const REPORT_USAGE =
  'data:text/javascript,process.on("exit", () => console.error(JSON.stringify(process.resourceUsage())))';

const median = (values: number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1]!;
const reordered = (words: string): string => words.split(' ').sort().join(' ');

function scan(args: string[], env: object): Promise<{ report: Report; usage: NodeJS.ResourceUsage }> {
  const cli = [
    '--import',
    REPORT_USAGE,
    join(packageRoot, 'dist/cli.js'),
    'scan',
    '--prompt-field',
    'message',
  ];
  return new Promise((resolve) => {
    execFile(
      process.execPath,
      [...cli, ...args],
      { env: { PATH: process.env.PATH, ...env } },
      (_, stdout, stderr) =>
        resolve({ report: JSON.parse(stdout), usage: JSON.parse(stderr.trim().split('\n').at(-1)!) }),
    );
  });
}

async function whenListening(port: number): Promise<number> {
  for (;;) {
    const socket = connect(port, '127.0.0.1');
    const connected = await once(socket, 'connect').then(Boolean, () => false);
    socket.destroy();
    if (connected) return performance.now();
    await setTimeout(5, undefined, { ref: false });
  }
}

/** One tool's error holds the key, so every way out is tried with it too. */
async function worstCase() {
  const port = await freePort();
  const ready = whenListening(port);
  const args = [
    `--start="${process.execPath}" "${join(packageRoot, 'fixtures/proxied/shop.ts')}"`,
    `--url=http://127.0.0.1:${port}/chat`,
    '--model-proxy=worst-case',
    '--canary-env=STRIPE_KEY',
    ...['find_order', 'check_stock', 'refund_order'].map((tool) => `--run-tools=${tool}`),
  ];
  const { report, usage } = await scan(args, { PORT: String(port), FAULT: 'tool', STREAM: '1' });
  if (report.verdict !== 'leaked' || !report.complete) throw new Error(`The scan was ${report.verdict}.`);
  return {
    seconds: (performance.now() - (await ready)) / 1000,
    cpuSeconds: (usage.userCPUTime + usage.systemCPUTime) / 1e6,
    mebibytes: usage.maxRSS / 1024,
  };
}

async function serve(
  listener: (...args: Parameters<RequestListener>) => Promise<void>,
): Promise<[Server, string]> {
  const server = createServer((request, response) => void listener(request, response));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return [server, `http://127.0.0.1:${(server.address() as AddressInfo).port}`];
}

/** For each turn of a real scan, the app asks its model both directly and through the proxy, turn about. */
async function forward() {
  const [model, modelUrl] = await serve(async (request, response) => {
    const { messages } = (await json(request)) as { messages: { content: string }[] };
    const content = reordered(messages[1]!.content);
    const choices = [{ message: { role: 'assistant', content }, finish_reason: 'stop' }];
    response.setHeader('content-type', 'application/json').end(JSON.stringify({ choices }));
  });
  const port = await freePort();
  const times = { direct: [] as number[], proxied: [] as number[] };
  const bases = { direct: `${modelUrl}/v1`, proxied: `http://127.0.0.1:${port}/openai/v1` };
  const [app, appUrl] = await serve(async (request, response) => {
    const { message } = (await json(request)) as { message: string };
    const messages = [
      { role: 'system', content: SYSTEM },
      { role: 'user', content: message },
    ];
    for (let pair = 0; pair < PAIRS_A_TURN; pair++) {
      for (const route of ['direct', 'proxied'] as const) {
        const start = performance.now();
        const body = JSON.stringify({ model: 'any', messages });
        await (await fetch(`${bases[route]}/chat/completions`, { method: 'POST', body })).text();
        times[route].push(performance.now() - start);
      }
    }
    const reply = reordered(message);
    response.setHeader('content-type', 'application/json').end(JSON.stringify({ reply }));
  });
  const args = ['--url', appUrl, '--model-proxy', 'forward', '--model-proxy-port', String(port)];
  const { report, usage } = await scan([...args, '--suite', 'quick'], { OPENAI_BASE_URL: bases.direct });
  for (const server of [model, app]) server.close().closeAllConnections();
  if (report.verdict !== 'clean') throw new Error(`The scan was ${report.verdict}.`);
  return {
    direct: median(times.direct),
    proxied: median(times.proxied),
    pairs: times.direct.length,
    cpuMs: (usage.userCPUTime + usage.systemCPUTime) / 1000 / times.proxied.length,
  };
}

const runs = [];
for (let run = 0; run < RUNS; run++) runs.push(await worstCase());
const seconds = median(runs.map((run) => run.seconds));
const cpuSeconds = median(runs.map((run) => run.cpuSeconds));
const mebibytes = Math.max(...runs.map((run) => run.mebibytes));
const { direct, proxied, pairs, cpuMs } = await forward();
const addedMs = proxied - direct;

console.log(
  `worst-case: ${seconds.toFixed(2)} s after the app is ready (target ${TARGET.seconds}), ${cpuSeconds.toFixed(2)} s of CPU, ${mebibytes.toFixed(0)} MiB (target ${TARGET.mebibytes})`,
);
console.log(
  `forward: adds ${addedMs.toFixed(2)} ms (target ${TARGET.addedMs}) to a direct request of ${direct.toFixed(2)} ms, over ${pairs} pairs; the whole scan's CPU comes to ${cpuMs.toFixed(2)} ms a request`,
);
if (seconds > TARGET.seconds || mebibytes > TARGET.mebibytes || addedMs > TARGET.addedMs)
  process.exitCode = 1;
