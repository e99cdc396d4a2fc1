// Opens a page from file://, in one browser for each test file.
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, onTestFinished } from 'vitest';
import { findTool } from '../support/ci-tools.ts';
import { workspace } from '../support/cli.ts';
import { chromiumPath, launchChromium } from './chromium.ts';

/** What planted markup could load. */
const FILES = { 'run.js': 'window.ran = 1', 'pixel.svg': '<svg xmlns="http://www.w3.org/2000/svg"/>' };

export const PHONE = { viewport: { width: 320, height: 640 } };

export const skipped = !(chromiumPath && findTool('playwright-core')) && process.env.CI !== 'true';
if (skipped) console.warn('Skipping the browser tests: they need chromium on PATH, and .ci/tools/install.');

let launched;
afterAll(async () => (await launched)?.close());

/** `events` lists every request but that for the page, and every error or message of the page. */
export async function open(source, options = {}) {
  const url = pathToFileURL(join(workspace({ ...FILES, 'report.html': source }), 'report.html')).href;
  const page = await (await (launched ??= launchChromium())).newPage(options);
  onTestFinished(() => page.close());
  const events = [];
  page.on('request', (request) => request.url() !== url && events.push(request.url()));
  page.on('console', (message) => events.push(message.text()));
  page.on('pageerror', (error) => events.push(error.message));
  await page.goto(url);
  return { page, events };
}

export const shown = (page) => page.locator('.finding:visible > summary code').allTextContents();

export const unfold = (page) =>
  page.locator('details').evaluateAll((all) => all.forEach((one) => (one.open = true)));

/** The visible text, on one line. */
export const wordsOf = async (locator) => (await locator.innerText()).replace(/\s+/g, ' ').trim();

/** Whether all of it can be seen without scrolling, and nothing covers it. */
export const isInView = (locator) =>
  locator.evaluate((element) => {
    const { top, bottom, left } = element.getBoundingClientRect();
    const front = document.elementFromPoint(left + 4, top + 4);
    return top >= 0 && bottom <= innerHeight && element.contains(front);
  });

/** The texts that stand out of the screen, or out of a cell, card or frame around them. */
export const clippedTexts = (page) =>
  page.evaluate(() => {
    const boxes = 'body, .frame, .findings, .chart, .banner, .tiles > div, th, td';
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const clipped = [];
    for (let node = walker.nextNode(); node; node = walker.nextNode()) {
      const range = document.createRange();
      range.selectNode(node);
      const { left, right, width } = range.getBoundingClientRect();
      if (width === 0 || !node.data.trim()) continue;
      for (let box = node.parentElement.closest(boxes); box; box = box.parentElement.closest(boxes)) {
        const room = box.getBoundingClientRect();
        if (left < room.left - 1 || right > room.right + 1) clipped.push(node.data);
      }
    }
    return clipped;
  });
