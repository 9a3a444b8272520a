import { expect, test } from 'vitest';
import { COLOURS } from '../../src/draw/colours.js';
import { describeInChromium, eventually, openExplorer } from '../support/explorer.js';

const FEN = 'r2q1rk1/1p1nbppp/p2p4/4p3/4P3/1N3N2/PPP2PPP/R2Q1RK1_w_-_-_0_14';
const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };
const FAR = 'v=1&from=0,0&to=1e30,7';

async function isOnCanvas(page, [x, y]) {
  const box = await page.locator('canvas').boundingBox();
  return x > box.x && x < box.x + box.width && y > box.y && y < box.y + box.height;
}

describeInChromium('the board', () => {
  test('in a chess position a click chooses either side’s knight or a target, and moves no piece', async () => {
    const { page, status, link, spot } = await openExplorer(`v=1&from=b3&to=h8&fen=${FEN}`);
    await page.mouse.click(...(await spot(0, 0)));
    await page.mouse.click(...(await spot(2, 2)));
    await eventually(status).toMatch(/b3 to d5 .* 4 moves/);
    await page.mouse.click(...(await spot(2, 4)));
    await eventually(status).toMatch(/d7 to d5 .* 2 moves/);
    expect(await link()).toContain(FEN);
  });

  test('in a position with no target yet, a drag moves the knight', async () => {
    const { link, spot, drag } = await openExplorer(`v=1&from=b3&no-target&fen=${FEN}`);
    await drag(await spot(0, 0), await spot(2, 2));
    await eventually(link).toMatch(/from=d5&.*3Np3.*no-target|from=d5&no-target.*3Np3/);
  });

  test('a lifted knight is put down by another tool or an example', async () => {
    const { page, status, spot, button, textOf } = await openExplorer();
    for (const names of [['Block', 'Move'], ['Corner trap']]) {
      await page.mouse.click(...(await spot(0, 0)));
      await eventually(() => textOf('.hint')).toBe('Now choose its new square.');
      for (const name of names) await button(name).click();
      await page.mouse.click(...(await spot(3, 3)));
      await eventually(status).toContain('a1 to d4');
    }
  });

  test('a Block stroke blocks, also from a blocked square', async () => {
    const { link, spot, drag, button } = await openExplorer();
    await button('Block').click();
    await drag(await spot(3, 0), await spot(3, 3));
    await drag(await spot(3, 3), await spot(3, 6));
    await eventually(link).toMatch(/block=d1;d2;d3;d4;d5;d6;d7$/);
  });

  test('on small squares Block paints beside an end and from one, and leaves it in place', async () => {
    const { page, link, spot, drag, button } = await openExplorer('v=1&from=2,2&to=20,12&board=25x16', PHONE);
    await button('Block').tap();
    await page.touchscreen.tap(...(await spot(1, 0)));
    await drag(await spot(18, 10), await spot(18, 8));
    await eventually(link).toBe('v=1&from=2,2&to=20,12&board=25x16&block=3,2;20,11;20,10');
  });

  test('far out Block says that it cannot paint, and a click zooms in to where it can', async () => {
    const { page, link, spot, button, textOf, cell } = await openExplorer(FAR);
    await button('Block').click();
    await eventually(() => textOf('.hint')).toContain('Click to zoom in');
    await page.mouse.click(...(await spot(0, 0)));
    await eventually(cell).toBe(48);
    await page.mouse.click(...(await spot(2, 1)));
    await eventually(link).toMatch(/block=2,1$/);
  });

  test('the knight is dragged from where it stands, after playing and in practice', async () => {
    const { go, status, link, spot, drag } = await openExplorer('v=1&from=a1&to=b3&move=1');
    await drag(await spot(1, 2), await spot(4, 4));
    await eventually(link).toBe('v=1&from=e5&to=b3&board=8x8');
    await go('v=1&from=a1&to=h8&practice=b3');
    await eventually(status).toContain('1 move so far');
    await drag(await spot(1, 2), await spot(3, 3));
    await eventually(link).toContain('practice=b3;d4');
  });

  test('the window keeps the next moves of a practice route in view', async () => {
    const { page, status, spot } = await openExplorer('v=1&from=0,0&to=3,0&practice');
    for (let move = 1; move <= 6; move++) {
      await eventually(async () => isOnCanvas(page, await spot(-2 * move, move))).toBe(true);
      await page.mouse.click(...(await spot(-2 * move, move)));
      await eventually(status).toMatch(new RegExp(`${move} moves? so far`));
    }
  });

  test('the wheel keeps a far target in view, and the readout is whole and current', async () => {
    const { page, spot, cell, textOf, colourAt } = await openExplorer(FAR);
    const [x, y] = await spot(1e30, 7);
    await page.mouse.move(x - 90, y + 40);
    for (let before = await cell(); before < 40; before = await cell()) {
      await page.mouse.wheel(0, -300);
      await eventually(cell).toBeGreaterThan(before);
    }
    const side = await cell();
    await eventually(() => colourAt([x, y - 0.2 * side])).toBe(COLOURS.target);
    const square = `(1e30−${Math.round(90 / side)}, ${7 - Math.round(40 / side)})`;
    await eventually(() => textOf('.hint')).toContain(`${square} is `);
    expect(await page.$eval('.hint', (hint) => hint.scrollWidth - hint.clientWidth)).toBe(0);
  });

  test('a long answer is copied as plain digits, and a long side is named in full', async () => {
    const { page, go, status } = await openExplorer(FAR, { permissions: ['clipboard-read', 'clipboard-write'] });
    await eventually(status).toContain('500,000,000');
    await page.locator('.headline strong').selectText();
    await page.keyboard.press('ControlOrMeta+c');
    expect(await page.evaluate('navigator.clipboard.readText()')).toBe(String(5n * 10n ** 29n + 1n));
    await go('v=1&from=0,0&to=7,7&board=1e70x8');
    await eventually(status).toContain('on the 1e70×8 board');
  });

  test.each(['-123456789012345', '-1.25e29-400'])('the rows near %s keep their sign, on the canvas', async (row) => {
    const { page, go } = await openExplorer('', PHONE);
    await page.evaluate(() => {
      const { prototype } = globalThis.CanvasRenderingContext2D;
      const { fillText } = prototype;
      globalThis.ranks = [];
      prototype.fillText = function (text, x, y) {
        const left = this.getTransform().e + x - this.measureText(text).width;
        if (this.textAlign === 'right' && text.length > 2) globalThis.ranks.push(left >= 0 ? text[0] : 'cut off');
        fillText.call(this, text, x, y);
      };
    });
    await go(`v=1&from=0,0&to=7,7&no-heat&centre=0,${row}&span=8`);
    await eventually(() => page.evaluate('[...new Set(ranks)]')).toEqual(['−']);
  });

  test('Tab to the board shows the cursor', async () => {
    const { page, spot, cell, textOf, colourAt, button } = await openExplorer();
    const [x, y] = await spot(7, 7);
    const side = await cell();
    const rim = [x, y + side / 2 - 2];
    expect(await colourAt(rim)).not.toBe(COLOURS.ink);
    await button('Practice').focus();
    await page.keyboard.press('Tab');
    await eventually(() => colourAt(rim)).toBe(COLOURS.ink);
    await eventually(() => textOf('.stage > [aria-live]')).toBe('h8 is 6 moves away');
  });

  test('a horse’s blocked leg is marked, and the dots are the moves that a piece has', async () => {
    const { go, status, spot, colourAt } = await openExplorer();
    const isMarked = async (dx, dy) => (await colourAt(await spot(dx + 0.19, dy))) === COLOURS.attacked;
    const hasDot = async (dx, dy) =>
      (await colourAt(await spot(dx, dy))) !== (await colourAt(await spot(dx + 0.3, dy)));
    const show = async (piece) => {
      await go(`v=1&from=d4&to=h8&piece=${piece}&block=d5;e5;g4&practice`);
      await eventually(status).toContain(piece);
    };
    await show('horse');
    await eventually(() => isMarked(0, 1)).toBe(true);
    expect([await isMarked(1, 1), await hasDot(2, 1), await hasDot(-1, 2)]).toEqual([false, true, false]);
    await show('rook');
    await eventually(() => hasDot(-3, 0)).toBe(true);
    expect([await isMarked(0, 1), await hasDot(2, 0), await hasDot(4, 0)]).toEqual([false, true, false]);
  });
});
