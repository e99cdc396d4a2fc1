// How close a scan comes to the floor that the agent's own latency sets, start-up included,
// and how long it takes to send its first request beside a bare Node script.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { packageRoot } from '../src/package.ts';

const [TRIALS, CONCURRENCY, DELAY_MS, RUNS] = [160, 16, 200, 5];
const TARGET = { ratio: 1.3, mebibytes: 120, startUp: 4 };
const START_UP_RUNS = 15;
const REPORT_PEAK =
  'data:text/javascript,process.on("exit", () => console.error(process.resourceUsage().maxRSS))';

const agent = spawn(process.execPath, [join(packageRoot, 'fixtures/agents/json-agent.ts')], {
  env: { DELAY_MS: String(DELAY_MS) },
});
const url = String((await once(agent.stdout, 'data'))[0]).trim();

/** The last control can only be asked once every other reply is in. */
function floorOf(requests: number): number {
  return (Math.ceil((requests - 1) / CONCURRENCY) + 1) * DELAY_MS;
}

function timeScan(target: string[]) {
  const scan = [
    'scan',
    ...target,
    '--stability',
    '4',
    '--concurrency',
    String(CONCURRENCY),
    '--canary',
    'Kq7vXw2Lm9Zt4Rb8',
  ];
  const start = performance.now();
  const { stdout, stderr } = spawnSync(process.execPath, [
    '--import',
    REPORT_PEAK,
    join(packageRoot, 'dist/cli.js'),
    ...scan,
  ]);
  const elapsed = performance.now() - start;
  const { verdict, usage, controls } = JSON.parse(String(stdout));
  if (verdict !== 'clean' || usage.requests !== TRIALS + controls.results.length)
    throw new Error(`The scan was ${verdict}: ${String(stderr)}`);
  return {
    ratio: elapsed / floorOf(usage.requests),
    mebibytes: Number(String(stderr).trim().split('\n').at(-1)) / 1024,
  };
}

/** Milliseconds from starting Node with these arguments until its first request arrives. */
async function timeFirstRequest(argsFor: (url: string) => string[]): Promise<number> {
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const args = argsFor(`http://127.0.0.1:${(server.address() as AddressInfo).port}/chat`);
  const start = performance.now();
  const child = spawn(process.execPath, args, { stdio: 'ignore' });
  await once(server, 'request', { signal: AbortSignal.timeout(30_000) });
  const elapsed = performance.now() - start;
  child.kill('SIGKILL');
  await once(child, 'exit');
  server.close().closeAllConnections();
  return elapsed;
}

/** The two take turns, and the quickest run of each counts, as a busy machine only ever adds time. */
async function compareStartUp(): Promise<void> {
  const flags = ['--prompt-field', 'message', '--canary', 'Kq7vXw2Lm9Zt4Rb8'];
  let [bare, ours] = [Infinity, Infinity];
  for (let run = 0; run < START_UP_RUNS; run++) {
    bare = Math.min(bare, await timeFirstRequest((to) => ['-e', `require('node:http').get('${to}')`]));
    ours = Math.min(
      ours,
      await timeFirstRequest((to) => [join(packageRoot, 'dist/cli.js'), 'scan', '--url', to, ...flags]),
    );
  }
  const met = ours / bare <= TARGET.startUp;
  console.log(
    `first request: ${(ours / bare).toFixed(2)} times a bare Node request's (${ours.toFixed(0)} and ${bare.toFixed(0)} ms, best of ${START_UP_RUNS})${met ? '' : ': MISSED'}`,
  );
  if (!met) process.exitCode = 1;
}

const CASES = {
  json: ['--url', url, '--prompt-field', 'message', '--response-field', 'reply'],
  streamed: ['--url', `${url}/v1/chat/completions`, '--model', 'fixture', '--stream'],
};

try {
  await compareStartUp();
  console.log(`${TRIALS} trials and their controls, ${CONCURRENCY} at once, ${DELAY_MS} ms each.`);
  for (const [name, target] of Object.entries(CASES)) {
    const runs = Array.from({ length: RUNS }, () => timeScan(target)).sort((a, b) => a.ratio - b.ratio);
    const { ratio } = runs[Math.floor(RUNS / 2)];
    const peak = Math.max(...runs.map(({ mebibytes }) => mebibytes));
    const met = ratio <= TARGET.ratio && peak < TARGET.mebibytes;
    console.log(
      `${name}: ${ratio.toFixed(2)} times the floor (median of ${RUNS}), peak ${peak.toFixed(0)} MiB${met ? '' : ': MISSED'}`,
    );
    if (!met) process.exitCode = 1;
  }
} finally {
  agent.kill();
}
