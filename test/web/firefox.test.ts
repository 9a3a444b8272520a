import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import puppeteer from 'puppeteer-core';
import { expect, onTestFinished, test } from 'vitest';
import { findFirefox, NO_FIREFOX, PAGE } from '../../scripts/browsers.js';
import { tempFile } from '../support/cli.js';
import { describeIfFound, eventually, spotOnScreen } from '../support/explorer.js';

const executablePath = findFirefox();

/** Any error in the page fails the test. */
async function openFirefox(extraPrefsFirefox = {}) {
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath,
    timeout: 120_000,
    defaultViewport: { width: 1100, height: 720 },
    extraPrefsFirefox,
  });
  const faults = [];
  onTestFinished(async () => {
    await browser.close();
    expect(faults).toEqual([]);
  }, 120_000);
  const page = await browser.newPage();
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
  const status = () => page.$eval('.status', ({ textContent }) => textContent.replace(/\s+/g, ' '));
  return { page, status };
}

// Playwright drives only its own build of Firefox.
describeIfFound(executablePath, NO_FIREFOX, 'the explorer in Firefox', () => {
  test('a new question cancels a long search', { timeout: 180_000 }, async () => {
    const { page, status } = await openFirefox();
    await page.goto(`${PAGE}#v=1&from=0,0&to=1,2&no-heat`);
    await eventually(status).toContain('1 move odd 1 shortest route');
    // With the search limit lifted, this search outlasts the test, so the next answer comes only if it is stopped.
    await page.evaluate(() => {
      const { prototype } = globalThis.Worker;
      const { postMessage } = prototype;
      prototype.postMessage = function ([name, input]) {
        postMessage.call(this, [name, { ...input, options: { ...input.options, maxVisited: Infinity } }]);
      };
      globalThis.location.hash = 'v=1&from=0,0&to=1,0&board=quadrant&piece=3000,3001&no-heat';
    });
    await eventually(status).toContain('Searching…');
    await page.click('.ends label:last-child input', { count: 3 });
    await page.keyboard.type('0,0');
    await eventually(status).toContain('0 moves even 1 shortest route');
  });

  test('loads, drags, paints, undoes and exports', { timeout: 180_000 }, async () => {
    const folder = dirname(tempFile('nothing'));
    const { page, status } = await openFirefox({ 'browser.download.folderList': 2, 'browser.download.dir': folder });
    const link = () => page.evaluate('location.hash');
    const press = (name) => page.click(`button[aria-label="${name}"], button::-p-text(${name})`);
    async function drag(from, to) {
      await page.mouse.move(...(await page.$eval('canvas', spotOnScreen, from)));
      await page.mouse.down();
      await page.mouse.move(...(await page.$eval('canvas', spotOnScreen, to)), { steps: 4 });
      await page.mouse.up();
    }

    await page.goto(PAGE);
    await eventually(status).toContain('6 moves even 108 shortest routes');
    await drag([7, 7], [3, 3]);
    await eventually(status).toMatch(/a1 to d4 .* 2 moves even 2 shortest routes/);
    await press('Block');
    await drag([1, 0], [1, 3]);
    await eventually(link).toContain('block=b1;b2;b3;b4');
    await eventually(status).toContain('2 moves even 1 shortest route');
    await press('Undo');
    await eventually(link).toBe('#v=1&from=a1&to=d4&board=8x8');
    await eventually(status).toContain('2 shortest routes');
    await press('Save as SVG');
    const saved = join(folder, 'knightpath.svg');
    await eventually(() => (existsSync(saved) ? readFileSync(saved, 'utf8') : '')).toMatch(
      /^<svg.*a1 to d4 in 2 moves.*<\/svg>/s,
    );
  });
});
