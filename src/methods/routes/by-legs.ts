// Lists the shortest routes leg by leg, so that they may have any length. It takes forks in the order of by-flood.ts,
// and asks the pathfinder whether each still leads to the target in time.
import { clip } from '../../model/board.js';
import { areaOf, boxAround } from '../../model/box.js';
import type { Budget } from '../../model/budget.js';
import { emptied, isFree } from '../../model/problem.js';
import { afterRun, afterStep, lengthOf, runsOfSteps, tidy, type Run } from '../../model/run.js';
import type { Point } from '../../model/square.js';
import type { Step } from '../../model/step.js';
import { Declined, defineMethod, type Pathfinder, type Trip } from '../method.js';

/** Ends this few moves apart are worth one flood round the target, in place of a search at every fork. */
const NEAR = 64n;

/** In a run of more repeats than this, the first fork is found by bisection. Only speed rests on it. */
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

/** The first steps of a run's pattern, and then one step that is not the next of it. */
type Fork = readonly Step[];

/** A square, and the moves that a shortest route has left there. */
interface Onward {
  readonly square: Point;
  readonly moves: bigint;
}

function* routesByLegs(pathfinder: Pathfinder, steps: readonly Step[], { to, runs }: Trip): Generator<Run[]> {
  const { problem } = pathfinder;
  const open = pathfinder.of(emptied(problem, 'infinite'));
  // Each route has a budget of its own.
  let budget = pathfinder.budget();

  /** Whether the moves would be enough on the open plane. If they are at one repeat of a run, they are at all earlier ones. */
  const mayArrive = ({ square, moves }: Onward, shared?: Budget): boolean =>
    (open.distance(square, to, shared) ?? Infinity) <= moves;

  /** A route of just that many moves to the target. No shorter one exists from a square that it is asked about. */
  function routeOnward(onward: Onward): Run[] | undefined {
    budget.spend(COST_OF_DISTANCE);
    if (!isFree(problem, onward.square) || !mayArrive(onward, budget)) return undefined;
    budget.spend(COST_OF_ROUTE);
    const found = pathfinder.route(onward.square, to, budget);
    return found && lengthOf(found) === onward.moves ? found : undefined;
  }

  /** The ways to leave a run that stops at `end`, from its last repeat to its first, each with the rest of the route. */
  function* branchesOfRun(before: readonly Run[], run: Run, end: Onward): Generator<Branch> {
    /** Where a fork leads when it replaces the last `undone` repeats of the run. */
    const afterFork = (fork: Fork, undone: bigint): Onward => ({
      square: fork.reduce(afterStep, afterRun(end.square, { steps: run.steps, times: -undone })),
      moves: end.moves + undone * BigInt(run.steps.length) - BigInt(fork.length),
    });
    // On a thin board, a fork may be off it all along the run.
    const forks = forksOf(run, steps).filter((fork) => {
      const extremes = [1n, run.times].map((undone) => afterFork(fork, undone).square);
      return areaOf(clip(problem.board, boxAround(extremes))) > 0n;
    });
    const mayFork = (undone: bigint): boolean => forks.some((fork) => mayArrive(afterFork(fork, undone)));

    for (let undone = run.times > LONG_RUN ? firstWhere(mayFork, run.times) : 1n; undone <= run.times; undone++) {
      for (const fork of forks) {
        const free = routeOnward(afterFork(fork, undone));
        const kept = { steps: run.steps, times: run.times - undone };
        if (free) yield { fixed: tidy([...before, kept, ...runsOfSteps(fork)]), free };
      }
    }
  }

  function* branchesOf({ fixed, free }: Branch): Generator<Branch> {
    let end: Onward = { square: to, moves: 0n };
    for (let i = free.length - 1; i >= 0; i--) {
      const run = free[i];
      yield* branchesOfRun([...fixed, ...free.slice(0, i)], run, end);
      end = { square: afterRun(end.square, { ...run, times: -run.times }), moves: end.moves + lengthOf([run]) };
    }
  }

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

/** The latest come first. */
function forksOf(run: Run, steps: readonly Step[]): Fork[] {
  const forks = run.steps.flatMap((taken, phase) => {
    const others = steps.filter((step) => step[0] !== taken[0] || step[1] !== taken[1]);
    return others.map((step) => [...run.steps.slice(0, phase), step]);
  });
  return forks.reverse();
}

/** The least of 1 to `most` that passes a test which then passes for all the rest, or most + 1. */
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
