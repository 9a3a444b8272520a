import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createSolver } from '../../src/index.js';
import { readLink } from '../../src/notation/link.js';
import { describeMidline } from '../../src/notation/midline.js';
import { Spelling } from '../../src/notation/spelling.js';
import { whyDetour } from '../../web/reasons/detour.js';
import { whyNoRoute } from '../../web/reasons/no-route.js';
import { whyStepsMiss } from '../../web/reasons/steps.js';
import { nameOf, sceneOf } from '../../web/state/scene.js';
import { search } from '../support/oracle.js';

const sceneAt = (text) => sceneOf(readLink(`v=1&${text}`));

/** Each mark as its move's start, its obstacle and its end. */
const marksOf = (scene, { hindrances = [] }) =>
  hindrances.map(({ from, obstacle, to }) => [from, obstacle, to].map((square) => nameOf(scene, square)).join(' '));

test.each([
  ['from=a1&to=a2&piece=camel', /a1 and a2 have different colours/],
  ['from=0,0&to=1e30,1&piece=bishop', /different colours/],
  ['from=0,0&to=1,1&piece=alfil', /multiple of 2 squares sideways.* 1 square sideways/],
  ['from=a1&to=c1&piece=alfil', /x \+ y by a multiple of 4.* by 2\./],
  ['from=e5&to=c3&steps=1,0;0,1', /^No step .* left/],
  ['from=0,0&to=-3,-3&steps=1,2;2,1', /^No step .* left/],
  ['from=0,0&to=3,0&steps=1,2;2,1', /^No step .* 2y − x.* falls by 3/],
  ['from=a1&to=h8&block=b3;c2', /no move from a1.* (b3 and c2|c2 and b3)\./],
  ['from=a1&to=h8&piece=rook&block=a2;b2;c2;d1', /From a1 .* only 2 other squares/],
  ['from=h8&to=a1&piece=rook&block=a2;b2;c1', /a1 can be reached from only 1 other square,/],
  ['from=a1&to=c3&board=5&piece=zebra', /No move lands on c3.* edges/],
  ['from=a1&to=h8&block=h8', /h8 is blocked/],
  ['from=0,0&to=1,0&steps=2,0;3,0', /^(?!.*(edge|obstacle)).*no shorter reason/],
])('the reason that %s has no route', (text, reason) => {
  const scene = sceneAt(text);
  expect(createSolver(scene.options).distance(scene.link.from, scene.link.to)).toBeUndefined();
  expect(whyNoRoute(scene).text).toMatch(reason);
});

test.each([
  ['from=a1&to=h8', ['f7 g7 h8', 'g6 g7 h8']],
  ['from=h8&to=a1&block=g8;h7', ['h8 g8 f7', 'h8 h7 g6']],
])('the legs that seal a horse in are named and marked, for %s', (text, marks) => {
  const scene = sceneAt(`${text}&piece=horse&block=g7`);
  const reason = whyNoRoute(scene);
  expect(marksOf(scene, reason).sort()).toEqual(marks);
  for (const mark of marks) expect(reason.text).toContain(mark.split(' ')[1]);
});

test.each([
  ['from=a1&to=c5&piece=horse&block=b4', /2 moves.* b4 blocks the leg/, ['b3 b4 c5']],
  ['from=a1&to=a8&piece=rook&block=a4', /1 move.* a4 is in the way/, ['a1 a4 a8']],
  ['from=a1&to=c5&block=b3', /2 moves.* b3 is blocked/, []],
  ['from=0,0&to=40,20&block=20,10', /20 moves.* \(20,.10\) is blocked/, []],
  ['from=a1&to=c5&piece=horse&block=h8', /2 moves too/, []],
])('the obstacle that lengthens %s is named', (text, words, marks) => {
  const scene = sceneAt(text);
  const { from, to } = scene.link;
  const openRoute = createSolver({ ...scene.options, blocked: [] }).route(from, to);
  const reason = whyDetour(scene, createSolver(scene.options).distance(from, to), openRoute);
  expect(reason.text).toMatch(words);
  expect(marksOf(scene, reason)).toEqual(marks);
});

test('steps give no reason where the oracle finds a route, and otherwise one if they can be undone', () => {
  const part = fc.integer({ min: -3, max: 3 });
  const step = fc.tuple(part, part).filter(([x, y]) => x !== 0 || y !== 0);
  const inside = (square) => square.every((value) => Math.abs(value) <= 20);
  fc.assert(
    fc.property(
      fc.array(step, { minLength: 1, maxLength: 3 }),
      fc.tuple(part, part),
      fc.boolean(),
      (some, to, isUndone) => {
        const steps = isUndone
          ? some.flatMap(([x, y]) => [
              [x, y],
              [-x, -y],
            ])
          : some;
        const isReached = search({ piece: { steps } }, [0, 0], { inside }).has(String(to));
        const reason = whyStepsMiss(sceneAt(`from=0,0&to=${to}&steps=${steps.join(';')}`));
        if (isReached) expect(reason).toBeUndefined();
        else if (isUndone) expect(reason).toBeDefined();
      },
    ),
  );
});

test('the midline is said to be followed only by a route that is on it', () => {
  const told = (from, to) => describeMidline(from, to, new Spelling(false, false)).join(' ');
  expect(told([12n, 6n], [0n, 0n])).toMatch(/goes along the line/);
  expect(told([13n, 9n], [0n, 0n])).toMatch(/11,5, beside the line.* alongside/);
  expect(told([13n, 9n], [0n, 0n]) + told([0n, 0n], [2n, 2n])).not.toMatch(/fastest|along the line/);
});
