import { expect, test } from 'vitest';
import { readFen } from '../../src/chess/fen.js';
import { COLOURS, shadeOf } from '../../src/draw/colours.js';
import { fieldPicture, routePicture } from '../../src/draw/picture.js';
import { drawSvg } from '../../src/draw/svg/index.js';
import { label } from '../../src/draw/svg/markup.js';
import { drawText } from '../../src/draw/text.js';
import { createSolver } from '../../src/index.js';
import { Spelling } from '../../src/notation/spelling.js';
import { readProblem } from '../../src/model/problem.js';
import { codeOf } from '../support/errors.js';
import { squaresOf } from '../support/oracle.js';

const NAMES = new Spelling(true, false);
const NUMBERS = new Spelling(false, false);
const SIZE = { largest: 32, margin: 2 };
const points = (text) => text.split(' ').map((square) => square.split(',').map(BigInt));
const textsIn = (svg) => Array.from(svg.matchAll(/>([^<]*)<\/text>/g), (match) => match[1]);

function fieldOf(setting, from, options) {
  return fieldPicture({ problem: readProblem(setting) }, from, createSolver(setting).field(from, options));
}

test('text shows obstacles, attacks, pieces and captures', () => {
  const { pieces } = readFen('8/8/8/8/8/8/2q5/N2P4');
  const problem = readProblem({ board: [4, 3], blocked: ['a3', 'b2', 'd1'] });
  const picture = routePicture({ problem, pieces, attacked: points('1,1') }, points('0,0 2,1'), points('2,1'), SIZE);
  expect(drawText(picture, NAMES, { columns: 80, colour: false }).split('\n')).toEqual([
    '3  #  .  .  .',
    '2  .  x 1q  .',
    '1 0N  .  .  P',
    '   a  b  c  d',
  ]);
});

test('a field is a shaded table, unless it is too wide', () => {
  const picture = fieldOf({ board: [3, 2] }, [0n, 0n]);
  const style = { columns: 10, colour: true, shade: (moves) => `4${moves}` };
  expect(drawText(picture, NAMES, style)).toContain('\x1b[41m  1\x1b[0m\n1\x1b[40m  0');
  expect(drawText(picture, NAMES, { ...style, columns: 9 })).toBeUndefined();
});

test('a route on a large board is framed with a margin that stops at the edge and gives way to the route', () => {
  const frame = (route) => routePicture({ problem: readProblem({ board: 'quadrant' }) }, points(route), [], SIZE);
  expect(frame('1,10 3,11')).toMatchObject({ corner: [0n, 8n], width: 6, height: 6 });
  expect(frame('10,0 41,0')).toMatchObject({ corner: [10n, 0n], width: 32 });
  expect(frame('10,0 42,0')).toBeUndefined();
});

test.each([9, 90])('each square of a heat map %d wide is painted once, in the colour of its distance', (width) => {
  const blocked = squaresOf([width, 7]).filter(([x, y]) => (x * 7 + y * y) % 5 === 1);
  const picture = fieldOf({ board: [width, 7], blocked }, [0n, 0n], { maxMoves: width / 3 });
  const painted = Array(width * 7).fill('');
  for (const [, runs, colour] of drawSvg(picture, NUMBERS).matchAll(/d="M0 \.5([^"]*)" stroke="([^"]*)"/g)) {
    let [x, y] = [0, 0];
    for (const [, dx, dy, length] of runs.matchAll(/m(\S+) (\d+)h(\d+)/g)) {
      [x, y] = [x + Number(dx), y + Number(dy)];
      for (let i = 0; i < length; i++) painted[(6 - y) * width + x++] += colour;
    }
  }
  const expected = Array.from(picture.heat.moves, (moves) =>
    moves < 0 ? COLOURS.light : shadeOf(moves, picture.heat).fill,
  );
  for (const [x, y] of blocked) expected[y * width + x] = COLOURS.blockedInHeat;
  expect(painted).toEqual(expected);
});

test('a heat map has numerals, axes and a legend', () => {
  const texts = textsIn(drawSvg(fieldOf({ board: [3, 3] }, [0n, 0n]), NAMES));
  expect(texts.join(' ')).toBe(
    'Moves from a1 A knight on the 3×3 board 3 2 3 1 2 1 4 a b c 1 2 3 0 1 2 3 4 moves not reached',
  );
});

test('a visit has an arrow for each move, and every number, also far from the origin', () => {
  const route = points('0,0 2,1 4,2 2,1 0,0').map(([x, y]) => [x + 10n ** 30n, y]);
  const svg = drawSvg(routePicture({ problem: readProblem({}) }, route, [route[2]], SIZE), NUMBERS);
  expect(svg.match(new RegExp(`<polygon [^>]*fill="${COLOURS.route}"`, 'g'))).toHaveLength(4);
  expect(textsIn(svg)).toEqual(
    expect.arrayContaining(['From (1000…000000, 0) through 1 target and back in 4 moves', '1, 3']),
  );
  expect(svg).not.toMatch(/NaN|Infinity|undefined/);
});

test('too large a picture is refused', () => {
  expect(codeOf(() => drawSvg(fieldOf({ board: [1025, 3] }, [0n, 0n]), NUMBERS))).toBe('limit-exceeded');
});

test('text stays text', () => {
  expect(label('<a href="x">&', [0, 0], 10, {})).toContain('>&#60;a href=&#34;x&#34;&#62;&#38;</text>');
});

test('the scale darkens all the way, and numerals on it have a contrast of 4.5', () => {
  const linear = (hex) => (hex <= 10 ? hex / 255 / 12.92 : ((hex / 255 + 0.055) / 1.055) ** 2.4);
  const luminance = (colour) =>
    [0.2126, 0.7152, 0.0722].reduce(
      (sum, weight, i) => sum + weight * linear(parseInt(colour.substr(1 + 2 * i, 2), 16)),
      0,
    );
  let last = 1;
  for (let moves = 0; moves <= 50; moves++) {
    const [fill, ink] = Object.values(shadeOf(moves, { least: 0, most: 50 })).map(luminance);
    expect(fill).toBeLessThan(last);
    expect((Math.max(fill, ink) + 0.05) / (Math.min(fill, ink) + 0.05)).toBeGreaterThan(4.5);
    last = fill;
  }
});
