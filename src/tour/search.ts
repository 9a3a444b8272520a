// Tours for other pieces, and round blocked squares: refute if that is cheap, and else search under the budget.
import { Budget, GaveUp } from '../model/budget.js';
import { Refusal } from '../model/errors.js';
import type { Problem } from '../model/problem.js';
import type { Point } from '../model/square.js';
import { backtrack } from './backtrack.js';
import { hasLink } from '../search/graph.js';
import { graphOf } from './graph.js';
import { listedPath, type Path } from './path.js';
import { refute } from './refute.js';
import { warnsdorff } from './warnsdorff.js';

/** A tour, or the reason that there is none. Needs a free start, if any. */
export function searchTour(
  problem: Problem,
  from: Point | undefined,
  closed: boolean,
  show: (square: Point) => string,
): Path | string {
  const budget = new Budget(problem.maxVisited);
  try {
    return searchWithin(budget, problem, from, closed, show);
  } catch (error) {
    if (!(error instanceof GaveUp)) throw error;
    throw new Refusal(`The search for a tour needs more than its limit of ${budget.limit} squares.`, ['larger budget']);
  }
}

function searchWithin(
  budget: Budget,
  problem: Problem,
  from: Point | undefined,
  closed: boolean,
  show: (square: Point) => string,
): Path | string {
  const graph = graphOf(problem, budget);
  const { size, width, height, cells } = graph;
  if (size === 0) return 'Every square is blocked.';
  if (size === 1) {
    return closed ? 'With one square there is no move to close a tour.' : listedPath(cells, width, height);
  }

  const starts = refute(graph, {
    start: from && cells.indexOf(Number(from[1]) * width + Number(from[0])),
    closed,
    show: (square) => show([BigInt(cells[square] % width), BigInt(Math.floor(cells[square] / width))]),
  });
  if (typeof starts === 'string') return starts;

  const pathOf = (order: Int32Array): Path =>
    listedPath(
      order.map((square) => cells[square]),
      width,
      height,
    );
  const accepts = (path: Int32Array): boolean => !closed || hasLink(graph.moves, path[size - 1], path[0]);
  const everyPath = backtrack(graph, starts, closed, budget);
  // The two searches take turns and spend alike. Only the budget ends a case that neither settles.
  for (let attempt = 0; ; attempt++) {
    const before = budget.spent;
    const order = warnsdorff(graph, { start: starts[attempt % starts.length], length: size, accepts }, attempt, budget);
    if (order) return pathOf(order);
    for (const until = 2 * budget.spent - before; budget.spent < until;) {
      const { done, value } = everyPath.next();
      if (!done) continue;
      if (value) return pathOf(value);
      return `A search of every path${from ? ` from ${show(from)}` : ''} finds no ${closed ? 'closed ' : ''}tour.`;
    }
  }
}
