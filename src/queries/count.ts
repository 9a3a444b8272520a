// Chooses how to count the shortest routes between two squares.
import { gridSides } from '../model/board.js';
import type { Pathfinder } from '../methods/pathfinder.js';
import { KnightpathError, shorten } from '../model/errors.js';
import { LONGEST_HULL_STEP } from '../math/hull.js';
import { LONGEST_OPEN_STEP } from '../methods/sparse/step-set.js';
import type { Point } from '../model/square.js';
import type { Problem } from '../model/problem.js';
import { digitsOf } from '../methods/count/exact.js';
import { countByExclusion } from '../methods/count/exclusion.js';
import { countByLayers } from '../methods/general/layers.js';
import type { Arithmetic } from '../methods/count/arithmetic.js';

const MOST_HAZARDS = 1000;

/** Up to these areas, with and without obstacles, flooding the grid is as quick as trying to avoid it. */
const SMALL_MAP = 2 ** 22;
const SMALL_BOARD = 2500;

export function countRoutes(pathfinder: Pathfinder, from: Point, to: Point, arithmetic: Arithmetic): bigint {
  const moves = pathfinder.distance(from, to);
  if (moves === undefined) return 0n;
  if (moves <= 1n) return arithmetic.reduce(1n);

  const { problem } = pathfinder;
  if (suitsFormula(problem)) {
    // Exclusion takes time in the square of the forbidden, and layers in the square of the moves.
    const mostForbidden = Math.min(MOST_HAZARDS, Number(moves / 8n));
    const count = countByExclusion(problem, from, to, moves, arithmetic, pathfinder.budget(), mostForbidden);
    if (count !== undefined) return count;
    if (problem.board === 'infinite' && !problem.obstacles && arithmetic.modulus === undefined) {
      // The multisets were too many to list, but one of them may show that no method could build the count.
      const multiset = (pathfinder.runs(from, to) ?? []).map(({ times }) => times);
      arithmetic.checkSize(digitsOf([multiset]), 'at least');
    }
  }
  const budget = pathfinder.budget();
  const tooManySquares = (): KnightpathError =>
    new KnightpathError(
      'limit-exceeded',
      `These routes of ${shorten(String(moves))} moves have to be counted square by square, which is over the limit ` +
        `of ${budget.limit} squares. Choose nearer ends, or raise maxVisited (--max-visited).`,
    );
  // Each layer has a square.
  if (moves > budget.left) throw tooManySquares();
  try {
    return countByLayers(pathfinder, from, to, moves, arithmetic, budget);
  } catch (error) {
    throw error instanceof KnightpathError && budget.left < 0 ? tooManySquares() : error;
  }
}

function suitsFormula({ board, piece, obstacles }: Problem): boolean {
  const sides = gridSides(board);
  if (sides && sides[0] * sides[1] <= (obstacles ? SMALL_MAP : SMALL_BOARD)) return false;
  return piece.reach <= (piece.leaper ? LONGEST_HULL_STEP : LONGEST_OPEN_STEP);
}
