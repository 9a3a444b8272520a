import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseInteger } from '../src/notation/integer.js';
import { panned, spotOf, squareUnder } from '../web/board/camera.js';
import { along, repeatsIn } from '../web/board/stretches.js';
import { nearRound } from '../web/numbers.js';

const far = fc
  .tuple(fc.bigInt(-999n, 999n), fc.bigInt(3n, 100n), fc.bigInt(-499n, 499n))
  .map(([lead, zeros, rest]) => lead * 10n ** zeros + rest);

test('the short form of a number near a round one is exact', () => {
  fc.assert(
    fc.property(far, (value) => {
      const terms = nearRound(value).split(/(?=[+−])/);
      expect(terms.map(parseInteger).reduce((sum, term) => sum + term)).toBe(value);
    }),
  );
  expect(nearRound(12_345_678n)).toBeUndefined();
});

test('the camera finds each square where it draws it, however far out', () => {
  const [pixels, offset] = [fc.integer({ min: -5000, max: 5000 }), fc.bigInt(-300n, 300n)];
  fc.assert(
    fc.property(far, far, fc.double({ min: 1, max: 128, noNaN: true }), pixels, offset, (x, y, cell, pan, aside) => {
      const camera = panned({ centre: [x, y], shift: [0, 0], cell, width: 801, height: 600 }, [pan, -pan]);
      const square = [x + aside, y - aside];
      expect(squareUnder(camera, spotOf(camera, square))).toEqual(square);
    }),
  );
});

test('the repeats of a leg that are in view are those that walking finds', () => {
  const pair = (size) => fc.tuple(fc.bigInt(-size, size), fc.bigInt(-size, size));
  fc.assert(
    fc.property(pair(12n), pair(3n), fc.nat(12), (start, step, times) => {
      const repeats = Array.from({ length: times + 1 }, (_, t) => BigInt(t));
      const isInside = ([x, y]) => x >= -4n && x < 5n && y >= -2n && y < 9n;
      const [first, last] = repeatsIn({ corner: [-4n, -2n], width: 9n, height: 11n }, start, step, BigInt(times));
      expect(repeats.filter((t) => t >= first && t <= last)).toEqual(
        repeats.filter((t) => isInside(along(start, step, t))),
      );
    }),
  );
});
