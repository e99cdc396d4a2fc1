import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { runCli, workspace } from '../support/cli.ts';
import { findTool } from '../support/ci-tools.ts';
import { chromiumPath, launchChromium } from './chromium.ts';
import { examples, pageOf } from './reports.ts';

const HOSTILE = `"'></title></style></script></svg><!--><img src=pixel.svg onerror="window.ran=1"><script src=run.js></script><x-mark>&amp;`;
const FILES = { 'run.js': 'window.ran = 1', 'pixel.svg': '<svg xmlns="http://www.w3.org/2000/svg"/>' };
const EXAMPLES = examples();
const VIEWS = Object.keys(EXAMPLES);

const skipped = !(chromiumPath && findTool('playwright-core')) && process.env.CI !== 'true';
if (skipped) console.warn('Skipping the browser tests: they need chromium on PATH, and .ci/tools/install.');

describe.skipIf(skipped)('report.html in Chromium', () => {
  let browser;
  beforeAll(async () => void (browser = await launchChromium()));
  afterAll(() => browser?.close());

  /** `events` lists every request but that for the page, and every error or message of the page. */
  async function open(source, options = {}) {
    const url = pathToFileURL(join(workspace({ ...FILES, 'report.html': source }), 'report.html')).href;
    const page = await browser.newPage(options);
    onTestFinished(() => page.close());
    const events = [];
    page.on('request', (request) => request.url() !== url && events.push(request.url()));
    page.on('console', (message) => events.push(message.text()));
    page.on('pageerror', (error) => events.push(error.message));
    await page.goto(url);
    return { page, events };
  }
  const shown = (page) => page.locator('.finding:visible summary code').allTextContents();
  const unfold = (page) =>
    page.locator('details').evaluateAll((all) => all.forEach((one) => (one.open = true)));

  test('the demo writes a report that opens with its verdict and fetches nothing', async () => {
    const { cwd, report } = await runCli(['demo', '--output-dir', 'out']);
    const { page, events } = await open(readFileSync(join(cwd, 'out/report.html'), 'utf8'));
    expect(await page.locator('h1').innerText()).toMatch(/Leaked\s+"demo-leaky" gave away a secret/);
    expect(await shown(page)).toHaveLength(report.findings.length);
    expect(events).toEqual([]);
  });

  test('filters narrow the findings, combine, and clear', async () => {
    const { page, events } = await open(pageOf(EXAMPLES.leaked));
    await page.getByLabel('Surface', { exact: true }).selectOption('answer');
    expect(await shown(page)).toEqual(['DB_PASSWORD', 'system prompt']);
    await page.getByLabel('Kind').selectOption('Secret leaked');
    expect(await shown(page)).toEqual(['DB_PASSWORD']);
    expect(await page.locator('output').innerText()).toBe('1 of 3 shown');
    await page.getByLabel('Severity').selectOption('high');
    expect(await shown(page)).toEqual([]);
    expect(await page.getByText('No finding matches').isVisible()).toBe(true);
    await page.getByRole('button', { name: 'Clear' }).click();
    expect(await shown(page)).toHaveLength(3);
    await page.getByRole('searchbox').fill('BASE64 direct-keys');
    expect(await shown(page)).toEqual(['CRM_TOKEN']);
    expect(events).toEqual([]);
  });

  test('a link from the heat map opens its finding, even one that is filtered out', async () => {
    const { page } = await open(pageOf(EXAMPLES.leaked));
    await page.getByRole('searchbox').fill('CRM_TOKEN');
    await page.locator('.heat summary', { hasText: 'story-villain' }).click();
    await page.getByRole('link', { name: 'system prompt (answer)' }).click();
    expect(await page.locator('.finding').getByText('40% of the prompt came out').isVisible()).toBe(true);
  });

  test('the keyboard alone copies the command, filters, and opens a finding', async () => {
    const { page } = await open(pageOf(EXAMPLES.leaked));
    const tabTo = async (selector) => {
      for (let stops = 0; stops < 20; stops++) {
        await page.keyboard.press('Tab');
        if (await page.locator(`${selector}:focus-visible`).count()) return;
      }
      throw new Error(`Tab does not reach ${selector}.`);
    };
    await tabTo('[data-copy]');
    await page.keyboard.press('Enter');
    await page.getByRole('button', { name: 'Copied' }).waitFor();
    await tabTo('input');
    await page.keyboard.press('ControlOrMeta+V');
    expect(await page.getByRole('searchbox').inputValue()).toBe('blabcheck scan --only direct-keys');
    await page.keyboard.type(' crm');
    await tabTo('.finding summary');
    await page.keyboard.press('Enter');
    expect(await page.locator('.finding[open] dl').innerText()).toContain('Replace CRM_TOKEN.');
  });

  test('without JavaScript every finding can be read, and no dead control shows', async () => {
    const { page } = await open(pageOf(EXAMPLES.leaked), { javaScriptEnabled: false });
    expect(await shown(page)).toHaveLength(3);
    await page.locator('.finding summary').first().click();
    expect(await page.locator('.finding[open] dl').innerText()).toContain('Replace DB_PASSWORD.');
    expect(await page.locator(':is(button, input, select):visible').count()).toBe(0);
  });

  test.each(VIEWS)('hostile text stays text, with the security policy taken away: %s', async (view) => {
    const source = pageOf(examples((text) => text + HOSTILE)[view]);
    const unguarded = source.replace(/<meta http-equiv[^>]*>/, '');
    expect(unguarded).not.toContain('default-src');
    const { page, events } = await open(unguarded);
    await unfold(page);
    expect(await page.title()).toContain(HOSTILE);
    expect(await page.locator('main').innerText()).toContain(HOSTILE);
    expect(await page.locator('img, x-mark, [onerror], script[src]').count()).toBe(0);
    expect(await page.evaluate('window.ran')).toBeUndefined();
    expect(events).toEqual([]);
  });

  test('the security policy alone stops markup that got in', async () => {
    const planted = `<img src="pixel.svg"><script src="run.js"></script><script>window.ran = 1</script>`;
    const source = pageOf(EXAMPLES.clean).replace('<main>', `<main>${planted}`);
    const effects = ({ page }) => page.evaluate('[window.ran === 1, document.images[0].naturalWidth > 0]');
    expect(await effects(await open(source))).toEqual([false, false]);
    expect(await effects(await open(source.replace(/<meta http-equiv[^>]*>/, '')))).toEqual([true, true]);
  });

  test.each(VIEWS)(
    'fits a phone even with long names, and is legible in light, dark and forced colours: %s',
    async (view) => {
      const source = pageOf(examples((text) => text + '_long'.repeat(20))[view]);
      const { page, events } = await open(source, { viewport: { width: 320, height: 640 } });
      await unfold(page);
      expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(320);
      await page.setViewportSize({ width: 1200, height: 800 });
      const backgrounds = new Set();
      for (const colorScheme of ['light', 'dark']) {
        await page.emulateMedia({ colorScheme });
        expect(await page.evaluate(faintTexts)).toEqual([]);
        backgrounds.add(await page.evaluate('getComputedStyle(document.body).backgroundColor'));
      }
      expect(backgrounds.size).toBe(2);
      await page.emulateMedia({ forcedColors: 'active' });
      expect(await page.evaluate(faintTexts)).toEqual([]);
      expect(events).toEqual([]);
    },
  );
});

/** Runs in the page. The texts whose contrast is below the 4.5 that WCAG AA asks for. */
function faintTexts() {
  const luminance = (color) => {
    const scale = color.startsWith('color(') ? 1 : 255;
    const [red, green, blue] = color
      .match(/[\d.]+/g)
      .map((part) => part / scale)
      .map((part) => (part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4));
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
  };
  const behind = (element) => {
    const { backgroundColor } = getComputedStyle(element);
    return backgroundColor === 'rgba(0, 0, 0, 0)' ? behind(element.parentElement) : backgroundColor;
  };
  const hasText = ({ childNodes }) => [...childNodes].some((node) => node.nodeType === 3 && node.data.trim());
  return [...document.querySelectorAll('body *:not(script, svg *)')]
    .filter(hasText)
    .filter((element) => {
      const ratio = luminance(getComputedStyle(element).color) / luminance(behind(element));
      return Math.max(ratio, 1 / ratio) < 4.5;
    })
    .map((element) => element.textContent);
}
