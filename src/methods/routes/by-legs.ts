// Lists the shortest routes run by run, so that they may have any length.
//
// Every route but the first follows an earlier one for some moves, leaves it by another step, and goes on by any
// shortest way. Such a fork is tried at each move from the last to the first, as in by-flood.ts. But here there is no
// flood: the pathfinder is asked whether the fork still leads to the target in time. A run may have 1e18 repeats, so
// the repeats at which no fork can be in time are skipped by bisection.
import { clip } from '../../model/board.js';
import { areaOf, boxAround } from '../../model/box.js';
import type { Budget } from '../../model/budget.js';
import { emptied, isFree } from '../../model/problem.js';
import { afterRun, afterStep, lengthOf, runsOfSteps, tidy, type Run } from '../../model/run.js';
import type { Point } from '../../model/square.js';
import type { Step } from '../../model/step.js';
import { Declined, defineMethod, type Pathfinder, type Trip } from '../method.js';

// Only speed, and which questions are refused, rest on these numbers.

/** Ends this few moves apart are worth one flood round the target, in place of a search at every fork. */
const NEAR = 64n;

/** In a run of more repeats than this, the latest repeat that may have a fork is found by bisection. */
const LONG_RUN = 4n;

/** Even a distance or a route that needs no search takes as long as visiting this many squares. */
const COST_OF_DISTANCE = 4;
const COST_OF_ROUTE = 16;

export const forksByLegs = defineMethod({
  name: 'Forks by legs',
  needs: ['leaps'],
  suits: {
    when: 'The board is no grid, or it is empty and the piece is a leaper',
    test: ({ traits }) => !traits.grid || (traits.empty && traits.leaper !== undefined),
  },
  answers: ['routes'],
  prepare({ traits }, pathfinder) {
    const forksNeedNoSearch = traits.empty && (traits.knightMoves || traits.infinite);
    return {
      routes: (first) =>
        forksNeedNoSearch || lengthOf(first.runs) > NEAR
          ? routesByLegs(pathfinder, traits.leaps.steps, first)
          : new Declined(),
    };
  },
});

/** A route whose `fixed` runs are shared by all the routes that fork from its `free` ones. */
interface Branch {
  readonly fixed: readonly Run[];
  readonly free: readonly Run[];
}

/** A way to leave a run: the first few steps of its pattern, or none, and then a step other than the pattern's next. */
type Fork = readonly Step[];

/** A square, and the moves that a shortest route has left there. */
interface Onward {
  readonly square: Point;
  readonly movesLeft: bigint;
}

function* routesByLegs(pathfinder: Pathfinder, steps: readonly Step[], { to, runs }: Trip): Generator<Run[]> {
  const { problem } = pathfinder;
  const open = pathfinder.of(emptied(problem, 'infinite'));
  // Each route has a budget of its own.
  let budget = pathfinder.budget();

  /**
   * Whether the moves left would be enough on the open plane.
   * If so for a fork at one repeat of a run, then at all earlier ones.
   */
  const mayArrive = ({ square, movesLeft }: Onward, shared?: Budget): boolean =>
    (open.distance(square, to, shared) ?? Infinity) <= movesLeft;

  /**
   * A route to the target in just the moves left, if there is one.
   * None is shorter, or the first route was not shortest.
   */
  function routeOnward(onward: Onward): Run[] | undefined {
    budget.spend(COST_OF_DISTANCE);
    if (!isFree(problem, onward.square) || !mayArrive(onward, budget)) return undefined;
    budget.spend(COST_OF_ROUTE);
    const found = pathfinder.route(onward.square, to, budget);
    return found && lengthOf(found) === onward.movesLeft ? found : undefined;
  }

  /**
   * The routes that fork from one run, from its last repeat to its first. The run follows `before`, and stops at `end`.
   */
  function* branchesOfRun(before: readonly Run[], run: Run, end: Onward): Generator<Branch> {
    /** Where a fork leads when it replaces the last `undone` repeats of the run. */
    const afterFork = (fork: Fork, undone: bigint): Onward => ({
      square: fork.reduce(afterStep, afterRun(end.square, { steps: run.steps, times: -undone })),
      movesLeft: end.movesLeft + undone * BigInt(run.steps.length) - BigInt(fork.length),
    });
    // On a thin board, a fork may land off the board at every repeat of the run. Such forks are dropped at once.
    const forks = forksOf(run, steps).filter((fork) => {
      const extremes = [1n, run.times].map((undone) => afterFork(fork, undone).square);
      return areaOf(clip(problem.board, boxAround(extremes))) > 0n;
    });
    const mayFork = (undone: bigint): boolean => forks.some((fork) => mayArrive(afterFork(fork, undone)));

    const leastUndone = run.times > LONG_RUN ? firstWhere(mayFork, run.times) : 1n;
    for (let undone = leastUndone; undone <= run.times; undone++) {
      for (const fork of forks) {
        const free = routeOnward(afterFork(fork, undone));
        const kept = { steps: run.steps, times: run.times - undone };
        if (free) yield { fixed: tidy([...before, kept, ...runsOfSteps(fork)]), free };
      }
    }
  }

  /** The routes that fork from a branch's free runs, the latest fork first. */
  function* branchesOf({ fixed, free }: Branch): Generator<Branch> {
    let end: Onward = { square: to, movesLeft: 0n };
    for (let i = free.length - 1; i >= 0; i--) {
      const run = free[i];
      yield* branchesOfRun([...fixed, ...free.slice(0, i)], run, end);
      end = { square: afterRun(end.square, { ...run, times: -run.times }), movesLeft: end.movesLeft + lengthOf([run]) };
    }
  }

  // This is a depth-first search, with a stack of its own since the forks may nest very deeply.
  const stack = [branchesOf({ fixed: [], free: runs })];
  while (stack.length > 0) {
    const { done, value: branch } = stack[stack.length - 1].next();
    if (done) {
      stack.pop();
      continue;
    }
    yield tidy([...branch.fixed, ...branch.free]);
    stack.push(branchesOf(branch));
    budget = pathfinder.budget();
  }
}

/** Every way to leave one repeat of a run. The forks that follow its pattern furthest come first. */
function forksOf(run: Run, steps: readonly Step[]): Fork[] {
  const forks = run.steps.flatMap((taken, phase) => {
    const others = steps.filter((step) => step[0] !== taken[0] || step[1] !== taken[1]);
    return others.map((step) => [...run.steps.slice(0, phase), step]);
  });
  return forks.reverse();
}

/**
 * The least value from 1 to `most` that passes, or most + 1 if none does.
 * Needs every value above a passing one to pass.
 */
function firstWhere(passes: (value: bigint) => boolean, most: bigint): bigint {
  if (passes(1n)) return 1n;
  if (!passes(most)) return most + 1n;
  let fails = 1n;
  let found = most;
  while (found - fails > 1n) {
    const middle = (fails + found) / 2n;
    if (passes(middle)) found = middle;
    else fails = middle;
  }
  return found;
}
