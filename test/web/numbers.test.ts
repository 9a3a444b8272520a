import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseInteger } from '../../src/notation/integer.js';
import { readLink } from '../../src/notation/link.js';
import { panned, spotOf, squareUnder } from '../../web/board/camera.js';
import { along, repeatsIn } from '../../web/board/repeats.js';
import { haveSameNumbers, lastDigits, nearRound, withShortNumbers } from '../../web/numbers.js';

const far = fc
  .tuple(fc.bigInt(-999n, 999n), fc.bigInt(3n, 100n), fc.bigInt(-499n, 499n))
  .map(([lead, zeros, rest]) => lead * 10n ** zeros + rest);

test('the short form of a number near a round one is read back as that number', () => {
  fc.assert(
    fc.property(far, (value) => {
      expect(parseInteger(nearRound(value))).toBe(value);
    }),
  );
  expect(nearRound(12_345_678n)).toBeUndefined();
});

test('a field keeps the spelling of what was typed, unless its value is another', () => {
  expect(haveSameNumbers('1000000,7', '1e6,7')).toBe(true);
  expect(haveSameNumbers('1e9', '20000000')).toBe(false);
  expect(haveSameNumbers('1.5', '2')).toBe(false);
});

test('an exponent may have its plus, in a sum and in a link too', () => {
  expect(['1e+30', '1e+30−2', '2.5e29+7'].map(parseInteger)).toEqual([
    10n ** 30n,
    10n ** 30n - 2n,
    25n * 10n ** 28n + 7n,
  ]);
  expect(readLink('v=1&from=3+4&to=1e+30,7')).toMatchObject({ from: [3n, 4n], to: [10n ** 30n, 7n] });
  expect(() => parseInteger('1.25e1+7')).toThrow('not a whole number');
});

test('a shortened number keeps its sign, and a cut one is not taken for a round one', () => {
  expect([-123_456_789n, -123n, 123_456_789n].map((value) => lastDigits(value, 4))).toEqual(['−…789', '−123', '…789']);
  expect(withShortNumbers('1000000000 or 10000000000…')).toBe('1e9 or 10000000000…');
});

test('the camera finds each square where it draws it, however far out', () => {
  const pixels = fc.integer({ min: -5000, max: 5000 });
  const offset = fc.bigInt(-300n, 300n);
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
