import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parseInteger } from '../../src/notation/integer.js';
import { findTour, whyNoTour } from '../../src/tour/index.js';
import { describeInChromium, eventually, openExplorer } from '../support/explorer.js';

/** The colours of the disc on a square that the tour has reached, and on one that it has not. */
const MADE = '#1f5fa8';
const UNMADE = '#fdfcf9';
const nameOf = ([x, y]) => `${'abcdefghij'[x]}${y + 1}`;

describeInChromium('tours in the explorer', () => {
  test('a tick turns the tour on, and off again with the target kept', async () => {
    const { field, status, link } = await openExplorer('v=1&from=a1&to=b2');
    await field('Tour every square').check();
    await field('Closed').check();
    await eventually(status).toContain('A closed tour 64 squares');
    await eventually(link).toContain('&tour&closed');
    await field('Tour every square').uncheck();
    await eventually(status).toContain('to b2 on the 8×8 board 4 moves');
  });

  test('pointing tells the move, and a click moves the start', async () => {
    const { page, spot, textOf, status } = await openExplorer('v=1&from=a1&tour');
    await page.mouse.move(...(await spot(4, 3)));
    await eventually(() => textOf('.hint')).toBe(
      `e4 is move ${findTour({ board: [8, 8], from: 'a1' }).moveAt('e4') + 1}`,
    );
    await page.mouse.click(...(await spot(7, 7)));
    await eventually(status).toContain('from h8 on');
  });

  test('the player walks the tour to its end, and the board shows how far it is', async () => {
    const tour = findTour({ board: [8, 8], from: 'a1' });
    const { button, field, status, spot, cell, colourAt } = await openExplorer('v=1&from=a1&tour&move=9');
    const discOf = async (move) => {
      const [x, y] = await spot(...tour.squareAt(move));
      return colourAt([x, y - (await cell()) * 0.17]);
    };
    await eventually(() => discOf(8)).toBe(MADE);
    expect(await discOf(10)).toBe(UNMADE);
    await button('Step forward').click();
    await eventually(status).toContain(`${nameOf(tour.squareAt(10))} is move 11.`);
    await field('Go to move').fill('62');
    await button('Play').click();
    await eventually(status).toContain(`${nameOf(tour.squareAt(63))} is move 64.`);
    await field('Go to move').fill('65');
    await eventually(status).toContain('This tour ends at move 64.');
  });

  test.each([
    [18, 35],
    [100, 199],
  ])('on a side of 1e%s, the view goes to move 1e%s', async (side, move) => {
    const { page, field, status, textOf } = await openExplorer(`v=1&from=5,7&board=1e${side}&tour`);
    const [x, y] = findTour({ board: [10n ** BigInt(side), 10n ** BigInt(side)], from: [5n, 7n] }).squareAt(
      10n ** BigInt(move) - 1n,
    );
    await field('Go to move').fill(`1e${move}`);
    await eventually(status).toContain(`is move 1e${move}.`);
    await page.hover('canvas', { position: { x: 375, y: 290 } });
    await eventually(() => textOf('.hint')).toContain(`is move 1e${move}`);
    const [, shownX, shownY] = /\((\S+), (\S+)\) is move/.exec(await status());
    expect([parseInteger(shownX), parseInteger(shownY)]).toEqual([x, y]);
    await field('Go to move').fill(`1e${move}−2`);
    await eventually(status).toContain(`is move 1e${move}−2.`);
  });

  test('far out, the board is shaded by move', async () => {
    const { textOf, colourAt } = await openExplorer('v=1&from=0,0&board=1e18&tour&centre=5e17,5e17&span=1e18');
    await eventually(() => textOf('.legend')).toBe('first last move, sampled');
    await eventually(async () => new Set(await Promise.all([550, 750, 950].map((x) => colourAt([x, 350])))).size).toBe(
      3,
    );
  });

  test('says why there is none', async () => {
    const { go, status } = await openExplorer('v=1&from=b1&board=5&tour');
    await eventually(status).toContain('No tour Moves alternate colours');
    await go('v=1&from=a1&board=5&tour&closed');
    await eventually(status).toContain(`No closed tour ${whyNoTour({ board: [5, 5], from: 'a1', closed: true })}`);
    await go('v=1&from=a1&piece=camel&tour');
    await eventually(status).toContain(`No tour ${whyNoTour({ board: [8, 8], from: 'a1', piece: 'camel' })}`);
    await go('v=1&from=a1&block=a1&tour');
    await eventually(status).toContain('No tour The start, a1, is blocked.');
    await go('v=1&from=0,0&tour');
    await eventually(status).toContain('A tour needs a size');
  });

  test('searches for other pieces and round holes, and a spent budget is a limit', async () => {
    const { page, go, status, button, spot } = await openExplorer('v=1&from=a1&board=10&piece=zebra&tour&move=50');
    const square = findTour({ board: [10, 10], from: 'a1', piece: 'zebra' }).squareAt(50);
    await eventually(status).toContain(`100 squares, numbered from 1. ${nameOf(square)} is move 51.`);
    await go('v=1&from=a1&board=10&piece=zebra&tour&max-visited=10');
    await eventually(status).toContain('Limit reached There may or may not be a tour.');
    await go('v=1&from=b1&to=h8&tour');
    await button('Block').click();
    await page.mouse.click(...(await spot(6, 7)));
    await eventually(status).toContain('An open tour 63 squares');
  });

  test('blocking a square of a large tour gives a tour of the rest', async () => {
    const { page, status, button, spot } = await openExplorer('v=1&from=150,150&board=301&tour&centre=150,150&span=20');
    await eventually(status).toContain('An open tour 90601 squares');
    await button('Block').click();
    await page.mouse.click(...(await spot(2, 2)));
    await eventually(status).toContain('90600 squares');
  });

  test('saves the tour as SVG, or says why not', async () => {
    const { page, go, button, status, textOf } = await openExplorer('v=1&from=e4&tour&closed');
    const [download] = await Promise.all([page.waitForEvent('download'), button('Save as SVG').click()]);
    const svg = readFileSync(await download.path(), 'utf8');
    expect(svg).toContain('A closed tour of 64 squares from e4');
    expect(new Set(/<polyline points="([^"]*)"/.exec(svg)[1].split(' ')).size).toBe(64);
    await go('v=1&from=0,0&board=201&tour');
    await eventually(status).toContain('An open tour');
    await button('Save as SVG').click();
    await eventually(() => textOf('[role=alert]')).toContain('up to 200 squares a side');
  });
});
