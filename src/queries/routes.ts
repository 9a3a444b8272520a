// Lists the shortest routes. Every route but the first leaves an earlier one at some fork, by another step, and goes on
// by any shortest way. Taking the forks from last to first, depth first, gives each route once and never a dead end.
import { movesToGo } from '../methods/general/layers.js';
import type { Pathfinder } from '../methods/method.js';
import { clip } from '../model/board.js';
import { areaOf, boxAround } from '../model/box.js';
import { Budget } from '../model/budget.js';
import { successorsAround } from '../model/moves.js';
import { emptied, isFree } from '../model/problem.js';
import { afterRun, afterStep, lengthOf, tidy, type Run } from '../model/run.js';
import { offsetOf, type Point } from '../model/square.js';
import type { Step } from '../model/step.js';

/** Ends this near each other are worth one search round the target, in place of a question at every fork. */
const NEAR = 64n;

/** A run of more repeats than this is not tried for forks square by square. */
const LONG_RUN = 4n;

/** A route whose `fixed` runs are shared by all the routes that fork from its `free` ones. */
interface Branch {
  readonly fixed: readonly Run[];
  readonly free: readonly Run[];
}

/** The routes after `first`, which is any shortest route. */
export function* otherRoutes(pathfinder: Pathfinder, from: Point, to: Point, first: readonly Run[]): Generator<Run[]> {
  if (lengthOf(first) <= 1n) return;
  const { leaps, leaper, knight, empty, infinite, grid } = pathfinder.problem.traits;
  const isArithmetic = empty && (knight || infinite);
  const isFarAndOpen = lengthOf(first) > NEAR && (!grid || (empty && leaper));
  if (leaps && (isArithmetic || isFarAndOpen)) yield* routesByLegs(pathfinder, leaps.steps, to, first);
  else yield* routesByFlood(pathfinder, from, to, first);
}

/** Forks square by square, where one flood from the target tells which moves lead nearer. */
function* routesByFlood(pathfinder: Pathfinder, from: Point, to: Point, first: readonly Run[]): Generator<Run[]> {
  const distance = Number(lengthOf(first));
  const toGo = movesToGo(pathfinder, from, to, BigInt(distance), pathfinder.budget());
  const successors = successorsAround(pathfinder.problem, to, new Budget(Infinity));
  const steps = first.flatMap((run) => Array<readonly Step[]>(Number(run.times)).fill(run.steps).flat());
  // For each move, the steps that are still to be tried in its place.
  const untried: Step[][] = [];
  let [x, y] = offsetOf(to, from).map(Number);
  for (let isFirst = true; ; isFirst = false) {
    for (let move = untried.length; move < distance; move++) {
      const nearer: Step[] = [];
      successors(x, y, (nextX, nextY) => {
        if (toGo.movesAt(nextX, nextY) === distance - move - 1) nearer.push([nextX - x, nextY - y]);
      });
      const [dx, dy] = (steps[move] ??= nearer[0]);
      untried.push(nearer.filter((step) => step[0] !== dx || step[1] !== dy));
      [x, y] = [x + dx, y + dy];
    }
    if (!isFirst) yield tidy(steps.map((step) => ({ steps: [step], times: 1n })));
    for (let other; !other;) {
      const last = steps.pop();
      if (!last) return;
      [x, y, other] = [x - last[0], y - last[1], untried[steps.length].pop()];
      if (other) [x, y, steps[steps.length]] = [x + other[0], y + other[1], other];
      else untried.pop();
    }
  }
}

/** Forks leg by leg, and asks the pathfinder whether each fork still leads to the target in time. */
function* routesByLegs(
  pathfinder: Pathfinder,
  steps: readonly Step[],
  to: Point,
  first: readonly Run[],
): Generator<Run[]> {
  const open = pathfinder.of(emptied(pathfinder.problem, 'infinite'));
  /** If so, that also holds one step earlier with one move more. */
  const mayGoOn = (square: Point, moves: bigint, budget?: Budget): boolean =>
    (open.distance(square, to, budget) ?? Infinity) <= moves;

  /** A route of just that many moves to the target. No shorter one exists from a square that it is asked about. */
  function onwardFrom(square: Point, moves: bigint): Run[] | undefined {
    // Even a question that needs no search takes as long as visiting some squares.
    budget.spend(4);
    if (!isFree(pathfinder.problem, square) || !mayGoOn(square, moves, budget)) return undefined;
    budget.spend(16);
    const runs = pathfinder.route(square, to, budget);
    return runs && lengthOf(runs) === moves ? runs : undefined;
  }
  let budget = pathfinder.budget();

  function* forks({ fixed, free }: Branch): Generator<Branch> {
    let [end, movesAfter] = [to, 0n];
    for (let i = free.length - 1; i >= 0; i--) {
      const run = free[i];
      const period = BigInt(run.steps.length);
      const choices = run.steps
        .flatMap((taken, phase) =>
          steps
            .filter((step) => step[0] !== taken[0] || step[1] !== taken[1])
            .map((step) => [...run.steps.slice(0, phase), step]),
        )
        .reverse();
      /** Where a fork leads, and the moves then left, when it replaces the last `undone` repeats of the run. */
      const afterFork = (fork: readonly Step[], undone: bigint): [Point, bigint] => [
        fork.reduce(afterStep, afterRun(end, { steps: run.steps, times: -undone })),
        movesAfter + undone * period - BigInt(fork.length),
      ];
      // On a thin board, a fork may be off it all along the run.
      const onBoard = choices.filter(
        (fork) =>
          areaOf(
            clip(pathfinder.problem.board, boxAround([1n, run.times].map((undone) => afterFork(fork, undone)[0]))),
          ) > 0n,
      );
      const mayFork = (undone: bigint): boolean => onBoard.some((fork) => mayGoOn(...afterFork(fork, undone)));

      for (let undone = run.times > LONG_RUN ? firstWhere(mayFork, run.times) : 1n; undone <= run.times; undone++) {
        for (const fork of onBoard) {
          const [start, moves] = afterFork(fork, undone);
          const onward = onwardFrom(start, moves);
          if (!onward) continue;
          const kept = { steps: run.steps, times: run.times - undone };
          const forked = fork.map((step) => ({ steps: [step], times: 1n }));
          yield { fixed: tidy([...fixed, ...free.slice(0, i), kept, ...forked]), free: onward };
        }
      }
      [end, movesAfter] = [afterRun(end, { steps: run.steps, times: -run.times }), movesAfter + run.times * period];
    }
  }

  const stack = [forks({ fixed: [], free: first })];
  while (stack.length > 0) {
    const fork = stack[stack.length - 1].next();
    if (fork.done) {
      stack.pop();
      continue;
    }
    yield tidy([...fork.value.fixed, ...fork.value.free]);
    stack.push(forks(fork.value));
    budget = pathfinder.budget();
  }
}

/** The least of 1 to `most` that passes a test which then passes for all the rest, or most + 1. */
function firstWhere(passes: (value: bigint) => boolean, most: bigint): bigint {
  if (passes(1n)) return 1n;
  if (!passes(most)) return most + 1n;
  let [fails, found] = [1n, most];
  while (found - fails > 1n) {
    const middle = (fails + found) / 2n;
    if (passes(middle)) found = middle;
    else fails = middle;
  }
  return found;
}
