import { chromium } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { findChromium, NO_CHROMIUM, PAGE } from '../../scripts/browsers.js';

const PATIENCE = 30_000;
let browser;

/** Without its browser a group of tests is skipped, but for CI, where that would hide them. */
export function describeIfFound(executablePath, notFound, name, tests) {
  if (!executablePath && process.env.CI === 'true') return test(name, () => expect.fail(notFound));
  if (!executablePath) process.stderr.write(`Skipped the browser tests of ${name}. ${notFound}\n`);
  return describe.skipIf(!executablePath)(name, tests);
}

export function describeInChromium(name, tests) {
  const executablePath = findChromium();
  return describeIfFound(executablePath, NO_CHROMIUM, name, () => {
    beforeAll(async () => void (browser = await chromium.launch({ executablePath })), 120_000);
    afterAll(() => browser?.close(), 120_000);
    tests();
  });
}

/** Runs in the page: where on the screen a square is, given by its offset from the start. */
export function spotOnScreen(canvas, [dx, dy]) {
  const [{ left, top }, { start, cell }] = [canvas.getBoundingClientRect(), canvas.dataset];
  const [x, y] = start.split(' ').map(Number);
  return [left + x + dx * cell, top + y - dy * cell];
}

export const eventually = (read) => expect.poll(read, { timeout: PATIENCE, interval: 25 });

/** Opens the built page from file://. Any error in it, and any request for anything else, fails the test. */
export async function openExplorer(link = '', options = {}) {
  const context = await browser.newContext({ viewport: { width: 1100, height: 720 }, ...options });
  context.setDefaultTimeout(PATIENCE);
  const page = await context.newPage();
  const faults = [];
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
  context.on('request', (request) => /^(file|blob|data):/.test(request.url()) || faults.push(request.url()));
  onTestFinished(async () => {
    await context.close();
    expect(faults).toEqual([]);
  });
  const go = (text) => page.goto(`${PAGE}#${text}`);
  await go(link);

  const settled = () => page.waitForSelector('main:not(:has([aria-busy=true]))', { state: 'attached' });
  const textOf = async (selector) => (await page.textContent(selector)).replace(/\s+/g, ' ').trim();
  return {
    page,
    faults,
    go,
    settled,
    textOf,
    status: () => textOf('[role=status][aria-busy=false]'),
    link: () => page.evaluate('location.hash.slice(1)'),
    button: (name) => page.getByRole('button', { name, exact: true }),
    field: (name) => page.getByLabel(name, { exact: true }),
    cell: async () => Number(await page.getAttribute('canvas', 'data-cell')),
    async spot(dx, dy) {
      await settled();
      return page.$eval('canvas', spotOnScreen, [dx, dy]);
    },
    async drag(from, to) {
      await page.mouse.move(...from);
      await page.mouse.down();
      await page.mouse.move(...to, { steps: 4 });
      await page.mouse.up();
    },
    /** The colour that the canvas has drawn at a spot of the screen. */
    colourAt: (spot) =>
      page.$eval(
        'canvas',
        (canvas, [x, y]) => {
          const { left, top } = canvas.getBoundingClientRect();
          const copy = new OffscreenCanvas(1, 1).getContext('2d');
          copy.drawImage(canvas, Math.round(left - x), Math.round(top - y));
          return `#${[...copy.getImageData(0, 0, 1, 1).data.slice(0, 3)].map((part) => part.toString(16).padStart(2, '0')).join('')}`;
        },
        spot,
      ),
  };
}
