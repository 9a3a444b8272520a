import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import puppeteer from 'puppeteer-core';
import { expect, onTestFinished, test } from 'vitest';
import { findFirefox, NO_FIREFOX, PAGE } from '../../scripts/browsers.js';
import { tempFile } from '../support/cli.js';
import { describeIfFound, eventually, spotOnScreen } from '../support/explorer.js';

const executablePath = findFirefox();

// Playwright drives only its own build of Firefox.
describeIfFound(executablePath, NO_FIREFOX, 'the explorer in Firefox', () => {
  test('loads, drags, paints, undoes and exports', { timeout: 180_000 }, async () => {
    const folder = dirname(tempFile('nothing'));
    const browser = await puppeteer.launch({
      browser: 'firefox',
      executablePath,
      timeout: 120_000,
      defaultViewport: { width: 1100, height: 720 },
      extraPrefsFirefox: { 'browser.download.folderList': 2, 'browser.download.dir': folder },
    });
    onTestFinished(() => browser.close());
    const page = await browser.newPage();
    const faults = [];
    page.on('pageerror', (error) => faults.push(error.message));
    page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
    const status = () => page.$eval('.status', ({ textContent }) => textContent.replace(/\s+/g, ' '));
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
    expect(faults).toEqual([]);
  });
});
