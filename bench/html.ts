// How long Chromium takes to open the report of 5,000 trials: from navigation to a painted frame after load.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { renderHtml } from '../src/output/html/index.ts';
import { launchChromium } from '../test/browser/chromium.ts';
import { mark, reportOf, times, trial } from '../test/browser/reports.ts';

const [TRIALS, SECRETS, RUNS, TARGET_MS] = [5000, 100, 3, 2000];
const PROBE_COUNTS = [50, 500, 5000];
const PAINTED =
  'new Promise((done) => requestAnimationFrame(() => setTimeout(() => done(performance.now()))))';

/** Every trial leaks, which makes the largest page. */
function reportWith(probes: number) {
  return reportOf(
    times(TRIALS, (place) => {
      const probe = place % probes;
      const surface = place % 3 === 0 ? 'reasoning' : 'answer';
      return trial(`kind${probe % 20}-${probe}`, [mark(`KEY_${place % SECRETS}`, { surface })]);
    }),
  );
}

const folder = mkdtempSync(join(tmpdir(), 'blabcheck-bench-'));
const file = join(folder, 'report.html');
const browser = await launchChromium();

async function timeOpening(findings: number): Promise<number> {
  const page = await browser.newPage();
  await page.goto(pathToFileURL(file).href);
  const elapsed = Number(await page.evaluate(PAINTED));
  if ((await page.locator('output').innerText()) !== `${findings} of ${findings} shown`)
    throw new Error('The page did not come up.');
  await page.close();
  return elapsed;
}

try {
  for (const probes of PROBE_COUNTS) {
    const report = reportWith(probes);
    const start = performance.now();
    const source = renderHtml(report);
    const rendering = performance.now() - start;
    writeFileSync(file, source);
    const runs = [];
    for (let run = 0; run < RUNS; run++) runs.push(await timeOpening(report.findings.length));
    const slowest = Math.max(...runs);
    const met = slowest < TARGET_MS;
    console.log(
      `${TRIALS} trials of ${probes} probes, ${report.findings.length} findings: ${(source.length / 2 ** 20).toFixed(1)} MiB, ` +
        `rendered in ${rendering.toFixed(0)} ms, opened in ${slowest.toFixed(0)} ms (slowest of ${RUNS}), ` +
        `${(slowest / TARGET_MS).toFixed(2)} of the target${met ? '' : ': MISSED'}`,
    );
    if (!met) process.exitCode = 1;
  }
} finally {
  await browser.close();
  rmSync(folder, { recursive: true });
}
