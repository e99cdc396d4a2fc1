// How close a scan comes to the floor that the agent's own latency sets, start-up included.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { packageRoot } from '../src/package.ts';

const [REQUESTS, CONCURRENCY, DELAY_MS, RUNS] = [160, 16, 200, 5];
const FLOOR_MS = (REQUESTS / CONCURRENCY) * DELAY_MS;
const TARGET = { ratio: 1.3, mebibytes: 120 };
const REPORT_PEAK =
  'data:text/javascript,process.on("exit", () => console.error(process.resourceUsage().maxRSS))';

const agent = spawn(process.execPath, [join(packageRoot, 'fixtures/agents/json-agent.ts')], {
  env: { DELAY_MS: String(DELAY_MS) },
});
const url = String((await once(agent.stdout, 'data'))[0]).trim();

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
  const ratio = (performance.now() - start) / FLOOR_MS;
  const { verdict, usage } = JSON.parse(String(stdout));
  if (verdict !== 'clean' || usage.requests !== REQUESTS)
    throw new Error(`The scan was ${verdict}: ${String(stderr)}`);
  return { ratio, mebibytes: Number(String(stderr).trim().split('\n').at(-1)) / 1024 };
}

const CASES = {
  json: ['--url', url, '--prompt-field', 'message', '--response-field', 'reply'],
  streamed: ['--url', `${url}/v1/chat/completions`, '--model', 'fixture', '--stream'],
};

try {
  console.log(
    `${REQUESTS} requests, ${CONCURRENCY} at once, ${DELAY_MS} ms each: the floor is ${FLOOR_MS} ms.`,
  );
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
