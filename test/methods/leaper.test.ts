// The proof takes a leaper that has passed its checks. These tests are about getting one.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fitsNumbers, LONGEST_NUMBER_LEAP } from '../../src/methods/formula/leaper-numbers.js';
import { hasStep, leaperOf } from '../../src/methods/formula/leaper.js';

test('every leaper up to the longest leap for numbers fits them', () => {
  const misfits = [];
  for (let long = 1; long <= LONGEST_NUMBER_LEAP; long++) {
    for (let short = 0; short <= long; short++) {
      if (!fitsNumbers(leaperOf([short, long]))) misfits.push([short, long]);
    }
  }
  expect(misfits).toEqual([]);
  expect(fitsNumbers(leaperOf([2, 1001]))).toBe(false);
}, 60_000);

test('a leaper with any safe step passes its check', () => {
  const side = fc.integer({ min: 1, max: Number.MAX_SAFE_INTEGER });
  fc.assert(
    fc.property(side, side, (one, other) => {
      const step = [Math.min(one, other), Math.max(one, other)];
      expect(hasStep(leaperOf(step), ...step.map(BigInt))).toBe(true);
    }),
    { seed: 1 },
  );
});

test('the check accepts the camel as a turned knight, and no slip in it', () => {
  const knight = { a: 1n, b: 2n, e: 0n, f: -1n };
  const camel = { free: knight, isTurned: true, unit: 2n };
  expect(hasStep(camel, 1n, 3n)).toBe(true);
  expect(hasStep(camel, 1n, 5n)).toBe(false);
  expect(hasStep({ ...camel, isTurned: false }, 1n, 3n)).toBe(false);
  expect(hasStep({ ...camel, unit: 1n }, 1n, 3n)).toBe(false);
  expect(hasStep({ ...camel, free: { ...knight, e: 1n } }, 1n, 3n)).toBe(false);
});

test('a step that fails the check gives an error, and no leaper', () => {
  expect(() => leaperOf([2, 1])).toThrow();
});
