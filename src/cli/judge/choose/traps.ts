// The few questions that catch the most wrong solutions, best first, for where only a few can be asked.
import { abs, min } from '../../../math/bigint.js';
import { isOnBoard } from '../../../model/board.js';
import { farCorner, indexIn } from '../../../model/box.js';
import type { Point } from '../../../model/square.js';
import { around, cornersOf, eachAxis, LINES, nearestIn, type SquarePair } from './pairs.js';
import type { Task } from './tasks.js';

/** The formula's two exceptions, no move at all, and then each remainder of its divisions, with each sign. */
// prettier-ignore
const OFFSETS: readonly Point[] = [
  [1n, 0n], [2n, 2n], [0n, 0n], [0n, -1n], [-2n, -2n], [1n, 1n], [-2n, 2n], [-3n, 3n], [4n, -4n], [-5n, -4n],
  [3n, 0n], [0n, -5n], [-1n, 2n], [-7n, 1n], [2n, -6n], [7n, 7n],
];

export function traps(task: Task): SquarePair[] {
  const { box, home, fixedStart, setting } = task;
  const plus = (square: Point, offset: Point, sign = 1n): Point =>
    eachAxis((axis) => square[axis] + sign * offset[axis]);
  const inside = (square: Point): boolean => indexIn(box, square) >= 0;

  // The board's own corners, not those that --max cuts, each with a way to count squares from it.
  const corners = cornersOf(box).flatMap((corner, i) => {
    const at = (x: bigint, y: bigint): Point => plus(corner, [i % 2 ? -x : x, i < 2 ? y : -y]);
    return isOnBoard(setting.board, at(-1n, 0n)) || isOnBoard(setting.board, at(0n, -1n)) ? [] : [at];
  });
  const inCorners = corners.map((at) => ({ from: at(0n, 0n), to: at(1n, 1n) }));
  // A narrow board takes away the room to turn.
  const narrow = corners.slice(0, 1).flatMap((at) =>
    [box.width, box.height].flatMap((side, axis) => {
      const turned = (along: bigint, across: bigint): Point => (axis ? at(along, across) : at(across, along));
      if (side === 4n) return [{ from: at(0n, 0n), to: turned(0n, 3n) }];
      if (side === 3n) return [{ from: turned(0n, 1n), to: turned(2n, 1n) }];
      return side < 3n ? [4n, 2n].map((along) => ({ from: at(0n, 0n), to: turned(along, side - 1n) })) : [];
    }),
  );

  const room = around(box, home, 8n);
  const middle = fixedStart ? home : eachAxis((axis) => (room.corner[axis] + farCorner(room)[axis]) / 2n);
  const inTheOpen = OFFSETS.map((offset) => ({
    from: middle,
    to: plus(middle, offset, inside(plus(middle, offset)) ? 1n : -1n),
  }));
  const elsewhere = nearestIn(box, plus(middle, [-3n, 1n]));
  return [
    ...narrow,
    ...inCorners.slice(0, 1),
    ...inCorners.slice(3).map(backwards),
    ...inTheOpen.slice(0, 3),
    ...inCorners.flatMap((pair) => [pair, backwards(pair)]),
    ...inTheOpen.slice(3),
    ...OFFSETS.slice(0, 2).map((offset) => ({ from: elsewhere, to: plus(elsewhere, offset) })),
  ].filter(({ from, to }) => inside(from) && inside(to) && (!fixedStart || String(from) === String(home)));
}

/** The longest questions. A float loses the last digits, so these differ in them. */
export function extremes({ box, home, fixedStart }: Task): SquarePair[] {
  const corners = cornersOf(box);
  return [0n, 1n, 2n, 3n].flatMap((short) =>
    [...LINES].reverse().map(([run, rise], line) => {
      const turn = (Number(short) + line) % 4;
      const from = fixedStart ? home : corners[turn];
      const gapTo = (corner: Point): bigint => min(...eachAxis((axis) => abs(corner[axis] - from[axis])));
      const opposite = [corners[3 - turn], ...corners].reduce((a, b) => (gapTo(b) > gapTo(a) + 2n ? b : a));
      const [dx, dy] = eachAxis((axis) => opposite[axis] - from[axis]);
      const to: Point = [opposite[0] - (dx < 0n ? -short : short), from[1] + (dy * rise) / run];
      return { from, to: nearestIn(box, to) };
    }),
  );
}

function backwards({ from, to }: SquarePair): SquarePair {
  return { from: to, to: from };
}
