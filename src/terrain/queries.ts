// What a search is asked for. Squares are indexes of its grid.
import { runsOf } from '../methods/grid/path-runs.js';
import type { Integer, Kind } from '../model/integer.js';
import { RouteOfRuns, type Route } from '../model/route.js';
import type { Point } from '../model/square.js';
import { distinctSteps, type Step } from '../model/step.js';
import { HIGHEST_COST } from './grid.js';
import type { Targets } from './leap-search.js';
import type { Search } from './search.js';

/** The cheapest route from any start to any target, and among those one with the fewest moves. */
export function cheapest(
  search: Search,
  starts: ReadonlySet<number>,
  targets: Iterable<number>,
  kind: Kind,
): (Route<Integer> & { cost: number }) | undefined {
  const { grid, leapSearch } = search;
  const ends = { squares: new Set<number>(), first: grid.free.length, last: 0, price: HIGHEST_COST };
  let path: number[] | undefined;
  for (const at of targets) {
    if (starts.has(at)) path ??= [at];
    if (grid.free[at] === 0) continue;
    ends.squares.add(at);
    ends.first = Math.min(ends.first, at);
    ends.last = Math.max(ends.last, at);
    ends.price = Math.min(ends.price, grid.costs[at]);
  }
  if (!path && ends.squares.size > 0) {
    path = leapSearch && grid.leastCost() > 0 ? leapSearch.path(starts, ends) : pathOf(search, starts, ends);
  }
  if (!path) return undefined;
  const squares = path.map((at) => grid.squareAt(at));
  const cost = path.slice(1).reduce((sum, at) => sum + grid.costs[at], 0);
  return Object.assign(routeThrough(squares, kind), { cost });
}

function pathOf(
  search: Search,
  starts: ReadonlySet<number>,
  { squares, first, last, price }: Targets,
): number[] | undefined {
  let best = { cost: Infinity, moves: 0, entry: 0 };
  const isBetter = (cost: number, moves: number): boolean =>
    cost < best.cost || (cost === best.cost && moves < best.moves);
  search.run(starts, {
    arrive(at, cost, moves, entry) {
      if (at >= first && at <= last && squares.has(at) && isBetter(cost, moves)) best = { cost, moves, entry };
    },
    isMet: (cost, moves) => !isBetter(cost + price, moves + 1),
  });
  return best.entry === 0 ? undefined : search.pathTo(best.entry);
}

/** Calls `visit` once for each square that costs at most `maxCost`, in no order. */
export function flood(
  search: Search,
  starts: ReadonlySet<number>,
  maxCost: number,
  visit: (at: number, cost: number) => void,
): void {
  const leastCost = search.grid.leastCost();
  search.run(starts, {
    arrive: (at, cost) => void (cost <= maxCost && visit(at, cost)),
    isMet: (cost) => cost + leastCost > maxCost,
  });
}

function routeThrough(squares: readonly Step[], kind: Kind): Route<Integer> {
  const moves = squares.slice(1).map(([x, y], i): Step => [x - squares[i][0], y - squares[i][1]]);
  const steps = distinctSteps(moves);
  const numbers = new Map(steps.map((step, i) => [String(step), i]));
  const path = moves.map((move) => numbers.get(String(move)) as number);
  const [from, to] = [squares[0], squares[moves.length]].map(([x, y]): Point => [BigInt(x), BigInt(y)]);
  return new RouteOfRuns(from, to, runsOf(path, steps), kind);
}
