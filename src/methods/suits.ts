// The conditions of size that several methods share. They say when a method is worth asking, so no answer's exactness
// rests on any number here.
import { max, min } from '../math/bigint.js';
import type { Problem } from '../model/problem.js';
import type { Suits } from './method.js';

/** On a grid of up to this many squares, flooding it is as quick as trying to avoid that. */
const SMALL_GRID = 2500;

/**
 * A method that goes through a list of obstacles spends as long on each obstacle as a flood does on some hundreds of
 * squares.
 */
const SQUARES_PER_OBSTACLE = 1024;

/** Whether the board is a grid, all of which is within the caller's budget. */
export function canFlood({ traits: { grid }, maxVisited = Infinity }: Problem): boolean {
  return grid !== undefined && grid[0] * grid[1] <= maxVisited;
}

function canFloodUpTo(squares: number, problem: Problem): boolean {
  const { grid } = problem.traits;
  return grid !== undefined && grid[0] * grid[1] <= squares && canFlood(problem);
}

/** Whether a flood of the whole board is worth avoiding, or impossible. */
export function isLarge(problem: Problem): boolean {
  return !canFloodUpTo(SMALL_GRID, problem);
}

/** From this many squares, a flood of a grid takes far longer than a search by slack for any set of steps. */
const VAST_GRID = 2 ** 22;

/** Whether joining two squares on the open plane is quicker than a flood. For a leaper it is mere arithmetic. */
export function isPlaneQuicker(problem: Problem): boolean {
  return problem.traits.openLeaps?.leaper !== undefined || !canFloodUpTo(VAST_GRID, problem);
}

export function hasEdgeOrObstacle({ traits }: Problem): boolean {
  return !(traits.empty && traits.infinite);
}

export const LARGE: Suits = { when: 'The board is large', test: isLarge };

export const SPARSE: Suits = {
  when: 'The board is large and sparse',
  test(problem) {
    const { grid } = problem.traits;
    if (!grid) return true;
    const hasFewObstacles = (problem.obstacles?.count ?? 0) * SQUARES_PER_OBSTACLE <= grid[0] * grid[1];
    return isLarge(problem) && hasFewObstacles;
  },
};

/** A board that is thicker, shorter or nearer to a square is as quickly searched in other ways. */
const THICKEST = 10_000n;
const SHORTEST = 2000n;
const LEAST_LENGTH_TO_THICKNESS = 64n;

export function isLongAndThin({ traits: { rectangle } }: Problem): boolean {
  if (!rectangle) return false;
  const thickness = min(...rectangle);
  const length = max(...rectangle);
  return thickness <= THICKEST && length >= SHORTEST && length >= LEAST_LENGTH_TO_THICKNESS * thickness;
}
