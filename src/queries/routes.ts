// Lists the shortest routes. Every route but the first leaves an earlier one at some fork, by another step, and goes on
// by any shortest way. Taking the forks from last to first, depth first, gives each route once and never a dead end.
import { gridSides } from '../model/board.js';
import type { Budget } from '../model/budget.js';
import { openPathfinder, type Pathfinder } from '../methods/pathfinder.js';
import type { Step } from '../model/piece.js';
import { afterRun, afterStep, lengthOf, tidy, type Run } from '../model/run.js';
import { offsetOf, type Point } from '../model/square.js';
import { isFree } from '../model/problem.js';
import { movesToGo } from '../methods/general/flood.js';

/** Ends this near each other are worth one search round the target, in place of a question at every fork. */
const NEAR = 64n;

/** A run of more repeats than this is not tried for forks square by square. */
const LONG_RUN = 4n;

interface Guide {
  /** A route of just that many moves to the target. No shorter one exists from a square that it is asked about. */
  onward(square: Point, moves: bigint, budget: Budget): Run[] | undefined;
  /** Whether there might be one. If so, that also holds one step earlier with one move more. */
  mayGoOn(square: Point, moves: bigint): boolean;
}

/** A route whose `fixed` runs are shared by all the routes that fork from its `free` ones. */
interface Branch {
  readonly fixed: readonly Run[];
  readonly free: readonly Run[];
}

/** The routes after `first`, which is any shortest route. */
export function* otherRoutes(pathfinder: Pathfinder, from: Point, to: Point, first: readonly Run[]): Generator<Run[]> {
  if (lengthOf(first) <= 1n) return;
  const guide = guideTo(pathfinder, from, to, lengthOf(first));
  const { steps } = pathfinder.problem.piece;
  let budget = pathfinder.budget();

  function* forks({ fixed, free }: Branch): Generator<Branch> {
    let [end, movesAfter] = [to, 0n];
    for (let i = free.length - 1; i >= 0; i--) {
      const run = free[i];
      const period = BigInt(run.steps.length);
      const turns = run.steps
        .flatMap((taken, phase) =>
          steps
            .filter((step) => step[0] !== taken[0] || step[1] !== taken[1])
            .map((step) => [...run.steps.slice(0, phase), step]),
        )
        .reverse();
      /** Where a turn leads, and the moves then left, when it replaces the last `undone` repeats of the run. */
      const afterTurn = (turn: readonly Step[], undone: bigint): [Point, bigint] => [
        turn.reduce(afterStep, afterRun(end, { steps: run.steps, times: -undone })),
        movesAfter + undone * period - BigInt(turn.length),
      ];
      const mayFork = (undone: bigint): boolean => turns.some((turn) => guide.mayGoOn(...afterTurn(turn, undone)));

      for (let undone = run.times > LONG_RUN ? firstWhere(mayFork, run.times) : 1n; undone <= run.times; undone++) {
        for (const turn of turns) {
          const [start, moves] = afterTurn(turn, undone);
          const onward = guide.onward(start, moves, budget);
          if (!onward) continue;
          const kept = { steps: run.steps, times: run.times - undone };
          const turned = turn.map((step) => ({ steps: [step], times: 1n }));
          yield { fixed: tidy([...fixed, ...free.slice(0, i), kept, ...turned]), free: onward };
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

function guideTo(pathfinder: Pathfinder, from: Point, to: Point, distance: bigint): Guide {
  const { board, piece, obstacles } = pathfinder.problem;
  const isArithmetic = !obstacles && (piece.isKnight || board === 'infinite');
  const needsGrid = gridSides(board) && (obstacles || !piece.leaper);
  return !isArithmetic && (needsGrid || distance <= NEAR)
    ? fieldGuide(pathfinder, from, to, distance)
    : engineGuide(pathfinder, to);
}

function fieldGuide(pathfinder: Pathfinder, from: Point, to: Point, distance: bigint): Guide {
  const toGo = movesToGo(pathfinder, from, to, distance, pathfinder.budget());
  const { steps } = pathfinder.problem.piece;
  return {
    mayGoOn: () => true,
    onward(square, moves) {
      let [x, y] = offsetOf(to, square).map(Number);
      if (toGo(x, y) !== Number(moves)) return undefined;
      const runs: Run[] = [];
      for (let left = Number(moves) - 1; left >= 0; left--) {
        const step = steps.find(([dx, dy]) => toGo(x + dx, y + dy) === left) as Step;
        runs.push({ steps: [step], times: 1n });
        [x, y] = [x + step[0], y + step[1]];
      }
      return tidy(runs);
    },
  };
}

function engineGuide(pathfinder: Pathfinder, to: Point): Guide {
  const open = openPathfinder(pathfinder.problem);
  const mayGoOn = (square: Point, moves: bigint, budget?: Budget): boolean =>
    (open.distance(square, to, budget) ?? Infinity) <= moves;
  return {
    mayGoOn,
    onward(square, moves, budget) {
      // Even a question that needs no search takes as long as visiting some squares.
      budget.spend(4);
      if (!isFree(pathfinder.problem, square) || !mayGoOn(square, moves, budget)) return undefined;
      budget.spend(16);
      const runs = pathfinder.runs(square, to, budget);
      return runs && lengthOf(runs) === moves ? runs : undefined;
    },
  };
}
