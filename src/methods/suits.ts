// The conditions of size that several methods share.
import { max, min } from '../math/bigint.js';
import type { Problem } from '../model/problem.js';
import type { Suits } from './method.js';

/** On a grid of up to this many squares, flooding it is as quick as trying to avoid that. */
const SMALL_GRID = 2500;

/** Going through a list of obstacles takes as long for each as a flood takes for some hundreds of squares. */
const SQUARES_AN_OBSTACLE = 1024;

/** Whether the board is anything but a small grid that the caller's budget can flood. */
export function isLarge({ traits: { grid }, maxVisited = Infinity }: Problem): boolean {
  return !grid || grid[0] * grid[1] > Math.min(SMALL_GRID, maxVisited);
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
    return isLarge(problem) && (problem.obstacles?.count ?? 0) * SQUARES_AN_OBSTACLE <= grid[0] * grid[1];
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
