import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { codeFor } from '../../src/notation/code.js';
import { readLink, writeLink, writeSquare } from '../../src/notation/link.js';
import { patchFor, visibleHeatOf } from '../../web/board/heat.js';
import { marksInView } from '../../web/board/marks.js';
import { leaveTour, setBoard } from '../../web/state/edits.js';
import { movesFrom, sceneOf } from '../../web/state/scene.js';
import { heat } from '../../web/work/heat.js';
import { knightpath, tempFile } from '../support/cli.js';
import { describeInChromium, eventually, openExplorer } from '../support/explorer.js';

const FEN = 'r2q1rk1/1p1nbppp/p2p4/4p3/4P3/1N3N2/PPP2PPP/R2Q1RK1 w - - 0 14';
const AT_LIMIT = 'v=1&from=0,0&to=4,2&block=2,1&max-visited=1';
const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
const CLIPBOARD = { permissions: ['clipboard-read', 'clipboard-write'] };

const sceneAt = (text) => sceneOf(readLink(`v=1&${text}`));

test.each([
  ['to=h8&block=h8', ['g8', 'h7']],
  ['to=h8&block=h8;g8;h7;f8;h6', ['g7']],
  ['to=a1&block=b1', ['a2']],
  ['to=c5&block=h8', ['c5']],
])('leaving the tour with %s gives a free target', (text, free) => {
  const left = leaveTour(readLink(`v=1&from=a1&tour&closed&${text}`));
  expect(free).toContain(writeSquare(left.to, left));
  expect(writeLink(left)).not.toMatch(/tour|closed|no-target/);
});

test('leaving the tour of a full board asks for a target', () => {
  expect(leaveTour(readLink('v=1&from=a1&to=b1&board=2x1&tour&block=b1')).noTarget).toBe(true);
});

test('an end that falls off a new board lands on a free square', () => {
  const { from, to } = setBoard([8n, 8n])(readLink('v=1&from=-5,-5&to=20,20&block=0,0;1,0;7,7;7,6'));
  expect([from, to].map(String)).toEqual(['0,1', '6,7']);
});

test.each([
  ['from=0,0&to=901,500&board=1000&piece=camel', 0.5, ['holes']],
  ['from=0,0&to=901,500&board=1000&piece=camel', 30, ['unreached']],
  ['from=0,0&to=901,500&board=1000', 0.5, []],
  ['from=0,0&to=5,5&block=1,1', 30, ['blocked']],
  ['from=0,0&to=5,5&block=1,1&piece=camel', 30, ['blocked', 'unreached']],
  ['from=0,0&to=5,5&block=50,50', 30, []],
  ['from=0,0&to=3,3&why', 30, ['cheat']],
  ['from=0,0&to=3,3&why', 10, []],
  ['from=0,0&to=90,90&why', 30, []],
])('the legend of %s, with squares of %d pixels round the start, lists %j', (text, cell, marks) => {
  const scene = sceneAt(text);
  const { board, from, why } = scene.link;
  const camera = { width: 600, height: 600, centre: from, shift: [0, 0], cell };
  const tile = heat({ options: scene.options, from, patch: patchFor(camera, board, from, undefined) });
  const contents = { scene, heat: why ? undefined : visibleHeatOf(tile, camera), hasMidline: why, hindrances: [] };
  expect(marksInView(camera, contents)).toEqual(marks);
});

test('the moves in practice mind legs and blocked rides, and an endless ride is cut short', () => {
  const moves = (text) => movesFrom(sceneAt(text), [0n, 0n]).map(String);
  expect(moves('from=a1&piece=horse&block=a2')).toEqual(['2,1']);
  expect(moves('from=a1&piece=rook&block=a3;d1').sort()).toEqual(['0,1', '1,0', '2,0']);
  expect(moves('from=0,0&piece=queen')).toHaveLength(8 * 200);
});

test('a link with a larger search limit opens, and searches up to the cap', () => {
  expect(sceneAt('max-visited=1e9').options.maxVisited).toBe(20_000_000);
  expect(sceneAt('max-visited=1000').options.maxVisited).toBe(1000);
});

describe('explore --map', () => {
  const explore = (map, ...more) => knightpath(['explore', '--no-open', '--map', tempFile('map.txt', map), ...more]);

  test('puts unmarked ends on free squares', () => {
    expect(explore('####\n#..#\n####\n').stdout).toContain('from=1,1&to=2,1&');
    expect(explore('####\n#T.#\n####\n').stdout).toContain('from=2,1&to=1,1&');
    expect(explore('##\n##\n')).toMatchObject({ status: 2, stderr: expect.stringContaining('Every square') });
  });

  test('refuses costs', () => {
    const refusal = { status: 2, stdout: '', stderr: expect.stringContaining('costs') };
    expect(explore('S~.\n..T\n', '--legend', '~=3 .=free S=start T=target')).toMatchObject(refusal);
  });
});

describeInChromium("the explorer's state and panels", () => {
  test('a new target after a wasteful attempt is a new exercise', async () => {
    const { status, field } = await openExplorer('v=1&from=a1&to=h8&practice=b3;a5;c4;d2;f3;e5;f7;h8');
    await eventually(status).toContain('Not the shortest');
    await field('To').fill('a1');
    await eventually(status).toContain('Already there');
    await field('To').fill('c2');
    await eventually(status).toContain('Your move');
  });

  test('a question is never shown with the answer to another', async () => {
    const { page, status, field } = await openExplorer();
    await eventually(status).toContain('108 shortest routes');
    await page.$eval('[role=status]', (box) => {
      globalThis.seen = [];
      const watch = { subtree: true, childList: true, characterData: true };
      new globalThis.MutationObserver(() => globalThis.seen.push(box.textContent)).observe(box, watch);
    });
    await field('To').fill('b3');
    await eventually(status).toContain('1 move odd 1 shortest route');
    expect((await page.evaluate('seen')).filter((text) => /b3.*(6 moves|108)/.test(text))).toEqual([]);
  });

  test('a pasted FEN is just that position, and asks for a target', async () => {
    const { page, status, link, field, spot, textOf } = await openExplorer('v=1&from=a1&to=h8&block=d2;c1');
    await page.getByText('Chess position').click();
    await field('FEN').fill(FEN);
    await eventually(status).toMatch(/from b3 in this position, safely Choose a target/);
    await eventually(link).toMatch(/^v=1&from=b3&no-target&.*&safe$/);
    expect(await textOf('[role=alert]')).toContain('2 blocked squares');
    await page.mouse.click(...(await spot(2, -1)));
    await eventually(status).toMatch(/b3 to d2 .* 1 move/);
  });

  test('the heat map ends at a captured piece', async () => {
    const { page, spot, textOf } = await openExplorer('v=1&from=a1&to=b3&fen=8/8/8/8/8/1p6/2P5/N7_w');
    await page.mouse.move(...(await spot(3, 3)));
    await eventually(() => textOf('.hint')).toBe('d4 cannot be reached');
    await page.mouse.move(...(await spot(1, 2)));
    await eventually(() => textOf('.hint')).toBe('b3 is 1 move away');
  });

  test('a board or a piece that drops something says so, with a way back', async () => {
    const { go, link, field, button, textOf } = await openExplorer('v=1&from=0,0&to=3,3&block=-1,2;9,9;1,1');
    await field('Board').selectOption('8x8');
    expect(await textOf('[role=alert]')).toContain('removed 2 blocked squares');
    await button('Go back').click();
    await eventually(link).toContain('board=infinite&block=-1,2;9,9;1,1');
    await go('v=1&to=a3&fen=7N/8/8/3q4/8/8/8/8_w');
    await field('Piece').selectOption('camel');
    expect(await textOf('[role=alert]')).toContain('removed the chess position');
    await button('Go back').click();
    await eventually(link).toContain('fen=7N');
  });

  test('in practice an earlier square is a move or a refusal', async () => {
    const { page, link, spot, textOf } = await openExplorer('v=1&from=a1&to=h8&practice=b3;c5');
    await page.mouse.click(...(await spot(0, 0)));
    expect(await textOf('[role=alert]')).toContain('a1 is not one move from c5. To return there, use Take back.');
    await page.mouse.click(...(await spot(1, 2)));
    await eventually(link).toContain('practice=b3;c5;b3');
  });

  test('the new pieces are chosen, and practised by their own rules', async () => {
    const { page, go, status, field, spot, textOf } = await openExplorer();
    await field('Piece').selectOption('queen');
    await eventually(status).toMatch(/^A queen .* 1 move/);
    await field('Piece').selectOption('betza');
    await field('Betza notation').fill('R2');
    await eventually(status).toMatch(/ 8 moves/);
    await field('Betza notation').fill('frmW0cF');
    await eventually(status).toMatch(/ 2 moves/);
    await go('v=1&from=a1&to=h8&piece=horse&block=a2&practice');
    await eventually(status).toContain('Your move');
    await page.mouse.click(...(await spot(1, 2)));
    expect(await textOf('[role=alert]')).toContain('b3 is behind a blocked square');
    await go('v=1&from=0,0&to=1e30,0&piece=rook');
    await eventually(status).toContain('1 move The route is past what the page can draw');
    await go('v=1&from=0,0&to=9,0&piece=rook&practice');
    await eventually(status).toMatch(/\(9, 0\).*Your move/);
    await page.mouse.click(...(await spot(9, 0)));
    await eventually(status).toContain('Shortest! 1 move');
  });

  test('the search limit stops at its cap', async () => {
    const { page, link } = await openExplorer(AT_LIMIT);
    await page.getByText('Options', { exact: true }).click();
    await page.getByLabel('Search limit').fill('1e9');
    await eventually(link).toContain('max-visited=20000000&');
  });

  test('60 edits all come back', async () => {
    const { page, link } = await openExplorer('v=1&from=0,0&to=1,2&no-heat');
    await page.getByLabel('Count coordinates from 1').evaluate(async (tick) => {
      for (let i = 0; i < 60; i++) await tick.click();
    });
    const undo = (times) =>
      page.$eval(
        '[aria-label=Undo]',
        async (button, times) => {
          for (let i = 0; i < times; i++) await button.click();
          return button.ariaDisabled;
        },
        times,
      );
    expect(await undo(59)).toBe('false');
    await eventually(link).toContain('one-based');
    expect(await undo(1)).toBe('true');
    await eventually(link).toBe('v=1&from=0,0&to=1,2&board=infinite&no-heat');
  });

  test('Undo does not restart playback', async () => {
    const { link, button, field, settled } = await openExplorer('v=1&from=0,0&to=500,0&no-heat');
    await settled();
    await button('Play').click();
    await eventually(link).toContain('move=');
    await field('Piece').selectOption('zebra');
    await button('Undo').click();
    await eventually(link).toContain('move=');
    await settled();
    expect(await button('Pause').count()).toBe(0);
  });

  test('a square off the board brings an offer of the infinite one', async () => {
    const { link, field, button } = await openExplorer();
    await field('To').fill('1e30,7');
    await button('Use the infinite board').click();
    await eventually(link).toBe('v=1&from=0,0&to=1e30,7&board=infinite');
  });

  test('no route has a reason, a limit has none, and a long count is rounded', async () => {
    const { page, go, status, textOf } = await openExplorer('v=1&from=a1&to=a2&piece=camel&why');
    await eventually(() => textOf('.why')).toMatch(/^Why there is no route.*different colours/);
    await go(`${AT_LIMIT}&why`);
    await eventually(status).toContain('Limit reached');
    expect(await page.locator('.why').count()).toBe(0);
    // 58 choose 29 is 3.0067e16.
    await go('v=1&from=0,0&to=29,29&piece=wazir');
    await eventually(status).toContain('about 3.01 × 10^16');
  });

  test('a saved picture has its target and a true title', async () => {
    const { page, go, status, button } = await openExplorer();
    for (const [text, headline, title] of [
      ['v=1&from=a1&to=a2&piece=camel', 'Unreachable', 'a1 to a2: unreachable'],
      [AT_LIMIT, 'Limit reached', '(0, 0) to (4, 2): limit reached'],
      ['v=1&from=a1&to=h8&practice=b3', 'so far', 'a1 to h8: practice, 1 move so far'],
      ['v=1&from=a1&to=c2&practice=b3;d4;c2', 'Not the shortest', 'a1 to c2: practice, 3 moves where 1 would do'],
    ]) {
      await go(text);
      await eventually(status).toContain(headline);
      const [download] = await Promise.all([page.waitForEvent('download'), button('Save as SVG').click()]);
      const svg = readFileSync(await download.path(), 'utf8');
      expect(svg).toContain(`<title>${title}`);
      expect(/<circle[^>]*fill="none"/.test(svg), text).toBe(headline !== 'Not the shortest');
    }
  });

  test('at 360 px the answer stays in view, and a notice keeps off the focus until Escape', async () => {
    const { page, go, status, field } = await openExplorer('', PHONE);
    const boxOf = (selector) => page.locator(selector).boundingBox();
    await eventually(status).toContain('6 moves');
    await page.evaluate('scrollTo(0, 1e4)');
    await field('To').fill('?');
    await eventually(status).toContain('Check the input');
    expect(await page.evaluate('scrollY')).toBeGreaterThan(200);
    expect((await boxOf('[role=status]')).y).toBeCloseTo(0);

    await go('v=1&from=0,0&to=3,3&block=9,9');
    await eventually(status).toContain('2 moves');
    await field('Board').evaluate((select) => {
      select.focus();
      select.scrollIntoView({ block: 'end' });
    });
    await field('Board').selectOption('8x8');
    const notice = await boxOf('[role=alert]');
    const focused = await boxOf(':focus');
    expect(focused.y + focused.height).toBeLessThanOrEqual(notice.y);
    expect(notice.y + notice.height).toBeLessThanOrEqual(640);
    await page.keyboard.press('Escape');
    await eventually(() => page.getByRole('alert').count()).toBe(0);
  });

  test('copies code where there is a formula, warns of a local link, and opens a pasted one', async () => {
    const { page, status, button, textOf } = await openExplorer('', CLIPBOARD);
    await page.getByText('Copy as code').click();
    await button('Rust').click();
    await eventually(() => page.evaluate('navigator.clipboard.readText()')).toBe(
      `${codeFor('rust', [8n, 8n], false)}\n`,
    );
    await button('Copy link').click();
    await eventually(() => textOf('[role=alert]')).toContain('path of a file on this machine');
    await page.evaluate(
      "navigator.clipboard.writeText('file:///C:/other/explorer.html#v=1&from=a1&to=c4&piece=zebra')",
    );
    await page.keyboard.press('Control+v');
    await eventually(status).toMatch(/^A zebra from a1 to c4 .* 1 move/);
    expect(await page.getByText('Copy as code').count()).toBe(0);
  });
});
