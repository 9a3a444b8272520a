// Warnsdorff's rule: go to the square with the fewest ways on. When stuck, make a Pósa rotation: if the end e has a
// move to an earlier square p, the squares after p can be walked backwards, which gives the path a new end.
//
//     start ... p q ... e     becomes     start ... p e ... q
//
// It finds tours quickly, but its failure proves nothing.
import type { Budget } from '../model/budget.js';
import { adjust, degreeOf, degreesOf, hasLink } from '../search/graph.js';
import { MOVE_COST, STEP_COST, type Graph } from './graph.js';
import { seededRandom } from './random.js';
import type { TourSearch, TourTask } from './task.js';

/** The path that one attempt looks for. */
export interface WalkGoal {
  start: number;
  /** How many squares the path must have. */
  length: number;
  /** Whether a path of that length will do. */
  accepts(path: Int32Array): boolean;
  /** Whether a move may be tried when the path has `length` squares. By default every move may. */
  allows?: (from: number, to: number, length: number) => boolean;
}

// The next four numbers decide how soon a tour is found, and which one. Whether it is a tour does not rest on them.

/** An attempt ends after this many steps and rotations for each square, so that a fresh attempt gets its chance. */
const PATIENCE = 20;

/** What reversing one square of the path takes from the budget. */
const REVERSAL_COST = 1 / 64;

/** A random number below this is added to each count of ways on. Below 1, it only breaks ties. */
const TIE_BREAKING_NOISE = 1;

/** Every second attempt uses more noise, since some small boards have no tour that keeps to the rule. */
const RULE_BREAKING_NOISE = 3;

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

/** Makes one attempt, and gives undefined if it fails. `attempt` is the seed, so the result is the same on each run. */
export function warnsdorff(graph: Graph, goal: WalkGoal, attempt: number, budget: Budget): Int32Array | undefined {
  const { moves, backwards, neighbours } = graph;
  const { first, to } = moves;
  const { length: fullLength, allows } = goal;
  const random = seededRandom(attempt);
  const noise = attempt % 2 === 0 ? TIE_BREAKING_NOISE : RULE_BREAKING_NOISE;
  const path = new Int32Array(fullLength);
  const moveAt = new Int32Array(graph.size).fill(-1);
  /** How many unvisited squares each square has a move to. */
  const waysOn = degreesOf(moves);
  let length = 0;

  function enter(square: number): void {
    moveAt[square] = length;
    path[length++] = square;
    adjust(waysOn, backwards, square, -1);
  }

  /** No rotation leads out of a square with one neighbour, so such a square has to be the last. */
  const isTooSoon = (square: number): boolean => length < fullLength - 1 && degreeOf(neighbours, square) === 1;

  /** Adds the square that Warnsdorff's rule chooses. False if no square can be added. */
  function step(end: number): boolean {
    let best = -1;
    let bestScore = Infinity;
    for (let i = first[end]; i < first[end + 1]; i++) {
      const next = to[i];
      const isVisited = moveAt[next] >= 0;
      if (isVisited || isTooSoon(next) || allows?.(end, next, length) === false) continue;
      const score = waysOn[next] + noise * random();
      if (score < bestScore) {
        best = next;
        bestScore = score;
      }
    }
    if (best < 0) return false;
    enter(best);
    return true;
  }

  /** The first move from which the rest of the path can be walked backwards. */
  function firstReversible(): number {
    if (backwards === moves) return 0;
    let move = length - 1;
    while (move > 0 && hasLink(moves, path[move], path[move - 1])) move--;
    budget.spend((length - move) * MOVE_COST);
    return move;
  }

  /** Makes the rotation in the diagram, with a pivot p that is chosen at random. False if there is no pivot. */
  function rotate(end: number): boolean {
    const earliest = Math.max(1, firstReversible());
    let reverseFrom = -1;
    let bestScore = Infinity;
    // The new move is from p to e, so p is among the squares that lead to the end.
    for (let i = backwards.first[end]; i < backwards.first[end + 1]; i++) {
      const pivot = backwards.to[i];
      const afterPivot = moveAt[pivot] + 1;
      const givesNewEnd = afterPivot >= earliest && afterPivot < length - 1;
      if (!givesNewEnd || allows?.(pivot, end, length) === false) continue;
      const score = random();
      if (score < bestScore) {
        reverseFrom = afterPivot;
        bestScore = score;
      }
    }
    if (reverseFrom < 0) return false;
    budget.spend((length - reverseFrom) * REVERSAL_COST);
    path.subarray(reverseFrom, length).reverse();
    for (let move = reverseFrom; move < length; move++) moveAt[path[move]] = move;
    return true;
  }

  enter(goal.start);
  for (let stepsLeft = PATIENCE * fullLength; stepsLeft > 0; stepsLeft--) {
    if (length === fullLength && goal.accepts(path)) return path;
    const end = path[length - 1];
    budget.spend(STEP_COST + degreeOf(moves, end) * MOVE_COST);
    if (length < fullLength && step(end)) continue;
    if (!rotate(end)) break;
  }
  return undefined;
}
