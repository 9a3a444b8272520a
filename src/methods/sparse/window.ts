// Distances over a window of a board too large for a grid, where routes may leave the window.
import { max, min } from '../../math/bigint.js';
import { clip, gridSides } from '../../model/board.js';
import { areaOf, boxAround, farCorner, indexIn, intersection, type Box } from '../../model/box.js';
import type { Budget } from '../../model/budget.js';
import { isFree } from '../../model/problem.js';
import { lengthOf } from '../../model/run.js';
import { offsetOf, type Point } from '../../model/square.js';
import { copyBox, LARGEST_ENTRY, toEntry, UNREACHED } from '../entries.js';
import { gridOver } from '../grid/grid.js';
import type { Method, Pathfinder, ProblemWith } from '../method.js';

const UNKNOWN = -2;

/** A box larger than this, and than the window, costs more than asking for the window's rim square by square. */
const LARGEST_BOX = 2n ** 24n;

export const windowFlood: Method<'leaps'> = {
  name: 'Window flood',
  needs: ['leaps'],
  prepare: (problem, pathfinder) => ({
    field(starts, window, maxMoves, budget) {
      const moves = floodBox(problem, starts, window, maxMoves) ?? new Int32Array(Number(areaOf(window))).fill(UNKNOWN);
      return moves.includes(UNKNOWN)
        ? floodFromRim(problem, pathfinder, starts, window, maxMoves, moves, budget)
        : moves;
    },
  }),
};

/** A field in which only the starts are reached. */
function startsIn(box: Box, starts: readonly Point[]): Int32Array {
  const moves = new Int32Array(Number(areaOf(box))).fill(UNREACHED);
  for (const start of starts) if (indexIn(box, start) >= 0) moves[indexIn(box, start)] = 0;
  return moves;
}

/** Floods a box round the start and the window. Squares that a route leaving the box might reach sooner are UNKNOWN. */
function floodBox(
  problem: ProblemWith<'leaps'>,
  starts: readonly Point[],
  window: Box,
  maxMoves: number,
): Int32Array | undefined {
  const { steps, reach: longest } = problem.traits.leaps;
  const [reach, corners] = [BigInt(longest), [...starts, window.corner, farCorner(window)]];
  const { width, height } = boxAround(corners);
  // In moves. A route that crosses the margin does so twice.
  const margin = min(max(width, height) / reach + 4n * reach + 8n, BigInt(Math.min(maxMoves, LARGEST_ENTRY)) / 2n + 1n);
  const wide = clip(problem.board, boxAround(corners, margin * reach));
  const box = maxMoves > LARGEST_ENTRY ? wide : intersection(wide, boxAround(starts, BigInt(maxMoves) * reach));
  if (areaOf(box) > max(LARGEST_BOX, areaOf(window)) || !gridSides([box.width, box.height])) return undefined;

  const grid = gridOver(problem, steps, box, problem.maxVisited);
  const [x, y] = offsetOf(box.corner, starts[0]).map(Number);
  const moves = copyBox(
    starts.length === 1 ? grid.flood(x, y, maxMoves) : grid.spread(startsIn(box, starts), maxMoves),
    box,
    window,
  );
  const certain = 2 * Number(margin) + 1;
  return maxMoves <= certain ? moves : moves.map((entry) => (entry < 0 || entry > certain ? UNKNOWN : entry));
}

/** A route enters the window at its rim, one step deep. So the rim's distances, asked one by one, give all the rest. */
function floodFromRim(
  problem: ProblemWith<'leaps'>,
  pathfinder: Pathfinder,
  starts: readonly Point[],
  window: Box,
  maxMoves: number,
  known: Int32Array,
  budget: Budget,
): Int32Array {
  const { steps, reach } = problem.traits.leaps;
  const [{ corner }, width, height] = [window, Number(window.width), Number(window.height)];
  const moves = startsIn(window, starts);
  const distanceTo = (square: Point): bigint | undefined => {
    if (starts.length === 1 || !isFree(problem, square)) return pathfinder.distance(starts[0], square, budget);
    const trip = pathfinder.ask('nearest', starts, [square], budget);
    return trip === 'unreachable' ? undefined : lengthOf(trip.runs);
  };
  for (let at = 0; at < moves.length; at++) {
    const [x, y] = [at % width, Math.floor(at / width)];
    if (Math.min(x, y, width - 1 - x, height - 1 - y) >= reach) continue;
    // Even a question that needs no search takes as long as visiting some squares.
    if (known[at] === UNKNOWN) budget.spend(16);
    const square: Point = [corner[0] + BigInt(x), corner[1] + BigInt(y)];
    moves[at] = known[at] === UNKNOWN ? toEntry(distanceTo(square), maxMoves) : known[at];
  }
  return gridOver(problem, steps, window).spread(moves, maxMoves);
}
