// Chooses how to count the shortest routes between two squares.
import { gridSides } from '../board.js';
import type { Engine } from '../engine.js';
import { KnightpathError, shorten } from '../errors.js';
import { LONGEST_HULL_STEP } from '../geometry/hull.js';
import { LONGEST_OPEN_STEP } from '../search/sparse/step-set.js';
import type { Point } from '../square.js';
import type { World } from '../world.js';
import { digitsOf } from './exact.js';
import { countByExclusion } from './exclusion.js';
import { countByLayers } from './layers.js';
import type { Tally } from './tally.js';

const MOST_HAZARDS = 1000;

/** Up to these areas, with and without obstacles, flooding the grid is as quick as trying to avoid it. */
const SMALL_MAP = 2 ** 22;
const SMALL_BOARD = 2500;

export function countRoutes(engine: Engine, from: Point, to: Point, tally: Tally): bigint {
  const moves = engine.distance(from, to);
  if (moves === undefined) return 0n;
  if (moves <= 1n) return tally.reduce(1n);

  const { world } = engine;
  if (suitsFormula(world)) {
    // Exclusion takes time in the square of the hazards, and layers in the square of the moves.
    const mostHazards = Math.min(MOST_HAZARDS, Number(moves / 8n));
    const count = countByExclusion(world, from, to, moves, tally, engine.budget(), mostHazards);
    if (count !== undefined) return count;
    if (world.board === 'infinite' && !world.obstacles && tally.modulus === undefined) {
      // The mixes were too many to list, but one of them may show that no method could build the count.
      const mix = (engine.runs(from, to) ?? []).map(({ times }) => times);
      tally.checkSize(digitsOf([mix]), 'at least');
    }
  }
  const budget = engine.budget();
  const tooManySquares = (): KnightpathError =>
    new KnightpathError(
      'limit-exceeded',
      `These routes of ${shorten(String(moves))} moves have to be counted square by square, which is over the limit ` +
        `of ${budget.limit} squares. Choose nearer ends, or raise maxVisited (--max-visited).`,
    );
  // Each layer has a square.
  if (moves > budget.left) throw tooManySquares();
  try {
    return countByLayers(engine, from, to, moves, tally, budget);
  } catch (error) {
    throw error instanceof KnightpathError && budget.left < 0 ? tooManySquares() : error;
  }
}

function suitsFormula({ board, piece, obstacles }: World): boolean {
  const sides = gridSides(board);
  if (sides && sides[0] * sides[1] <= (obstacles ? SMALL_MAP : SMALL_BOARD)) return false;
  return piece.reach <= (piece.leaper ? LONGEST_HULL_STEP : LONGEST_OPEN_STEP);
}
