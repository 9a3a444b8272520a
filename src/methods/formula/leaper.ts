// Any (a, b)-leaper on the infinite board, at a cost that does not depend on the distance.
//
// Up to direction the leaper has four moves: (a, b), (a, -b), (b, a) and (b, -a). Taking the first two (p + q) / 2 and
// (p - q) / 2 times, and the last two (r + s) / 2 and (r - s) / 2 times, where a negative count means the opposite move,
//
//   x = a p + b r,   y = b q + a s,   and the number of moves is max(|p|, |q|) + max(|r|, |s|).
//
// Each equation has a line of whole solutions. The cost is convex, so the best pair lies near the best real solution.
import { abs, bezout, floorDivide, max, min } from '../../math/bigint.js';
import { opposite, type Step } from '../../model/step.js';
import { tidy, type Run } from '../../model/run.js';

/** Solutions tried on each line, counted from the one at or below the real optimum. Four are too few. */
const WINDOW = [-3n, -2n, -1n, 0n, 1n, 2n, 3n, 4n];

/** (p, r) or (q, s). Two solutions go together if their parities agree. */
interface Solution {
  readonly first: bigint;
  readonly second: bigint;
  readonly sizes: readonly bigint[];
  readonly parities: number;
}

/** Up to this, and for offsets up to 2^39, `leaperDistance` forms no product that a double would round. */
export const LONGEST_NUMBER_LEAP = 1000;

/** The length of `leaperRuns`, in numbers. It is Infinity where there is no route. */
export function leaperDistance([short, long]: Step): (dx: number, dy: number) => number {
  const [scale, u, v] = bezout(BigInt(short), BigInt(long)).map(Number);
  const [a, b] = [short / scale, long / scale];
  const [least, most] = [WINDOW[0], WINDOW[WINDOW.length - 1]].map(Number);
  return (dx, dy) => {
    const x = Math.max(Math.abs(dx), Math.abs(dy)) / scale;
    const y = Math.min(Math.abs(dx), Math.abs(dy)) / scale;
    if (!Number.isInteger(x) || !Number.isInteger(y) || ((a + b) & 1) < ((x + y) & 1)) return Infinity;
    if (a === 0 || a === b) return a === 0 ? x + y : x;
    const best = Math.floor(Math.max(0, b * y - a * x) / (b * b - a * a));
    const [i, j] = [Math.floor((best - u * x) / b), Math.floor((best - v * y) / a)];
    let fewest = Infinity;
    for (let k = i + least; k <= i + most; k++) {
      const p = Math.abs(u * x + b * k);
      const r = Math.abs(v * x - a * k);
      for (let l = j + least; l <= j + most && p + r < fewest; l++) {
        const q = Math.abs(v * y + a * l);
        const s = Math.abs(u * y - b * l);
        if ((((p - q) | (r - s)) & 1) === 0) fewest = Math.min(fewest, Math.max(p, q) + Math.max(r, s));
      }
    }
    return fewest;
  };
}

/** For a leaper with a <= b, gives a function from an offset to a shortest route, or to undefined if there is none. */
export function leaperRuns([short, long]: Step): (dx: bigint, dy: bigint) => Run[] | undefined {
  const [scale, u, v] = bezout(BigInt(short), BigInt(long));
  const [a, b] = [BigInt(short) / scale, BigInt(long) / scale];
  const moves: Step[] = [
    [short, long],
    [short, -long],
    [long, short],
    [long, -short],
  ];

  /** Needs 0 <= y <= x, and an offset that the leaper can reach. */
  function cheapest(x: bigint, y: bigint): bigint[] {
    if (a === 0n) return [y, 0n, x, 0n];
    if (a === b) return [(x + y) / 2n, (x - y) / 2n, 0n, 0n];
    // The best real solution has p = q = best / spread.
    const [best, spread] = [max(0n, b * y - a * x), b * b - a * a];
    const i = floorDivide(best - u * x * spread, b * spread);
    const j = floorDivide(best - v * y * spread, a * spread);
    const [p0, r0, q0, s0] = [u * x + b * i, v * x - a * i, v * y + a * j, u * y - b * j];
    const solution = (first: bigint, second: bigint): Solution => ({
      first,
      second,
      sizes: [abs(first), abs(second)],
      parities: Number(first & 1n) + 2 * Number(second & 1n),
    });
    const alongY = WINDOW.map((k) => solution(q0 + a * k, s0 - b * k));
    let [fewest, counts] = [-1n, [0n]];
    for (const pr of WINDOW.map((k) => solution(p0 + b * k, r0 - a * k))) {
      for (const qs of alongY) {
        if (pr.parities !== qs.parities) continue;
        const cost = max(pr.sizes[0], qs.sizes[0]) + max(pr.sizes[1], qs.sizes[1]);
        if (fewest >= 0n && cost >= fewest) continue;
        [fewest, counts] = [
          cost,
          [pr.first + qs.first, pr.first - qs.first, pr.second + qs.second, pr.second - qs.second],
        ];
      }
    }
    return counts.map((twice) => twice / 2n);
  }

  return (dx, dy) => {
    if (dx % scale !== 0n || dy % scale !== 0n) return undefined;
    const [across, up] = [abs(dx) / scale, abs(dy) / scale];
    // If a + b is even, the leaper keeps its colour.
    if ((a + b) % 2n === 0n && (across + up) % 2n !== 0n) return undefined;
    const [signX, signY] = [dx < 0n ? -1 : 1, dy < 0n ? -1 : 1];
    return tidy(
      cheapest(max(across, up), min(across, up)).map((count, i) => {
        const [x, y] = count < 0n ? opposite(moves[i]) : moves[i];
        return { steps: [across < up ? [signX * y, signY * x] : [signX * x, signY * y]], times: abs(count) };
      }),
    );
  };
}
