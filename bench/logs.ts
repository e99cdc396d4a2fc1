// Time and memory of `blabcheck trace`, beside the first release and secretlint's recommended preset.
// `node bench/logs.ts 20` runs it on 20 MB and 200 MB, in place of 100 MB and 1 GB.
import { execFileSync, spawnSync } from 'node:child_process';
import { closeSync, mkdtempSync, openSync, rmSync, writeSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fakeKey } from '../fixtures/keys.ts';
import { gatewayTraffic, traffic } from '../fixtures/logs/traffic.ts';
import { packageRoot } from '../src/package.ts';

const SMALL = Number(process.argv[2] ?? 100);
const RELEASE = '4160600';
const TARGET = { growth: 1.25, mebibytes: 200 };
const LINES = ['', '\n', '\n'];

/** `speed` is the least that passes, as a multiple of the release's. */
const LOGS = [
  { name: 'Repeated prompts and history', records: () => gatewayTraffic('bench'), layout: LINES, speed: 1.7 },
  {
    name: 'The same, with a timestamp in the prompt',
    records: () => gatewayTraffic('bench', { timestamp: true }),
    layout: LINES,
    speed: 1.7,
  },
  { name: 'Short records that never repeat', records: () => traffic('bench'), layout: LINES, speed: 1 },
  { name: 'The same, in one array', records: () => traffic('bench'), layout: ['[', ',', ']'], speed: 1 },
];
type Log = (typeof LOGS)[number];

const REPORT_USAGE =
  'data:text/javascript,process.on("exit", () => console.error(JSON.stringify(process.resourceUsage())))';
const SECRETLINT = `
  import { readFileSync } from 'node:fs';
  import { lintSource } from '@secretlint/core';
  import { creator } from '@secretlint/secretlint-rule-preset-recommend';
  const filePath = process.argv[1];
  const { messages } = await lintSource({
    source: { filePath, content: readFileSync(filePath, 'utf8'), contentType: 'text' },
    options: { config: { rules: [{ id: 'recommend', rule: creator }] } },
  });
  console.log(messages.length);`;

const folder = mkdtempSync(join(tmpdir(), 'blabcheck-bench-'));
const file = join(folder, 'log.json');

/** The last record holds the only key, so that finding it shows that all were read. */
function writeLog(log: Log, megabytes: number): number {
  const [start, separator, end] = log.layout;
  const handle = openSync(file, 'w');
  const records = log.records();
  let count = 1;
  for (let size = writeSync(handle, start); size < megabytes * 1e6; count += 100) {
    const batch = Array.from({ length: 100 }, () => JSON.stringify(records.next().value) + separator);
    size += writeSync(handle, batch.join(''));
  }
  writeSync(handle, JSON.stringify({ answer_text: `It is ${fakeKey('github')} now.` }) + end);
  closeSync(handle);
  return count;
}

/** CPU time, as other work on the machine changes it least. */
function measure(name: string, megabytes: number, args: string[]) {
  const { stdout, stderr } = spawnSync(process.execPath, ['--import', REPORT_USAGE, ...args], {
    cwd: packageRoot,
    encoding: 'utf8',
  });
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(stderr.trim().split('\n').at(-1));
  const [seconds, mebibytes] = [(userCPUTime + systemCPUTime) / 1e6, maxRSS / 1024];
  const speed = (megabytes / seconds).toFixed(1);
  console.log(`  ${name}, ${megabytes} MB: ${speed} MB a CPU second, peak ${mebibytes.toFixed(0)} MiB`);
  return { stdout, seconds, mebibytes };
}

function scan(name: string, root: string, megabytes: number, records: number) {
  const run = measure(name, megabytes, [join(root, 'dist/cli.js'), 'trace', file]);
  const { complete, probes_answered, leak_count } = JSON.parse(run.stdout);
  if (!complete || probes_answered !== records || leak_count !== 1) throw new Error('The scan went wrong.');
  return run;
}

function check(name: string, value: number, isMet: boolean): void {
  console.log(`  ${name}: ${value.toFixed(2)}${isMet ? '' : ' (MISSED)'}`);
  if (!isMet) process.exitCode = 1;
}

function compare(log: Log): void {
  console.log(log.name);
  const records = writeLog(log, SMALL);
  const small = scan('blabcheck', packageRoot, SMALL, records);
  const speed = scan('the release', folder, SMALL, records).seconds / small.seconds;
  const peer = measure('secretlint', SMALL, ['--input-type=module', '-e', SECRETLINT, file]);
  if (!(Number(peer.stdout) > 0)) throw new Error('secretlint did not find the key.');
  const large = scan('blabcheck', packageRoot, SMALL * 10, writeLog(log, SMALL * 10));
  const growth = large.seconds / small.seconds / 10;
  const peak = Math.max(small.mebibytes, large.mebibytes);
  check("our speed over the release's", speed, speed >= log.speed);
  console.log(`  our speed over secretlint's: ${(peer.seconds / small.seconds).toFixed(2)}`);
  check('time a byte, large over small', growth, growth <= TARGET.growth);
  check(`peak over ${TARGET.mebibytes} MiB`, peak / TARGET.mebibytes, peak < TARGET.mebibytes);
}

try {
  const archive = join(folder, 'release.tar');
  execFileSync('git', ['archive', '-o', archive, RELEASE], { cwd: packageRoot });
  execFileSync('tar', ['-xf', archive, '-C', folder]);
  LOGS.forEach(compare);
} finally {
  rmSync(folder, { recursive: true });
}
