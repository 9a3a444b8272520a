// How many squares lie within so many moves.
import { clip } from '../model/board.js';
import type { Pathfinder } from '../methods/pathfinder.js';
import { abs } from '../math/bigint.js';
import type { Point } from '../model/square.js';
import type { Problem } from '../model/problem.js';
import { spread } from '../methods/general/flood.js';

/** The knight's octagon has holes until it has made four moves. */
const FIRST_COUNTS = [1n, 9n, 41n, 109n];

export function countWithin(pathfinder: Pathfinder, from: Point, moves: bigint): bigint {
  const { problem } = pathfinder;
  const { board, piece, obstacles } = problem;
  if (obstacles?.has(from)) return 0n;
  if (moves === 0n) return 1n;
  if (piece.isKnight && isClearAround(problem, from, 2n * moves)) {
    return moves < FIRST_COUNTS.length ? FIRST_COUNTS[Number(moves)] : 14n * moves * moves - 6n * moves + 5n;
  }
  if (piece.isKnight && !obstacles && typeof board !== 'string') {
    // From 3x4 up the knight reaches every square, in fewer moves than the two sides have squares.
    const [width, height] = board;
    if (width >= 3n && height >= 3n && width + height >= 7n && moves >= width + height) return width * height;
  }
  const budget = pathfinder.budget();
  // With nothing in the way each move reaches a new square, and a leaper fills at least a triangle, even from a corner.
  const least = piece.leaper && typeof board === 'string' ? (moves * moves) / 2n : board === 'infinite' ? moves : 0n;
  if (!obstacles && least > budget.left) throw budget.exhausted();
  return BigInt(spread(pathfinder, from, moves, budget).size());
}

function isClearAround({ board, obstacles }: Problem, [x, y]: Point, radius: bigint): boolean {
  const side = 2n * radius + 1n;
  const { width, height } = clip(board, { corner: [x - radius, y - radius], width: side, height: side });
  if (width < side || height < side || obstacles?.mask) return false;
  return !obstacles?.list().some((point) => abs(point[0] - x) <= radius && abs(point[1] - y) <= radius);
}
