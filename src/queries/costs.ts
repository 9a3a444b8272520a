// Cheapest routes and fields of costs. Squares are cells of the problem's costs, and a start may be blocked.
import type { Pathfinder } from '../methods/method.js';
import type { Box } from '../model/box.js';
import type { CostGrid } from '../model/cost-grid.js';
import { overLimit } from '../model/errors.js';
import type { Integer, Kind } from '../model/integer.js';
import { RouteOfRuns, type Route } from '../model/route.js';
import { clamped, type Point } from '../model/square.js';
import { distinctSteps, type Step } from '../model/step.js';
import { LARGEST_ENTRY, UNREACHED } from '../search/entries.js';
import { runsOf } from '../search/path-runs.js';
import { checkFieldSize, type Field } from './field.js';

export type PricedRoute<T extends Integer> = Route<T> & { readonly cost: number };

/** The cheapest route from any start to any target, and among those one with the fewest moves. */
export function cheapestRoute(
  pathfinder: Pathfinder,
  starts: ReadonlySet<number>,
  targets: ReadonlySet<number>,
  kind: Kind,
): PricedRoute<Integer> | undefined {
  const { board, costs } = pathfinder.problem.costs as CostGrid;
  const cells = cheapestCells(pathfinder, starts, targets);
  if (cells === 'unreachable') return undefined;
  const squares = cells.map((cell) => board.squareAt(cell));
  const cost = cells.slice(1).reduce((sum, cell) => sum + costs[cell], 0);
  return Object.assign(routeThrough(squares, kind), { cost });
}

function cheapestCells(
  pathfinder: Pathfinder,
  starts: ReadonlySet<number>,
  targets: ReadonlySet<number>,
): number[] | 'unreachable' {
  const { free } = pathfinder.problem.costs as CostGrid;
  const freeTargets = new Set<number>();
  for (const cell of targets) {
    if (starts.has(cell)) return [cell];
    if (free[cell] === 1) freeTargets.add(cell);
  }
  if (starts.size === 0 || freeTargets.size === 0) return 'unreachable';
  return pathfinder.ask('cheapest', { starts, targets: freeTargets });
}

function routeThrough(squares: readonly Step[], kind: Kind): Route<Integer> {
  const moves = squares.slice(1).map(([x, y], i): Step => [x - squares[i][0], y - squares[i][1]]);
  const steps = distinctSteps(moves);
  const numbers = new Map(steps.map((step, i) => [String(step), i]));
  const path = moves.map((move) => numbers.get(String(move)) as number);
  const [from, to] = [squares[0], squares[moves.length]].map(([x, y]): Point => [BigInt(x), BigInt(y)]);
  return new RouteOfRuns(from, to, runsOf(path, steps), kind);
}

/** A field whose entries are the least costs from any start. */
export function costField(pathfinder: Pathfinder, starts: ReadonlySet<number>, window?: Box): Field<bigint> {
  const { board } = pathfinder.problem.costs as CostGrid;
  const box: Box = window ?? { corner: [0n, 0n], width: BigInt(board.width), height: BigInt(board.height) };
  checkFieldSize(box);
  const [left, bottom] = box.corner.map(clamped);
  const width = Number(box.width);
  const height = Number(box.height);
  const entries = new Int32Array(width * height).fill(UNREACHED);
  function visit(cell: number, cost: number): void {
    const [x, y] = board.squareAt(cell);
    if (x < left || y < bottom || x >= left + width || y >= bottom + height) return;
    if (cost > LARGEST_ENTRY) {
      throw overLimit(`A field holds costs up to ${LARGEST_ENTRY}. For dearer squares, use the cost command.`);
    }
    entries[(y - bottom) * width + x - left] = cost;
  }
  pathfinder.ask('reach', { starts, maxCost: Infinity, visit });
  return { corner: box.corner, width, height, moves: entries };
}
