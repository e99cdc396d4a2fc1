// Takes docs/report.png: the top of the report that the demo writes, with its first finding open.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { packageRoot } from '../src/package.ts';
import { launchChromium } from '../test/browser/chromium.ts';

const WIDTH = 1120;
const FINDINGS_SHOWN = 3;

const folder = mkdtempSync(join(tmpdir(), 'blabcheck-screenshot-'));
const browser = await launchChromium();
try {
  // The demo passes by default. Here it fails, as a real check would.
  const args = ['demo', '--fail-on', 'secret', '--output-dir', folder];
  spawnSync(process.execPath, [join(packageRoot, 'dist/cli.js'), ...args]);
  const page = await browser.newPage({ viewport: { width: WIDTH, height: 800 }, deviceScaleFactor: 1.5 });
  await page.goto(pathToFileURL(join(folder, 'report.html')).href);
  await page
    .locator('.finding')
    .first()
    .evaluate((finding) => (finding.open = true));
  const cut = await page.locator('.finding').nth(FINDINGS_SHOWN).boundingBox();
  await page.screenshot({
    path: join(packageRoot, 'docs/report.png'),
    fullPage: true,
    clip: { x: 0, y: 0, width: WIDTH, height: cut.y + 1 },
  });
} finally {
  await browser.close();
  rmSync(folder, { recursive: true });
}
