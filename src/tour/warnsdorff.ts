// Warnsdorff's rule: go to the square with the fewest ways on. When stuck, make a Pósa rotation: if the end e has a
// move to an earlier square p, the squares after p can be walked backwards, which gives the path a new end.
//
//     start ... p q ... e     becomes     start ... p e ... q
//
// It finds tours quickly, but its failure proves nothing.
import type { Budget } from '../model/budget.js';
import { adjust, degreesOf, hasLink } from '../search/graph.js';
import { MOVE_COST, type Graph } from './graph.js';
import { seededRandom } from './random.js';
import type { TourSearch, TourTask } from './task.js';

export interface WalkGoal {
  start: number;
  /** In squares. */
  length: number;
  /** Whether a path of that length will do. */
  accepts(path: Int32Array): boolean;
  /** Narrows the moves that are tried when the path has `made` squares. */
  allows?: (from: number, to: number, made: number) => boolean;
}

/** An attempt ends after this many steps and rotations for each square. */
const PATIENCE = 20;

/** What turning one square of the path round takes from the budget. */
const TURN_COST = 1 / 64;

/** Makes one attempt after another, from each start in turn. Only a tour or the budget ends it. */
export function* byWarnsdorff({ graph, starts, closed }: TourTask, budget: Budget): TourSearch {
  const length = graph.size;
  const accepts = (path: Int32Array): boolean => !closed || hasLink(graph.moves, path[length - 1], path[0]);
  for (let attempt = 0; ; attempt++) {
    const order = warnsdorff(graph, { start: starts[attempt % starts.length], length, accepts }, attempt, budget);
    if (order) return order;
    yield;
  }
}

/** One attempt. Its number is the seed, so the result is the same on each run. */
export function warnsdorff(graph: Graph, goal: WalkGoal, attempt: number, budget: Budget): Int32Array | undefined {
  const { moves, backwards, neighbours } = graph;
  const { first, to } = moves;
  const { length, allows } = goal;
  const random = seededRandom(attempt);
  // Noise below 1 only breaks ties, and some small boards have no tour that keeps to the rule.
  const noise = attempt % 2 === 0 ? 1 : 3;
  const path = new Int32Array(length);
  const moveAt = new Int32Array(graph.size).fill(-1);
  const waysOn = degreesOf(moves);
  let made = 0;

  function enter(square: number): void {
    moveAt[square] = made;
    path[made++] = square;
    adjust(waysOn, backwards, square, -1);
  }

  /** No rotation leads out of a square with one neighbour, so it has to be the last. */
  const isTooSoon = (square: number): boolean =>
    made < length - 1 && neighbours.first[square + 1] - neighbours.first[square] === 1;

  function step(end: number): boolean {
    let [best, least] = [-1, Infinity];
    for (let i = first[end]; i < first[end + 1]; i++) {
      const next = to[i];
      if (moveAt[next] >= 0 || isTooSoon(next) || allows?.(end, next, made) === false) continue;
      const score = waysOn[next] + noise * random();
      if (score < least) [best, least] = [next, score];
    }
    if (best >= 0) enter(best);
    return best >= 0;
  }

  /** The first move from which the rest of the path can be walked backwards. */
  function firstReversible(): number {
    if (backwards === moves) return 0;
    let move = made - 1;
    while (move > 0 && hasLink(moves, path[move], path[move - 1])) move--;
    budget.spend((made - move) * MOVE_COST);
    return move;
  }

  function rotate(end: number): boolean {
    const earliest = Math.max(1, firstReversible());
    let [best, least] = [-1, Infinity];
    // The new move is from p to e, so p is among the squares that lead to the end.
    for (let i = backwards.first[end]; i < backwards.first[end + 1]; i++) {
      const pivot = backwards.to[i];
      const turn = moveAt[pivot] + 1;
      if (turn < earliest || turn >= made - 1 || allows?.(pivot, end, made) === false) continue;
      const score = random();
      if (score < least) [best, least] = [turn, score];
    }
    if (best < 0) return false;
    budget.spend((made - best) * TURN_COST);
    path.subarray(best, made).reverse();
    for (let move = best; move < made; move++) moveAt[path[move]] = move;
    return true;
  }

  enter(goal.start);
  for (let left = PATIENCE * length; left > 0; left--) {
    if (made === length && goal.accepts(path)) return path;
    const end = path[made - 1];
    budget.spend(0.5 + (first[end + 1] - first[end]) * MOVE_COST);
    if (!(made < length && step(end)) && !rotate(end)) break;
  }
  return undefined;
}
