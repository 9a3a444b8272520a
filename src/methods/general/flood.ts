// Breadth-first distances round a square: over the grid where that is cheap, and otherwise in a hash table.
import { gridSides } from '../../model/board.js';
import { costOfTrying, type Budget } from '../../model/budget.js';
import { Pathfinder } from '../pathfinder.js';
import { PointTable } from '../../math/point-table.js';
import { estimateTo } from './estimate.js';
import { freeAround } from '../../model/moves.js';
import { offsetOf, type Point } from '../../model/square.js';
import { reversed } from '../../model/problem.js';

export interface Spread {
  /** The moves to the square at this offset from the origin, or -1. */
  movesAt(dx: number, dy: number): number;
  size(): number;
}

/** Needs a free origin. With a `goal`, it may leave out squares from which that cannot be reached in time. */
export function spread(pathfinder: Pathfinder, origin: Point, maxMoves: bigint, budget: Budget, goal?: Point): Spread {
  const { board, piece } = pathfinder.problem;
  const [limit, sides] = [Number(maxMoves), gridSides(board)];
  const grid = sides && sides[0] * sides[1] <= 128 * (limit * piece.reach) ** 2 && pathfinder.grid;
  if (grid) {
    const { width, height } = grid;
    const [x, y] = origin.map(Number);
    const moves = grid.flood(x, y, Math.min(limit, width * height));
    return {
      movesAt: (dx, dy) =>
        x + dx >= 0 && x + dx < width && y + dy >= 0 && y + dy < height ? moves[(y + dy) * width + x + dx] : -1,
      size: () => moves.reduce((size, entry) => (entry < 0 ? size : size + 1), 0),
    };
  }

  const isFree = freeAround(pathfinder.problem, origin);
  const estimate = goal ? estimateTo(piece, offsetOf(origin, goal)) : () => 0;
  const squares = new PointTable();
  const moves = [squares.add(0, 0)];
  for (let at = 0; at < moves.length && moves[at] < limit; at++) {
    const known = moves.length;
    for (const step of piece.steps) {
      const [x, y] = [squares.xs[at] + step[0], squares.ys[at] + step[1]];
      if (moves[at] + estimate(x, y) >= limit || !isFree(x, y)) continue;
      if (squares.add(x, y) === moves.length) moves.push(moves[at] + 1);
    }
    budget.spend(Math.max(moves.length - known, costOfTrying(piece.steps)));
  }
  return { movesAt: (dx, dy) => moves[squares.find(dx, dy)] ?? -1, size: () => moves.length };
}

/** The moves still to go, by offset from `to`. It is right on every square of a shortest route, and nowhere too low. */
export function movesToGo(
  pathfinder: Pathfinder,
  from: Point,
  to: Point,
  moves: bigint,
  budget: Budget,
): Spread['movesAt'] {
  const back = pathfinder.problem.piece.reversible ? pathfinder : new Pathfinder(reversed(pathfinder.problem));
  return spread(back, to, moves, budget, from).movesAt;
}
