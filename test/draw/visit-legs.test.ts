import { readFileSync } from 'node:fs';
import { SQUARES } from 'chess.js';
import { expect, test } from 'vitest';
import { readFen } from '../../src/chess/fen.js';
import { legPictures } from '../../src/draw/visit-legs.js';
import { formatSquare, pointOfName } from '../../src/model/names.js';
import { knightpath, tempFile } from '../support/cli.js';

function visit(args) {
  const path = tempFile('visit.svg');
  const { stdout } = knightpath(`visit ${args} --svg ${path}`);
  const legs = [...stdout.matchAll(/^ *\d+\. .* moves? +(.*)$/gm)].map((line) => line[1].split(' '));
  const captions = [...readFileSync(path, 'utf8').matchAll(/>\d+\. (\S+) to (\S+) in (\d+)/g)];
  return { route: stdout.split('\n')[1].split(' '), legs, captions: captions.map((caption) => caption.slice(1)) };
}

test('the drill with a queen on d5 is shown from each target to the next', () => {
  const isSafe = (name) => {
    const [x, y] = pointOfName(name);
    return x !== 3n && y !== 4n && x - y !== -1n && x + y !== 7n;
  };
  const stops = SQUARES.filter(isSafe).sort((a, b) => b[1] - a[1] || b.localeCompare(a));
  const { route, legs, captions } = visit(`${stops.join(' ')} --ordered --fen 7N/8/8/3q4/8/8/8/8 --safe`);
  expect(route).toHaveLength(159);
  expect(legs.map((leg) => leg.at(-1))).toEqual(stops.slice(1));
  expect(legs.flatMap((leg) => leg.slice(1))).toEqual(route.slice(1));
  expect(captions).toEqual(legs.map((leg) => [leg[0], leg.at(-1), String(leg.length - 1)]));
});

test('a closed visit in any order has a leg to each target, and one home', () => {
  const ends = visit('a1 h8 a8 h1 a1 d4 h8 --closed').legs.map((leg) => leg.at(-1));
  expect(ends.at(-1)).toBe('a1');
  expect(ends.toSorted()).toEqual(['a1', 'a8', 'd4', 'h1', 'h8']);
});

test.each([
  ['a short visit', 'a1 h8 d4', 0],
  ['a long visit that does not cross itself', '0,0 20,3 20,23', 2],
  ['a long way to one target', '0,0 40,3', 0],
])('%s keeps its one picture', (_, args, listed) => {
  const { legs, captions } = visit(args);
  expect(legs).toHaveLength(listed);
  expect(captions).toEqual([]);
});

test('the knight moves on from leg to leg, and what it took is gone', () => {
  const { pieces } = readFen('8/8/8/8/3r4/4p3/2p5/N7');
  const legs = ['a1 c2 e3', 'e3 f5 d4'].map((leg) => leg.split(' ').map(pointOfName));
  const [, second] = legPictures({ pieces }, legs);
  expect(second.pieces.map(({ letter, square }) => letter + formatSquare(square))).toEqual(['rd4', 'Ne3']);
});
