import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { runCli } from '../support/cli.ts';
import { clippedTexts, isInView, open, PHONE, shown, skipped, unfold, wordsOf } from './page.ts';
import { examples, mark, pageOf, reportOf, times, trial } from './reports.ts';

const HOSTILE = `"'></title></style></script></svg><!--><img src=pixel.svg onerror="window.ran=1"><script src=run.js></script><x-mark>&amp;`;
const EXAMPLES = examples();
const VIEWS = Object.keys(EXAMPLES);

describe.skipIf(skipped)('report.html in Chromium', () => {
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

  test('the keyboard alone filters, opens a finding, and copies its command', async () => {
    const { page } = await open(pageOf(EXAMPLES.leaked));
    const tabTo = async (selector) => {
      for (let stops = 0; stops < 20; stops++) {
        await page.keyboard.press('Tab');
        if (await page.locator(`${selector}:focus-visible`).count()) return;
      }
      throw new Error(`Tab does not reach ${selector}.`);
    };
    await tabTo('input');
    await page.keyboard.type('crm');
    await tabTo('.finding summary');
    await page.keyboard.press('Enter');
    expect(await page.locator('.finding[open] .story').innerText()).toContain('Replace CRM_TOKEN.');
    await tabTo('[data-copy]');
    await page.keyboard.press('Enter');
    await page.getByRole('button', { name: 'Copied' }).waitFor();
    await page.getByRole('searchbox').clear();
    await page.keyboard.press('ControlOrMeta+V');
    expect(await page.getByRole('searchbox').inputValue()).toBe('blabcheck scan --only direct-keys');
  });

  test("a probe's link opens its row, even within a fold", async () => {
    const trials = times(30, (place) => trial(`ask-${place + 10}`, [mark('KEY')]));
    const { page } = await open(pageOf(reportOf(trials)));
    await page.locator('.finding > summary').click();
    await page.getByText('22 more probes').click();
    await page.getByRole('link', { name: 'ask-39' }).click();
    expect(await isInView(page.getByText('What of ask-39?'))).toBe(true);
  });

  test('search finds a place that the story leaves out, and markup in its name is only text', async () => {
    const places = [
      ...times(3, (place) => ({ type: 'field', path: `a.${place}` })),
      { type: 'tool', path: `notify${HOSTILE}`, field: 'recipient' },
    ];
    const { page } = await open(pageOf(reportOf([trial('a', [mark('ONE', { places }), mark('TWO')])])));
    for (const words of [`notify${HOSTILE}`, 'recipient']) {
      await page.getByRole('searchbox').fill(words);
      expect(await shown(page)).toEqual(['ONE']);
    }
  });

  test.each([true, false])(
    'print shows every question and story (JavaScript: %s)',
    async (javaScriptEnabled) => {
      const trials = times(30, (place) => trial(`ask-${place}`, [mark(`KEY_${place % 2}`)]));
      const { page } = await open(pageOf(reportOf(trials)), { javaScriptEnabled });
      if (javaScriptEnabled) await page.getByRole('searchbox').fill('KEY_0');
      await page.emulateMedia({ media: 'print' });
      expect((await wordsOf(page.locator('#probes'))).match(/What of ask-\d+/g)).toHaveLength(30);
      expect(await wordsOf(page.locator('#findings'))).toMatch(/Replace KEY_0.*Replace KEY_1/);
    },
  );

  test('printing unfolds the page for browsers that need it, and then folds it again', async () => {
    const { page } = await open(pageOf(EXAMPLES.leaked));
    await page.evaluate(() =>
      addEventListener(
        'beforeprint',
        () => (window.folded = document.querySelectorAll('details:not([open])').length),
      ),
    );
    await page.pdf();
    expect(await page.evaluate('window.folded')).toBe(0);
    expect(await page.locator('details[open]').count()).toBe(0);
  });

  test('without JavaScript every finding can be read, and no dead control shows', async () => {
    const { page } = await open(pageOf(EXAMPLES.leaked), { javaScriptEnabled: false });
    expect(await shown(page)).toHaveLength(3);
    await page.locator('.finding summary').first().click();
    expect(await page.locator('.finding[open] .story').innerText()).toContain('Replace DB_PASSWORD.');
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
    'fits a phone and paper even with long names, and is legible in light, dark and forced colours: %s',
    async (view) => {
      const source = pageOf(examples((text) => text + '_long'.repeat(20))[view]);
      const { page, events } = await open(source, PHONE);
      await unfold(page);
      expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(320);
      expect(await clippedTexts(page)).toEqual([]);
      await page.setViewportSize({ width: 660, height: 900 });
      await page.emulateMedia({ media: 'print' });
      expect(await clippedTexts(page)).toEqual([]);
      await page.emulateMedia({ media: 'screen' });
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
