// The lattice of a set of steps: the offsets that the steps could make if each could also be taken backwards.
import { abs, bezout } from './bigint.js';
import type { BigVector, Vector } from './hull.js';

/** Gives a test of whether an offset is in the steps' lattice. */
export function latticeOf(steps: readonly Vector[]): (offset: BigVector) => boolean {
  // The steps so far generate the same lattice as the two vectors (periodX, 0) and (baseX, baseY).
  let periodX = 0n;
  let baseX = 0n;
  let baseY = 0n;
  for (const step of steps) {
    let [x, y] = step.map(BigInt);
    // Euclid's algorithm on the y entries of the base and the step turns the step into a horizontal vector (x, 0).
    while (y !== 0n) {
      const remainderX = baseX - (baseY / y) * x;
      const remainderY = baseY % y;
      baseX = x;
      baseY = y;
      x = remainderX;
      y = remainderY;
    }
    [periodX] = bezout(periodX, abs(x));
    if (periodX !== 0n) baseX %= periodX;
  }
  const divides = (divisor: bigint, value: bigint): boolean => (divisor === 0n ? value : value % divisor) === 0n;
  return ([x, y]) => {
    if (!divides(baseY, y)) return false;
    const restOfX = baseY === 0n ? x : x - (y / baseY) * baseX;
    return divides(periodX, restOfX);
  };
}

/** Whether the points can be given two colours so that every step changes colour. */
export function changesColour(steps: readonly Vector[]): boolean {
  // The sums of the first step and each step generate every offset of an even number of steps. Two colours are possible
  // exactly when the first step alone is not such an offset.
  const [x, y] = steps[0];
  const isEvenOffset = latticeOf(steps.map((step) => [step[0] + x, step[1] + y]));
  return !isEvenOffset([BigInt(x), BigInt(y)]);
}
