// The offsets that a set of steps could make if each step could also be taken backwards.
import { abs, bezout } from './bigint.js';
import type { BigVector, Vector } from './hull.js';

export function latticeOf(steps: readonly Vector[]): (offset: BigVector) => boolean {
  // Euclid's algorithm on the y entries leaves two generators: (across, 0) and (lean, up).
  let [across, lean, up] = [0n, 0n, 0n];
  for (const step of steps) {
    let [x, y] = step.map(BigInt);
    while (y !== 0n) [lean, up, x, y] = [x, y, lean - (up / y) * x, up % y];
    [across] = bezout(across, abs(x));
    if (across !== 0n) lean %= across;
  }
  const divides = (divisor: bigint, value: bigint): boolean => (divisor === 0n ? value : value % divisor) === 0n;
  return ([x, y]) => divides(up, y) && divides(across, up === 0n ? x : x - (y / up) * lean);
}

/** Whether the points can be given two colours so that every step changes colour. */
export function changesColour(steps: readonly Vector[]): boolean {
  // These sums generate every offset of an even number of steps, and a single step must not be among them.
  const [[x, y]] = steps;
  return !latticeOf(steps.map((step) => [step[0] + x, step[1] + y]))([BigInt(x), BigInt(y)]);
}
