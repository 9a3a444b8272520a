import axe from 'axe-core';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';

import { expect, onTestFinished, test } from 'vitest';
import { COLOURS } from '../../src/draw/colours.js';
import { knightpath, tempFile } from '../support/cli.js';
import { describeInChromium, eventually, openExplorer } from '../support/explorer.js';

const QUEEN = '7N/8/8/3q4/8/8/8/8';
/** So long a leap, so near a corner, needs a search of many millions of squares. */
const LONG_SEARCH = 'v=1&from=0,0&to=1,0&board=quadrant&piece=3000,3001&max-visited=1e15&no-heat';
const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

test('the page is one small file that carries its licences', () => {
  const page = readFileSync('dist/explorer.html');
  expect(page.length).toBeLessThan(400_000);
  for (const name of ['preact', 'chess.js', 'd3-scale-chromatic', 'd3-interpolate', 'd3-color'])
    expect(page.includes(readFileSync(`node_modules/${name}/LICENSE`)), name).toBe(true);
});

describeInChromium('the explorer', () => {
  test('opens solved, follows a drag before it ends, and undoes it in one step', async () => {
    const { page, status, link, spot, button } = await openExplorer();
    await eventually(status).toContain('6 moves even 108 shortest routes');
    const h8 = await spot(7, 7);
    const b2 = await spot(1, 1);
    await page.mouse.move(...h8);
    await page.mouse.down();
    await page.mouse.move(...b2, { steps: 6 });
    await eventually(status).toMatch(/a1 to b2 .* 4 moves/);
    await page.mouse.up();
    await eventually(link).toBe('v=1&from=a1&to=b2&board=8x8');
    await button('Undo').click();
    await eventually(status).toMatch(/a1 to h8 .* 6 moves/);
    await page.keyboard.press('Control+Shift+z');
    await eventually(status).toMatch(/a1 to b2 .* 4 moves/);
  });

  test('the knight and the target move by drag, click and typing', async () => {
    const { page, status, spot, drag, field } = await openExplorer();
    await drag(await spot(0, 0), await spot(6, 5));
    await eventually(status).toMatch(/g6 to h8 .* 1 move odd 1 shortest route$/);
    await page.mouse.click(...(await spot(-2, -2)));
    await eventually(status).toMatch(/g6 to e4 .* 4 moves/);
    await page.mouse.click(...(await spot(0, 0)));
    await page.mouse.click(...(await spot(-6, -5)));
    await eventually(status).toMatch(/a1 to e4 .* 3 moves/);
    await field('To').fill('b2');
    await field('Board').selectOption('infinite');
    await eventually(status).toMatch(/\(1, 1\) on the infinite board 2 moves/);
    await field('Piece').selectOption('ferz');
    await eventually(status).toMatch(/^A ferz .* 1 move/);
  });

  test('a size that is typed key by key does not move the ends on its way', async () => {
    const { link, field, page } = await openExplorer('v=1&from=0,0&to=15,11&board=20x12');
    await field('Width x height').selectText();
    await page.keyboard.type('100x100');
    await eventually(link).toBe('v=1&from=0,0&to=15,11&board=100x100');
  });

  test('obstacles are painted and erased by dragging, and the link opens the same', async () => {
    const { page, status, link, spot, drag, button, colourAt } = await openExplorer('', {
      permissions: ['clipboard-read', 'clipboard-write'],
    });
    await button('Block').click();
    await drag(await spot(1, 0), await spot(1, 3));
    await eventually(link).toContain('block=b1;b2;b3;b4');
    await page.mouse.click(...(await spot(2, 1)));
    await eventually(status).toContain('Unreachable');
    await eventually(async () => colourAt(await spot(2, 1))).toBe('#454b56');
    await button('Erase').click();
    await drag(await spot(1, 3), await spot(1, 2));
    await eventually(status).toContain('6 moves even 54 shortest routes');

    await button('Copy link').click();
    await button('Copied').waitFor();
    const copied = await page.evaluate('navigator.clipboard.readText()');
    expect(copied).toBe(page.url());
    const other = await openExplorer(new URL(copied).hash.slice(1));
    await eventually(other.status).toBe(await status());
    expect(await other.textOf('.obstacles')).toContain('3 blocked squares');
  });

  test('every stored link opens with its answer', async () => {
    const { page, go, textOf } = await openExplorer();
    for (const line of readFileSync('test/stored/links-v1.jsonl', 'utf8').trim().split('\n')) {
      const { link, headline } = JSON.parse(line);
      await go(link);
      await eventually(() => textOf('[aria-busy=false] .headline')).toBe(headline);
      expect(await page.getByRole('alert').count(), link).toBe(0);
    }
  });

  test('the question survives the file that the command hands to an opener', async () => {
    const { page, status } = await openExplorer();
    const folder = dirname(tempFile('nothing'));
    knightpath('explore 0,0 -5,5 --piece zebra', { env: { PATH: folder, TMPDIR: folder } });
    await page.goto(pathToFileURL(join(folder, readdirSync(folder)[0], 'explore.html')).href, { waitUntil: 'commit' });
    await page.waitForURL(/explorer\.html#/);
    await eventually(status).toMatch(/^A zebra from \(0, 0\) to \(-5, 5\) .* 2 moves/);
  });

  test('trades open a defended square, and go when safety does', async () => {
    const { status, link, field } = await openExplorer(
      'v=1&from=c3&to=d5&fen=r1bqkb1r/5ppp/p1np1n2/1p2p1B1/4P3/N1N5/PPP2PPP/R2QKB1R&safe',
    );
    await eventually(status).toContain('d5 is attacked');
    await field('Allow trades').check();
    await eventually(status).toMatch(/1 move/);
    await eventually(link).toContain('&safe&trades');
    await field('Keep off attacked squares').uncheck();
    await eventually(link).not.toMatch(/safe|trades/);
  });

  test('a pasted FEN gives the safe route, and dragging the knight rewrites it', async () => {
    const { page, status, link, spot, drag, field } = await openExplorer('v=1&from=a1&to=a3');
    await page.getByText('Chess position').click();
    await field('FEN').fill(`${QUEEN} w - - 0 1`);
    await field('To').fill('a3');
    await eventually(status).toMatch(/h8 to a3 in this position, safely 6 moves even 1 shortest route/);
    await field('Keep off attacked squares').uncheck();
    await eventually(status).toMatch(/in this position 4 moves/);
    await drag(await spot(0, 0), await spot(-6, -7));
    await eventually(link).toContain('from=b1&to=a3&board=8x8&fen=8/8/8/3q4/8/8/8/1N6_w');
    await field('Keep off attacked squares').check();
    await field('To').fill('d1');
    await eventually(status).toContain('Unreachable d1 is attacked.');
  });

  test('squares near 1e30 are exact, and a refused count leaves the distance', async () => {
    const { page, status, link, button, textOf, cell, colourAt } = await openExplorer('v=1&from=0,0&to=1e30,2e29');
    await eventually(status).toContain(`500${',000'.repeat(9)} moves even routes not counted: over the limit`);
    await button('Go to the target').click();
    await eventually(link).toContain('centre=1e30,2e29');
    const box = await page.locator('canvas').boundingBox();
    const side = await cell();
    // The middle of the window, which the margins move off the middle of the canvas.
    const [x, y] = [box.x + (box.width + 34) / 2, box.y + (box.height - 20) / 2];
    // The rim of the numbered disc on the target, and of the one a move before it.
    await eventually(() => colourAt([x, y - 0.22 * side])).toBe(COLOURS.target);
    await eventually(() => colourAt([x - 2 * side, y + 0.78 * side])).toBe(COLOURS.ink);
    await page.mouse.move(x + side, y);
    await eventually(() => textOf('.hint')).toBe(`(1e30+1, 2e29) is ${5n * 10n ** 29n + 1n} moves away`);
    await page.mouse.click(x + side, y);
    await eventually(status).toContain(',000,001 moves odd');
  });

  test('zooming at a far target arrives at just that square', async () => {
    const { page, spot, cell, textOf } = await openExplorer('v=1&from=0,0&to=1e12,7&no-heat');
    const [x, y] = await spot(1e12, 7);
    await page.mouse.move(x + 3, y);
    for (let before = await cell(); before < 10; before = await cell()) {
      await page.mouse.wheel(0, -300);
      await eventually(cell).toBeGreaterThan(before);
    }
    await page.mouse.move(...(await spot(1e12, 7)));
    await eventually(() => textOf('.hint')).toBe('(1e12, 7)');
    expect(Math.abs((await spot(1e12, 7))[0] - x)).toBeLessThan(await cell());
  });

  test('pans, zooms at the cursor and fits', async () => {
    const { page, link, spot, drag, cell, button } = await openExplorer('v=1&from=0,0&to=13,4');
    const before = await spot(3, 5);
    const fitted = await cell();
    const after = before.map((part) => Math.round(part) + 40);
    await drag(before, after);
    await page.mouse.wheel(0, -200);
    await eventually(cell).toBeGreaterThan(1.3 * fitted);
    (await spot(3, 5)).forEach((part, axis) => expect(Math.abs(part - after[axis])).toBeLessThan(2));
    await eventually(link).toContain('&span=');
    await button('Fit the route').click();
    await eventually(cell).toBe(fitted);
    await eventually(link).toBe('v=1&from=0,0&to=13,4&board=infinite');
  });

  test('plays a route, steps through all the shortest ones, explains and exports', async () => {
    const { page, link, button, textOf } = await openExplorer('v=1&from=a1&to=d4&why');
    await eventually(() => textOf('.position')).toBe('Route 1 of 2');
    expect(await textOf('.why')).toContain('So it needs at least 2 moves.');
    const first = await textOf('.itinerary');
    await button('Next route').click();
    await eventually(() => textOf('.position')).toBe('Route 2 of 2');
    expect([first, await textOf('.itinerary')].sort()).toEqual(['a1 → b3 → d4', 'a1 → c2 → d4']);
    expect(await button('Next route').getAttribute('aria-disabled')).toBe('true');
    await button('Play').click();
    await eventually(link).toContain('route=2&move=2');
    await button('Step back').click();
    await eventually(link).toContain('move=1');

    const [download] = await Promise.all([page.waitForEvent('download'), button('Save as SVG').click()]);
    expect(readFileSync(await download.path(), 'utf8')).toMatch(/^<svg.*a1 to d4 in 2 moves/s);
  });

  test('practice keeps the answer back, refuses an illegal move and finds the wasted one', async () => {
    const { page, status, spot, button, textOf } = await openExplorer('v=1&from=a1&to=d4');
    const moveTo = async (x, y) => page.mouse.click(...(await spot(x, y)));
    await button('Practice').click();
    await eventually(status).toMatch(/board Your move \D*$/);
    await moveTo(1, 1);
    expect(await textOf('[role=alert]')).toContain('b2 is not one move from a1');
    for (const square of ['2,1', '4,2', '5,4', '3,3']) await moveTo(...square.split(',').map(Number));
    await eventually(status).toContain(
      'it can be done in 2. Move 2 went astray: you went to e3, where d4 was the way.',
    );
    await button('Start again').click();
    await moveTo(2, 1);
    await moveTo(3, 3);
    await eventually(status).toContain('Shortest! 2 moves');
  });

  test('a limit, bad input and a damaged link each read differently, and text stays text', async () => {
    const { page, go, status, field, textOf } = await openExplorer('v=1&from=0,0&to=4,2&block=2,1&max-visited=1');
    await eventually(status).toContain('Limit reached There may or may not be a route.');
    await field('To').fill('<img/src=x>');
    await eventually(status).toContain('Check the input To: "<img/src=x>" is not a square.');
    await go('v=1&fen=<img/src=x>');
    expect(await textOf('[role=alert]')).toContain('This link could not be opened');
    await eventually(status).toContain('6 moves');
    await go(`v=1&block=${'1,1;'.repeat(130_000)}`);
    await eventually(() => textOf('[role=alert]')).toContain('over the limit of 500000');
    await field('To').fill('b3');
    await eventually(status).toContain('1 move');
    expect(await page.locator('img, [role=alert]').count()).toBe(0);
  });

  test('a new question ends the worker of a long search', async () => {
    const { page, go, status, field, textOf } = await openExplorer('v=1&from=0,0&to=1,2&no-heat');
    await eventually(status).toContain('1 move odd 1 shortest route');
    const workers = page.workers();
    await go(LONG_SEARCH);
    await eventually(() => textOf('.headline')).toBe('Searching…');
    await field('To').fill('0,0');
    await eventually(status).toContain('0 moves even 1 shortest route');
    await eventually(() => page.workers().filter((worker) => workers.includes(worker)).length).toBe(0);
    expect(workers).toHaveLength(2);
  });

  test('works by keyboard alone', async () => {
    const { page, status, link, settled, textOf } = await openExplorer();
    const press = async (keys) => {
      for (const key of keys.split(' ')) await page.keyboard.press(key);
    };
    await settled();
    await press('Tab '.repeat(9).trim());
    expect(await page.evaluate('document.activeElement.tagName')).toBe('CANVAS');
    await press('ArrowLeft ArrowDown ArrowDown');
    await eventually(() => textOf('.stage > [aria-live]')).toBe('g6 is 5 moves away');
    await press('Enter ArrowLeft b ArrowLeft s');
    await eventually(link).toBe('v=1&from=e6&to=g6&board=8x8&block=f6');
    await eventually(status).toContain('2 moves');
    await press('Control+z');
    await eventually(status).toMatch(/a1 to g6 .* 5 moves/);
  });

  test('works by touch at 360 px: tap, drag and pinch', async () => {
    const { page, status, spot, cell, go } = await openExplorer('', PHONE);
    const session = await page.context().newCDPSession(page);
    const touch = (type, ...spots) =>
      session.send('Input.dispatchTouchEvent', { type, touchPoints: spots.map(([x, y], id) => ({ x, y, id })) });
    await page.touchscreen.tap(...(await spot(1, 2)));
    await eventually(status).toMatch(/a1 to b3 .* 1 move/);
    const start = await spot(0, 0);
    const end = await spot(3, 4);
    await touch('touchStart', start);
    await touch('touchMove', end);
    await touch('touchEnd');
    await eventually(status).toMatch(/d5 to b3 .* 4 moves/);

    await go('v=1&from=0,0&to=9,0');
    await eventually(status).toContain('5 moves');
    const [x, y] = await spot(4, 3);
    const before = await cell();
    await touch('touchStart', [x - 30, y], [x + 30, y]);
    await touch('touchMove', [x - 60, y], [x + 60, y]);
    await touch('touchEnd');
    await eventually(cell).toBeCloseTo(2 * before, 1);
    expect(await status()).toContain('(0, 0) to (9, 0)');
    await go('v=1&from=0,0&to=1e100,7&why');
    await eventually(status).toContain('1e100');
    expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(360);
  });

  test('its policy stops a request, even to a server on this machine', async () => {
    const requests = [];
    const server = createServer((request, response) => response.end(String(requests.push(request.url))));
    await once(server.listen(0, '127.0.0.1'), 'listening');
    onTestFinished(() => void server.close());
    const { page, faults } = await openExplorer();
    const address = `http://127.0.0.1:${server.address().port}/`;
    await expect(page.evaluate((url) => fetch(url, { mode: 'no-cors' }), address)).rejects.toThrow('Failed to fetch');
    await eventually(() => faults.join()).toContain("default-src 'none'");
    expect(requests).toEqual([]);
    await page.close();
    faults.length = 0;
  });

  test.each([
    ['light', {}],
    ['dark', PHONE],
  ])('axe finds no fault in %s', async (colorScheme, device) => {
    const { page, go, settled } = await openExplorer('', { colorScheme, ...device });
    await page.evaluate(axe.source);
    for (const link of [`v=1&to=a3&fen=${QUEEN}&safe&block=a1&why`, 'v=1&from=13,9&to=0,0&why', 'v=1&to=?']) {
      await go(link);
      await page.$$eval('details:not(.why)', (folds) => folds.forEach((fold) => (fold.open = true)));
      await settled();
      const { violations } = await page.evaluate('axe.run()');
      expect(violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html)}`)).toEqual([]);
    }
  });
});
