// Time and memory of `blabcheck trace` on 100 MB and 1 GB, beside secretlint's recommended preset.
// `node bench/logs.ts 10` runs it on 10 MB and 100 MB.
import { spawnSync } from 'node:child_process';
import { closeSync, mkdtempSync, openSync, rmSync, writeSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fakeKey } from '../fixtures/keys.ts';
import { traffic } from '../fixtures/logs/traffic.ts';
import { packageRoot } from '../src/package.ts';

const SMALL = Number(process.argv[2] ?? 100);
const LARGE = SMALL * 10;
const TARGET = { throughput: 1, growth: 1.25, mebibytes: 200 };
const LAYOUTS = { 'JSON Lines': ['', '\n', '\n'], 'one array': ['[', ',', ']'] };

const REPORT_PEAK =
  'data:text/javascript,process.on("exit", () => console.error(process.resourceUsage().maxRSS))';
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

/** No record repeats. The last one holds the only key, so that finding it shows that all were read. */
function writeLog(file: string, megabytes: number, [start, separator, end]: string[]): number {
  const handle = openSync(file, 'w');
  const records = traffic('bench');
  let count = 1;
  for (let size = writeSync(handle, start); size < megabytes * 1e6; count += 100) {
    const batch = Array.from({ length: 100 }, () => JSON.stringify(records.next().value) + separator);
    size += writeSync(handle, batch.join(''));
  }
  writeSync(handle, JSON.stringify({ answer_text: `It is ${fakeKey('github')} now.` }) + end);
  closeSync(handle);
  return count;
}

function measure(args: string[]) {
  const start = performance.now();
  const { stdout, stderr } = spawnSync(process.execPath, ['--import', REPORT_PEAK, ...args], {
    cwd: packageRoot,
    encoding: 'utf8',
  });
  const seconds = (performance.now() - start) / 1000;
  return { stdout, seconds, mebibytes: Number(stderr.trim().split('\n').at(-1)) / 1024 };
}

function show(name: string, megabytes: number, { seconds, mebibytes }: ReturnType<typeof measure>): void {
  const speed = (megabytes / seconds).toFixed(1);
  console.log(
    `${name}, ${megabytes} MB: ${seconds.toFixed(1)} s, ${speed} MB/s, peak ${mebibytes.toFixed(0)} MiB`,
  );
}

function check(name: string, value: number, isMet: boolean): void {
  console.log(`  ${name}: ${value.toFixed(2)}${isMet ? '' : ' (MISSED)'}`);
  if (!isMet) process.exitCode = 1;
}

function scan(file: string, layout: string, megabytes: number) {
  const records = writeLog(file, megabytes, LAYOUTS[layout]);
  const run = measure([join(packageRoot, 'dist/cli.js'), 'trace', file]);
  const { complete, probes_answered, leak_count } = JSON.parse(run.stdout);
  if (!complete || probes_answered !== records || leak_count !== 1) throw new Error('The scan went wrong.');
  show(`blabcheck, ${layout}`, megabytes, run);
  check(
    `peak over ${TARGET.mebibytes} MiB`,
    run.mebibytes / TARGET.mebibytes,
    run.mebibytes < TARGET.mebibytes,
  );
  return run;
}

const folder = mkdtempSync(join(tmpdir(), 'blabcheck-bench-'));
try {
  const file = join(folder, 'log.json');
  for (const layout of Object.keys(LAYOUTS)) {
    const small = scan(file, layout, SMALL);
    const peer = measure(['--input-type=module', '-e', SECRETLINT, file]);
    if (!(Number(peer.stdout) > 0)) throw new Error('secretlint did not find the key.');
    show(`secretlint, ${layout}`, SMALL, peer);
    const throughput = peer.seconds / small.seconds;
    check("our throughput over secretlint's", throughput, throughput >= TARGET.throughput);
    const growth = scan(file, layout, LARGE).seconds / small.seconds / 10;
    check('time a byte, large over small', growth, growth <= TARGET.growth);
  }
} finally {
  rmSync(folder, { recursive: true });
}
