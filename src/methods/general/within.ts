// Counts the squares within k moves by a flood, which stops as soon as it shows that they are too many for the budget.
import { compare, max, min } from '../../math/bigint.js';
import { cross } from '../../math/hull.js';
import { edgesOf, type Board } from '../../model/board.js';
import type { Budget } from '../../model/budget.js';
import type { Problem } from '../../model/problem.js';
import type { Leaps } from '../../model/piece.js';
import type { Point } from '../../model/square.js';
import type { Rule, Step } from '../../model/step.js';
import { Flood } from './flood.js';

/**
 * Take two steps u and v that have room. Once the flood has met more lines in the direction of u than there are
 * obstacles, one of those lines is clear. From its squares go lines of v, and again each obstacle spoils at most one.
 * (For a lame piece an obstacle counts once for each square that a step needs.) The rest fill most of a triangle.
 */
export function countByFlood(problem: Problem, leaps: Leaps, from: Point, moves: bigint, budget: Budget): bigint {
  const flood = new Flood(problem, [from], budget, Number(moves));
  const { rules } = problem.piece;
  const obstacles = (problem.obstacles?.list().length ?? 0) * Math.max(...rules.map(({ via }) => 1 + via.length));
  // Each bound below is at most the square of the moves.
  const lines = moves * moves > budget.left ? new Set<number>() : undefined;
  const [u, v] = lines ? roomiestSteps(problem.board, rules, from, moves) : [];
  /** The room that the route to a square may use up. */
  const strayed = (x: number, y: number): bigint => BigInt(flood.movesAt(x, y)) * BigInt(leaps.reach);
  function need(squares: bigint): void {
    budget.needed = max(budget.needed, squares);
    if (budget.needed > budget.limit) throw budget.exhausted();
  }

  for (let at = flood.take(); at !== undefined; at = flood.take()) {
    const [x, y] = [flood.squares.xs[at], flood.squares.ys[at]];
    if (u && lines && lines.size <= obstacles && lines.add(cross(u.step, [x, y])).size > obstacles) {
      const side = max(0n, (v?.room ?? 0n) - strayed(x, y) - BigInt(obstacles));
      need(max(u.room - strayed(x, y), (side * side) / 2n));
    }
    // On a thin board no step has room. But with no obstacles, a route that ends level with its start can be repeated.
    if (lines && obstacles === 0 && (x === 0) !== (y === 0)) {
      const repeats = roomFor(problem.board, from, [x, y], moves / BigInt(flood.movesAt(x, y)));
      need(repeats - strayed(x, y));
    }
    flood.expand(at);
  }
  return BigInt(flood.size());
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
  const edges = edgesOf(board);
  return offset.reduce((room, entry, axis) => {
    const edge = entry === 0 ? undefined : edges[entry < 0 ? axis : axis + 2];
    return edge === undefined ? room : min(room, ((entry < 0 ? edge : edge - 1n) - from[axis]) / BigInt(entry));
  }, most);
}
