// Random choices that a seed repeats. The same options and seed must give the same questions, so code that draws must
// keep the order and the number of its draws.
import { createHash } from 'node:crypto';

/** Draws a whole number from `least` to `most`, both included. */
export type Draw = (least: bigint, most: bigint) => bigint;

/** Each draw hashes the seed and a counter. That gives 512 bits, which is far more than the widest range needs. */
export function seeded(seed: bigint): Draw {
  let count = 0;
  return (least, most) => {
    const hash = createHash('sha512').update(`${seed} ${count++}`).digest('hex');
    return least + (BigInt(`0x${hash}`) % (most - least + 1n));
  };
}

export function tossCoin(draw: Draw): boolean {
  return draw(0n, 1n) === 1n;
}

/** True in all but one of `times` cases. */
export function allButOneIn(times: bigint, draw: Draw): boolean {
  return draw(0n, times - 1n) > 0n;
}

export function pick<T>(items: readonly T[], draw: Draw): T {
  return items[Number(draw(0n, BigInt(items.length - 1)))];
}
