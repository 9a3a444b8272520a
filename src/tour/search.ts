// Searches for the tours that cannot be constructed: those of other pieces, and those round blocked squares.
// refute.ts first looks for a cheap reason that there is no tour. Then the searches in ways.ts take turns.
import { Budget, GaveUp } from '../model/budget.js';
import { Refusal } from '../model/errors.js';
import type { Problem } from '../model/problem.js';
import { samePoint, type Point } from '../model/square.js';
import { checkSquares } from './check.js';
import { graphOf } from './graph.js';
import { listedPath, type Path } from './path.js';
import { refute } from './refute.js';
import type { TourRequest } from './request.js';
import type { TourSearch, TourTask } from './task.js';
import { WAYS } from './ways.js';

/** What a way may spend in its first turn, for each square. Cycles seldom need more. Only speed rests on it. */
const FIRST_TURN = 16;

/** A tour, or the reason that there is none. A start that is given must not be blocked. */
export function searchTour(problem: Problem, request: TourRequest): Path | string {
  const { from, closed, show } = request;
  const budget = new Budget(problem.maxVisited);
  const graph = unlessSpent(() => graphOf(problem, budget));
  if (!graph) throw refusal(budget.limit);
  const { size, width, height, cells } = graph;
  if (size === 0) return 'Every square is blocked.';
  if (size === 1) {
    return closed ? 'With one square there is no move to close a tour.' : listedPath(cells, width, height);
  }

  const task = refute(graph, {
    start: from && cells.indexOf(Number(from[1]) * width + Number(from[0])),
    closed,
    show: (square) => show([BigInt(cells[square] % width), BigInt(Math.floor(cells[square] / width))]),
  });
  if (typeof task === 'string') return task;

  const order = takeTurns(task, budget.limit, from ? ` from ${show(from)}` : '');
  if (typeof order === 'string') return order;
  const visitedCells = order.map((square) => cells[square]);
  const path = listedPath(visitedCells, width, height);
  checkFound(problem, request, path);
  return path;
}

/**
 * Runs the ways in turn, for twice as long each round. Each way has a budget of its own, so that one which is stuck
 * takes nothing from one which would succeed. `fromStart` is as in `Way.whyNone`.
 */
function takeTurns(task: TourTask, limit: number, fromStart: string): Int32Array | string {
  const running = new Set(
    WAYS.flatMap((way) => {
      const budget = new Budget(limit);
      const search = way.begin(task, budget);
      return search ? [{ way, budget, search }] : [];
    }),
  );
  for (let allowance = FIRST_TURN * task.graph.size; running.size > 0; allowance *= 2) {
    for (const runner of running) {
      const { way, budget, search } = runner;
      const turn = unlessSpent(() => takeTurn(search, budget, allowance));
      if (!turn) {
        running.delete(runner);
      } else if (turn.done) {
        const answer = turn.value ?? way.whyNone?.(task, fromStart);
        if (answer) return answer;
        running.delete(runner);
      }
    }
  }
  throw refusal(limit);
}

/** Runs a search until it ends, or has spent `allowance` in all its turns together. */
function takeTurn(search: TourSearch, budget: Budget, allowance: number): IteratorResult<void, Int32Array | undefined> {
  let latest = search.next();
  while (!latest.done && budget.spent < allowance) latest = search.next();
  return latest;
}

/** The checker reads the piece's rules, not the graph, so a fault in a search cannot pass for a tour. */
function checkFound(problem: Problem, { from, closed, show }: TourRequest, path: Path): void {
  function* squares(): Generator<Point> {
    for (let move = 0n; move < path.length; move++) yield path.squareAt(move);
  }
  const check = checkSquares(problem, squares(), show);
  const startsRight = !from || samePoint(from, path.squareAt(0n));
  const endsRight = !closed || check.closed;
  if (check.valid && startsRight && endsRight) return;
  throw new Error(`A search found a wrong tour, which is a bug in knightpath. ${check.problem ?? 'An end is wrong.'}`);
}

/** Undefined if the work runs out of budget. */
function unlessSpent<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof GaveUp) return undefined;
    throw error;
  }
}

function refusal(limit: number): Refusal {
  return new Refusal(`The search for a tour needs more than its limit of ${limit} squares.`, ['larger budget']);
}
