import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createSolver } from '../../src/index.js';
import { anyPiece, squareWithin } from '../support/arbitraries.js';
import { codeOf, lowerBoundOf, overLimit, refusalOf } from '../support/errors.js';
import { search, walk } from '../support/oracle.js';

describe('visitAll', () => {
  const orders = (items) =>
    items.length === 0
      ? [[]]
      : items.flatMap((item, i) => orders(items.toSpliced(i, 1)).map((rest) => [item, ...rest]));

  test('is as short as the best of all orders', () => {
    const square = squareWithin(0, 6);
    fc.assert(
      fc.property(
        anyPiece,
        fc.array(square, { maxLength: 4 }),
        square,
        fc.array(square, { maxLength: 5 }),
        fc.boolean(),
        (piece, blocked, from, targets, closed) => {
          const setting = { board: [7, 7], piece, blocked };
          const reached = new Map([from, ...targets].map((stop) => [stop, search(setting, stop)]));
          const lengthOfTour = (stops) =>
            stops.reduce(
              (sum, stop, i) => sum + (reached.get(stops[Math.max(0, i - 1)]).get(String(stop))?.moves ?? Infinity),
              0,
            );
          const best = Math.min(
            ...orders(targets).map((order) => lengthOfTour([from, ...order, ...(closed ? [from] : [])])),
          );
          const route = createSolver(setting).visitAll(from, targets, { closed });
          expect(route?.distance ?? Infinity).toBe(best);
          if (!route) return;
          walk(setting, route, from, closed ? from : route.to);
          expect([...route].map(String)).toEqual(expect.arrayContaining(targets.map(String)));
        },
      ),
    );
  });

  test('spends one budget on all its pairs', () => {
    const [from, ...targets] = [0, 1, 2, 3, 4, 5].map((i) => [1000 * i, 0]);
    const blocked = [from, ...targets].flatMap(([x]) => [
      [x + 2, 1],
      [x + 2, -1],
    ]);
    const solver = createSolver({ blocked, maxVisited: 400 });
    for (const target of targets) expect(solver.distance(from, target)).toBeDefined();
    expect(refusalOf(() => solver.visitAll(from, targets))).toEqual(overLimit('larger budget'));
    // One pair's lower bound says nothing about the visit.
    expect(lowerBoundOf(() => solver.visitAll(from, targets))).toBeUndefined();
  });

  test('takes 18 targets and no more, and distances beyond doubles', () => {
    const along = (count, unit) =>
      Array.from({ length: count }, (_, i) => [2n, 1n].map((part) => part * unit * BigInt(((i * 7) % count) + 1)));
    expect(createSolver().visitAll([0n, 0n], along(18, 5n), { closed: true }).distance).toBe(180n);
    expect(createSolver().visitAll([0n, 0n], along(9, 10n ** 30n + 1n)).distance).toBe(9n * 10n ** 30n + 9n);
    expect(codeOf(() => createSolver().visitAll([0n, 0n], along(19, 1n)))).toBe('limit-exceeded');
  });
});
