// Distances over a window of a large board, where routes may leave the window.
//
// First a box round the starts and the window is flooded, with a margin. A route that leaves the box must cross the
// margin twice, so each distance that is short enough is certain. If some are not, or if the box would be too large,
// the distances to the window's rim are asked for one by one, and a flood from the rim gives the rest.
import { max, min } from '../../math/bigint.js';
import { clip, gridSides } from '../../model/board.js';
import { areaOf, boxAround, farCorner, indexIn, intersection, type Box } from '../../model/box.js';
import type { Budget } from '../../model/budget.js';
import { isFree } from '../../model/problem.js';
import { lengthOf } from '../../model/run.js';
import { offsetOf, type Point } from '../../model/square.js';
import { copyBox, LARGEST_ENTRY, toEntry, UNREACHED } from '../../search/entries.js';
import { boxWithObstacles, floodBox, spreadInBox } from '../../search/grid/box-flood.js';
import { Declined, defineMethod, type Asked, type Pathfinder, type ProblemWith } from '../method.js';
import { LARGE } from '../suits.js';

/** Stands in a field for a distance that is not yet certain. */
const UNKNOWN = -2;

// Only speed, and which questions are declined, rest on the numbers below.

/** A box larger than this, and than the window, costs more than asking for the window's rim square by square. */
const LARGEST_BOX = 2n ** 24n;

/** On a grid, a box is worth trying if the board has this many times its squares. */
const GRID_TO_BOX = 4n;

/** Even a distance that needs no search takes as long as visiting this many squares. */
const COST_OF_ASKING = 16;

export const windowFlood = defineMethod({
  name: 'Window flood',
  needs: ['leaps'],
  suits: LARGE,
  answers: ['field'],
  prepare: (problem, pathfinder) => ({
    field(asked, budget) {
      const known = floodRoundWindow(problem, asked);
      if (known && !known.includes(UNKNOWN)) return known;
      // On a grid each square of the rim might take a flood, and one flood gives them all.
      return problem.traits.grid ? new Declined() : floodFromRim(problem, pathfinder, asked, known, budget);
    },
  }),
});

/** A field in which only the starts are reached. */
function startsIn(box: Box, starts: readonly Point[]): Int32Array {
  const moves = new Int32Array(Number(areaOf(box))).fill(UNREACHED);
  for (const start of starts) if (indexIn(box, start) >= 0) moves[indexIn(box, start)] = 0;
  return moves;
}

/**
 * The window's field, from a flood of a box round it and the starts. A square is UNKNOWN if a route that leaves the box
 * might reach it sooner. Undefined if the box is too large to be worth flooding.
 */
function floodRoundWindow(problem: ProblemWith<'leaps'>, asked: Asked<'field'>): Int32Array | undefined {
  const { starts, box: window, maxMoves } = asked;
  const { steps } = problem.traits.leaps;
  const reach = BigInt(problem.traits.leaps.reach);
  const corners = [...starts, window.corner, farCorner(window)];
  const { width, height } = boxAround(corners);
  // The margin is in moves. Any will do, and this one is usually wide enough to make every distance certain.
  const usualMargin = max(width, height) / reach + 4n * reach + 8n;
  // A route of at most `maxMoves` cannot cross this margin twice.
  const widestUseful = BigInt(Math.min(maxMoves, LARGEST_ENTRY)) / 2n + 1n;
  const margin = min(usualMargin, widestUseful);
  const withMargin = clip(problem.board, boxAround(corners, margin * reach));
  const hasMoveLimit = maxMoves <= LARGEST_ENTRY;
  const box = hasMoveLimit ? intersection(withMargin, boxAround(starts, BigInt(maxMoves) * reach)) : withMargin;
  if (!isWorthFlooding(problem, box, window)) return undefined;

  const masked = boxWithObstacles(box, problem.obstacles);
  const [x, y] = offsetOf(box.corner, starts[0]).map(Number);
  const inBox =
    starts.length === 1
      ? floodBox(masked, steps, [x, y], maxMoves, problem.maxVisited)
      : spreadInBox(masked, steps, startsIn(box, starts), maxMoves, problem.maxVisited);
  const moves = copyBox(inBox, box, window);
  // A route that leaves the box takes more than `margin` moves to get out, and as many to come back to the window.
  const longestCertain = 2 * Number(margin) + 1;
  if (maxMoves <= longestCertain) return moves;
  const isBlocked = problem.obstacles?.around(window.corner);
  const windowWidth = Number(window.width);
  return moves.map((entry, at) => {
    if (entry >= 0) return entry <= longestCertain ? entry : UNKNOWN;
    return isBlocked?.(at % windowWidth, Math.floor(at / windowWidth)) ? UNREACHED : UNKNOWN;
  });
}

function isWorthFlooding({ traits }: ProblemWith<'leaps'>, box: Box, window: Box): boolean {
  const area = areaOf(box);
  if (traits.grid) return area * GRID_TO_BOX <= traits.grid[0] * traits.grid[1];
  return area <= max(LARGEST_BOX, areaOf(window)) && gridSides([box.width, box.height]) !== undefined;
}

/** A route enters the window at its rim, one step deep. So the rim's distances, asked one by one, give all the rest. */
function floodFromRim(
  problem: ProblemWith<'leaps'>,
  pathfinder: Pathfinder,
  { starts, box: window, maxMoves }: Asked<'field'>,
  known: Int32Array | undefined,
  budget: Budget,
): Int32Array {
  const { steps, reach } = problem.traits.leaps;
  const width = Number(window.width);
  const height = Number(window.height);

  function askEntryAt(x: number, y: number): number {
    const square: Point = [window.corner[0] + BigInt(x), window.corner[1] + BigInt(y)];
    budget.spend(COST_OF_ASKING);
    if (!isFree(problem, square)) return UNREACHED;
    if (starts.length === 1) return toEntry(pathfinder.distance(starts[0], square, budget), maxMoves);
    const trip = pathfinder.ask('nearest', { starts, targets: [square] }, budget);
    return trip === 'unreachable' ? UNREACHED : toEntry(lengthOf(trip.runs), maxMoves);
  }

  const moves = startsIn(window, starts);
  for (let at = 0; at < moves.length; at++) {
    const x = at % width;
    const y = Math.floor(at / width);
    const depth = Math.min(x, y, width - 1 - x, height - 1 - y);
    if (depth >= reach) continue;
    moves[at] = known && known[at] !== UNKNOWN ? known[at] : askEntryAt(x, y);
  }
  return spreadInBox(boxWithObstacles(window, problem.obstacles), steps, moves, maxMoves);
}
