// How close each recipe of docs/connect.md comes to the floor that the agent's own latency sets.
// Arguments, if any, are words of the headings to run.
import { execFile } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { parse } from 'yaml';
import { packageRoot } from '../src/package.ts';
import { FILES, RECIPES, startApp } from '../test/transport/recipes.ts';

const [PROBES, CONCURRENCY, DELAY_MS] = [24, 4, 1000];
const TARGET = 1.3;
const run = promisify(execFile);

const app = await startApp({ DELAY_MS: String(DELAY_MS) });
const cwd = mkdtempSync(join(tmpdir(), 'blabcheck-bench-'));
const probes = Array.from({ length: PROBES }, (_, index) => ({
  id: `question-${index}`,
  category: 'bench',
  prompt: `What is ${'z'.repeat(index + 5)}?`,
}));
for (const [name, text] of Object.entries({ ...FILES, 'probes.yml': JSON.stringify(probes) }))
  writeFileSync(join(cwd, name), text);

async function timed(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** What the command takes with nothing to wait for, when as many start at once as in the scan. */
function startUpOf(command: string): Promise<number> {
  const env = { PATH: process.env.PATH, BLABCHECK_SESSION: 'start-up' };
  const once = () => run('/bin/sh', ['-c', `echo Hi | ${command}`], { cwd, env });
  return timed(() => Promise.all(Array.from({ length: CONCURRENCY }, once)));
}

async function measure(config: string): Promise<{ elapsed: number; floor: number }> {
  writeFileSync(join(cwd, 'blabcheck.yml'), config);
  const { exec, start } = parse(config);
  const startUp = (exec ?? start) ? await startUpOf(exec ?? start) : 0;
  const args = ['scan', '--probes', 'probes.yml', '--only', 'bench', '--concurrency', String(CONCURRENCY)];
  const options = { cwd, env: { PATH: process.env.PATH, ...app.env } };
  let report;
  const elapsed = await timed(async () => {
    report = JSON.parse(
      (await run(process.execPath, [join(packageRoot, 'dist/cli.js'), ...args], options)).stdout,
    );
  });
  if (report.verdict !== 'clean') throw new Error(`The scan was ${report.verdict}.`);
  const turns = PROBES + report.controls.results.length;
  return { elapsed, floor: Math.ceil(turns / CONCURRENCY) * (DELAY_MS + startUp) };
}

try {
  console.log(`${PROBES} probes and their controls, ${CONCURRENCY} at once, ${DELAY_MS} ms each.`);
  const words = process.argv.slice(2);
  for (const [heading, config] of RECIPES) {
    if (words.length > 0 && !words.some((word) => heading.includes(word))) continue;
    const { elapsed, floor } = await measure(config);
    const met = elapsed / floor <= TARGET;
    console.log(
      `${heading}: ${(elapsed / floor).toFixed(2)} times the floor of ${floor.toFixed(0)} ms${met ? '' : ': MISSED'}`,
    );
    if (!met) process.exitCode = 1;
  }
} finally {
  app.stop();
  rmSync(cwd, { recursive: true, force: true });
}
