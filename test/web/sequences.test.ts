// What goes wrong only over several gestures or keys in a row.
import { expect, test } from 'vitest';
import { COLOURS } from '../../src/draw/colours.js';
import { codeFor } from '../../src/notation/code.js';
import { describeInChromium, eventually, openExplorer } from '../support/explorer.js';

const QUEEN = '7N/8/8/3q4/8/8/8/8_w';
const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };
const CLIPBOARD = { permissions: ['clipboard-read', 'clipboard-write'] };

/** Moves a finger over squares, given by their offsets from the start, and lets each answer show before the next. */
async function strokeOver({ page, spot }, offsets) {
  const session = await page.context().newCDPSession(page);
  const touch = (type, ...spots) =>
    session.send('Input.dispatchTouchEvent', { type, touchPoints: spots.map(([x, y]) => ({ x, y })) });
  const spots = [];
  for (const offset of offsets) spots.push(await spot(...offset));
  const starts = new Set([String(await spot(0, 0))]);
  for (const [index, each] of spots.entries()) {
    await touch(index === 0 ? 'touchStart' : 'touchMove', each);
    await page.evaluate('new Promise(requestAnimationFrame)');
    starts.add(String(await spot(0, 0)));
  }
  await touch('touchEnd');
  return { hasBoardMoved: starts.size > 1 };
}

describeInChromium('the explorer, over several steps', () => {
  test('the board stays under a finger while the answer changes', async () => {
    const explorer = await openExplorer('v=1&from=a1&tour', PHONE);
    const { go, status, link, button } = explorer;
    await button('Block').tap();
    const rank = [1, 2, 3, 4, 5, 6].map((file) => [file, 3]);
    expect(await strokeOver(explorer, rank)).toEqual({ hasBoardMoved: false });
    await eventually(link).toMatch(/block=b4;c4;d4;e4;f4;g4$/);
    // Past 999 the labels of the ranks need a wider margin.
    await go('v=1&from=995,0&to=998,0&centre=998,0&span=10');
    await eventually(status).toContain('(998, 0)');
    const across = [3, 4, 5, 6].map((file) => [file, 0]);
    expect(await strokeOver(explorer, across)).toEqual({ hasBoardMoved: false });
    await eventually(link).toContain('to=1001,0');
  });

  test.each([
    ['from=0,0&to=15,9&board=20x12', 'Width x height', '30x', 'not a board'],
    ['from=a1&to=h8&board=8x8', 'Search limit', '5,000,000', 'thousands separators'],
    ['from=a1&to=h8&board=8x8&tour', 'Go to move', '65', 'ends at move 64'],
    ['from=a1&to=h8&board=8x8', 'From', 'b22', 'off the 8x8 board'],
    ['from=0,0&to=1,1&board=infinite', 'From', '3,100000000;x', '"x"'],
  ])('on %s, a refused text in %s changes nothing', async (keys, label, text, complaint) => {
    const { page, status, link, button, settled } = await openExplorer(`v=1&${keys}`);
    await settled();
    await page.getByText('Options', { exact: true }).click();
    await page.getByLabel(label, { exact: label === 'From' }).selectText();
    await page.keyboard.type(text);
    await page.keyboard.press('Tab');
    await eventually(status).toContain(complaint);
    await eventually(link).toBe(`v=1&${keys}`);
    for (const name of ['Undo', 'Redo']) expect(await button(name).getAttribute('aria-disabled')).toBe('true');
  });

  test('what was typed keeps its spelling, and a complaint ends with the next change', async () => {
    const { page, status, field, button, settled } = await openExplorer('v=1&from=0,0&board=1e9&tour');
    await settled();
    await field('Go to move').fill('1000000');
    await page.keyboard.press('Tab');
    await eventually(status).toContain('is move 1e6');
    expect(await field('Go to move').inputValue()).toBe('1000000');
    await field('Go to move').fill('100000000?');
    await eventually(status).toContain('"100000000?"');
    await button('Step forward').click();
    await eventually(status).toContain('is move 1e6+1');
  });

  test('a link keeps its view, opened or pasted, until the piece moves', async () => {
    const { page, status, link, cell, button } = await openExplorer(
      'v=1&board=1e9&tour&move=999999&centre=500000000,500000000&span=1000',
      CLIPBOARD,
    );
    const spanOf = async () => Math.round(((await page.locator('canvas').boundingBox()).height - 36) / (await cell()));
    await eventually(status).toContain('is move 1e6');
    await page.evaluate('new Promise((done) => requestAnimationFrame(() => setTimeout(done, 100)))');
    expect(await spanOf()).toBe(1000);
    await button('Step forward').click();
    await eventually(cell).toBe(48);
    await page.evaluate("navigator.clipboard.writeText('v=1&from=0,0&to=9,9&move=2&centre=70,70&span=30')");
    await page.keyboard.press('ControlOrMeta+v');
    await eventually(status).toContain('6 moves');
    await eventually(link).toContain('centre=70,70&span=30');
    expect(await spanOf()).toBe(30);
  });

  test('Back and Forward undo and redo, mixed with the buttons and keys, and over a reload', async () => {
    const { page, status, link, spot, button } = await openExplorer('v=1&from=a1&to=h8');
    const isAt = async (target) => {
      await eventually(status).toContain(`a1 to ${target}`);
      await eventually(link).toContain(`to=${target}`);
    };
    await page.mouse.click(...(await spot(2, 2)));
    await page.mouse.click(...(await spot(3, 3)));
    for (const [act, target] of [
      [() => button('Undo').click(), 'c3'],
      [() => page.goBack(), 'h8'],
      [() => page.goForward(), 'c3'],
      [() => button('Redo').click(), 'd4'],
      [() => page.goBack(), 'c3'],
      [() => page.keyboard.press('Control+y'), 'd4'],
      [() => page.reload(), 'd4'],
      [() => page.goBack(), 'c3'],
      [() => page.goForward(), 'd4'],
      [() => button('Undo').click(), 'c3'],
    ]) {
      await act();
      await isAt(target);
    }
  });

  test('with nothing left to undo, Back leaves the page', async () => {
    const { page, spot, button } = await openExplorer('v=1&from=a1&to=h8');
    for (const file of [2, 3]) await page.mouse.click(...(await spot(file, 2)));
    for (let i = 0; i < 2; i++) await button('Undo').click();
    await page.evaluate('history.back()');
    await eventually(() => page.url()).toBe('about:blank');
  });

  test('the cursor acts in view after a pan', async () => {
    const { page, link, spot, settled } = await openExplorer('v=1&from=0,0&to=7,7');
    await settled();
    await page.focus('canvas');
    for (const key of ['ArrowRight', ...Array(15).fill('Shift+ArrowRight'), 'b']) await page.keyboard.press(key);
    await eventually(link).toContain('block=');
    const [x] = await spot(
      .../block=(.*)/
        .exec(await link())[1]
        .split(',')
        .map(Number),
    );
    const box = await page.locator('canvas').boundingBox();
    expect(x).toBeGreaterThan(box.x + 60);
    expect(x).toBeLessThan(box.x + box.width);
  });

  test('a button that goes away hands the focus on', async () => {
    const { page, field, button } = await openExplorer('v=1&from=0,0&to=3,3&block=9,9;1,1');
    const press = async (name) => {
      await button(name).press('Enter');
      await button(name).waitFor({ state: 'detached' });
      expect(await page.evaluate('document.activeElement.tagName'), name).not.toBe('BODY');
    };
    for (const name of ['Go back', 'Dismiss']) {
      await field('Board').selectOption('8x8');
      await press(name);
    }
    await press('Clear');
    await field('To').fill('1e30,7');
    await press('Use the infinite board');
  });

  test('a knight that is dropped where it cannot stand goes back', async () => {
    const keys = `v=1&from=h8&to=a3&board=8x8&fen=${QUEEN}&safe`;
    const { page, status, link, spot } = await openExplorer(keys);
    const start = await spot(0, 0);
    const passed = await spot(-3, -3);
    for (const drop of [await spot(-4, -3), await spot(1, -3)]) {
      await page.mouse.move(...start);
      await page.mouse.down();
      await page.mouse.move(...passed);
      await eventually(status).toContain('from e5');
      await page.mouse.move(...drop);
      await page.mouse.up();
      await eventually(status).toContain('from h8');
      expect(await link()).toBe(keys);
    }
  });

  test('a position or an example starts with the Move tool', async () => {
    const { page, status, spot, button, field } = await openExplorer();
    await page.getByText('Chess position').click();
    await button('Block').click();
    await field('FEN').fill(QUEEN);
    await page.mouse.click(...(await spot(-7, -5)));
    await eventually(status).toContain('h8 to a3');
    await button('Block').click();
    await button('Corner trap').click();
    await page.mouse.click(...(await spot(0, 2)));
    await eventually(status).toContain('a1 to a3');
  });

  test('on a phone an example brings the board into view', async () => {
    const { page, button } = await openExplorer('', PHONE);
    await button('Zebra').tap();
    await eventually(async () => (await page.locator('canvas').boundingBox()).y).toBeGreaterThan(100);
  });

  test('practice shows no dot until there is a target', async () => {
    const { page, status, spot, button, colourAt } = await openExplorer('v=1&from=a1&no-target&no-heat');
    const hasDot = async () => (await colourAt(await spot(1, 2))) !== (await colourAt(await spot(1.3, 2)));
    await button('Practice').click();
    await eventually(status).toContain('Choose a target');
    await page.evaluate('new Promise(requestAnimationFrame)');
    expect(await hasDot()).toBe(false);
    await page.mouse.click(...(await spot(7, 7)));
    await eventually(hasDot).toBe(true);
  });

  test('what the browser refuses to copy is shown, selected', async () => {
    const { page, button, field } = await openExplorer('v=1&from=a1&to=h8&board=8x8');
    // A context that is granted an empty list is denied every permission.
    await page.context().grantPermissions([]);
    const selected = () =>
      field('Text to copy').evaluate(({ value, selectionStart, selectionEnd }) =>
        value.slice(selectionStart, selectionEnd),
      );
    await page.getByText('Copy as code').click();
    await button('Python').click();
    await eventually(selected).toBe(`${codeFor('python', [8n, 8n], false)}\n`);
    await button('Copy link').click();
    await eventually(selected).toBe(page.url());
  });

  test('Next route lists a rider’s routes, and stops where they end', async () => {
    const { go, status, button, textOf } = await openExplorer('v=1&from=0,0&to=7,6&piece=rook');
    await eventually(status).toContain('2 shortest routes');
    await button('Next route').click();
    await eventually(() => textOf('.position')).toBe('Route 2 of 2');
    await go('v=1&from=0,0&to=40,3&block=2,1&max-visited=300&route=9000');
    await eventually(status).toContain('could not be listed');
    expect(await button('Next route').getAttribute('aria-disabled')).toBe('true');
  });

  test('Why names and marks a leg, and spells a square in one way', async () => {
    const { go, spot, colourAt, textOf } = await openExplorer('v=1&from=a1&to=c5&piece=horse&block=b4&why');
    await eventually(() => textOf('.why')).toContain('b4 blocks the leg');
    await eventually(async () => colourAt(await spot(1.19, 3))).toBe(COLOURS.attacked);
    for (const [target, spelt] of [
      ['2,2', '(2, 2)'],
      ['1e30+7,3', '(1e30+7, 3)'],
    ]) {
      await go(`v=1&from=0,0&to=${target}&why`);
      await eventually(() => textOf('.why')).toContain(`the target, ${spelt}`);
      expect(await textOf('.asked')).toContain(spelt);
      expect(await textOf('.why')).not.toMatch(/(from|to|and) [\de+−-]+,-?\d/);
    }
  });
});
