// Counts the squares within k moves by a flood, which stops as soon as it shows that they are too many for the budget.
import { compare, max, min } from '../../math/bigint.js';
import { cross } from '../../math/hull.js';
import { edgesOf, type Board } from '../../model/board.js';
import type { Budget } from '../../model/budget.js';
import type { Leaps } from '../../model/piece.js';
import type { Problem } from '../../model/problem.js';
import type { Rule } from '../../model/rule.js';
import type { Point } from '../../model/square.js';
import type { Step } from '../../model/step.js';
import { Flood } from '../../search/flood.js';
import { Declined, type Asked, type Pathfinder } from '../method.js';
import { squaresInReach } from './foresight.js';

export function countWithinByFlood(
  pathfinder: Pathfinder,
  asked: Asked<'countWithin'>,
  budget: Budget,
): bigint | Declined {
  const { problem } = pathfinder;
  const { from, moves } = asked;
  const { openLeaps, grid } = problem.traits;
  if (grid || !openLeaps) return BigInt(pathfinder.ask('flood', { from, maxMoves: moves }, budget).size());

  const flood = new Flood(problem, [from], budget, { maxMoves: Number(moves) });
  // No bound of `roomWatcher` is more than the square of the moves, so within that it could never stop the flood.
  if (moves * moves <= budget.left) return BigInt(flood.finish().size());
  const leastSquaresGiven = roomWatcher(problem, openLeaps, asked);
  for (let square = flood.take(); square !== undefined; square = flood.take()) {
    const x = flood.squares.xs[square];
    const y = flood.squares.ys[square];
    const leastSquares = leastSquaresGiven([x, y], BigInt(flood.movesAt(x, y)));
    if (leastSquares > budget.limit) {
      // A piece that has room in two directions fills about half of the box that it could reach.
      const fillsBox = openLeaps.steps.some((step) => cross(step, openLeaps.steps[0]) !== 0);
      const foreseen = fillsBox ? squaresInReach(problem, [from], moves) / 2 : 0;
      return new Declined({ wouldNeed: Math.max(Number(leastSquares), foreseen) });
    }
    flood.expand(square);
  }
  return BigInt(flood.size());
}

/**
 * Returns a function that is called with each square that the flood takes, and the moves to it. That function gives a
 * lower bound on the final count, or 0 if the square shows nothing.
 * A step's room is how often the board lets it be repeated.
 *
 * Take two steps u and v that have room. Once the flood has met more lines in the direction of u than there are
 * obstacles, one of those lines is clear. From its squares go lines of v, and again each obstacle spoils at most one.
 * The rest fill most of a triangle.
 */
function roomWatcher(
  { board, piece, obstacles }: Problem,
  { reach }: Leaps,
  { from, moves }: Asked<'countWithin'>,
): (offset: Step, made: bigint) => bigint {
  // For a lame piece an obstacle counts once for each square that a step needs.
  const squaresOfStep = Math.max(...piece.rules.map(({ via }) => 1 + via.length));
  const spoiltLines = (obstacles?.count ?? 0) * squaresOfStep;
  const [u, v] = roomiestSteps(board, piece.rules, from, moves);
  const lines = new Set<number>();

  return (offset, made) => {
    // The route to this square may have used up this much of the room.
    const strayed = made * BigInt(reach);
    if (lines.size <= spoiltLines) {
      // The squares of one line in the direction of u all have the same cross product with u.
      lines.add(cross(u.step, offset));
      const hasClearLine = lines.size > spoiltLines;
      if (hasClearLine) {
        const sideOfTriangle = max(0n, (v?.room ?? 0n) - strayed - BigInt(spoiltLines));
        return max(u.room - strayed, (sideOfTriangle * sideOfTriangle) / 2n);
      }
    }
    // On a thin board no step has room. But with no obstacles, a route that ends level with its start can be repeated.
    const endsLevel = (offset[0] === 0) !== (offset[1] === 0);
    return spoiltLines === 0 && endsLevel ? roomFor(board, from, offset, moves / made) - strayed : 0n;
  };
}

/** The step that can be repeated most often, up to `moves`, and the best in another direction if there is one. */
function roomiestSteps(
  board: Board,
  rules: readonly Rule[],
  from: Point,
  moves: bigint,
): { step: Step; room: bigint }[] {
  const [best, ...others] = rules
    .map(({ step }) => ({ step, room: roomFor(board, from, step, moves) }))
    .sort((a, b) => compare(b.room, a.room));
  return [best, ...others.filter(({ step }) => cross(best.step, step) !== 0).slice(0, 1)];
}

/** How often an offset can be repeated on the board, up to `most`. */
function roomFor(board: Board, from: Point, offset: Step, most: bigint): bigint {
  // The edges are the least x and y on the board, and then the x and y just beyond it.
  const edges = edgesOf(board);
  return offset.reduce((room, change, axis) => {
    const edge = edges[change < 0 ? axis : axis + 2];
    if (change === 0 || edge === undefined) return room;
    const lastOnBoard = change < 0 ? edge : edge - 1n;
    return min(room, (lastOnBoard - from[axis]) / BigInt(change));
  }, most);
}
