// Cheapest routes and fields of costs. Squares are given as cells of the problem's cost map, and a start may be blocked.
import type { Pathfinder } from '../methods/method.js';
import type { Box } from '../model/box.js';
import { overLimit } from '../model/errors.js';
import type { Integer, IntegerKind } from '../model/integer.js';
import type { PaddedBoard } from '../model/padded-board.js';
import { RouteOfRuns, type Route } from '../model/route.js';
import { clamped, type Point } from '../model/square.js';
import type { Step } from '../model/step.js';
import type { UnitCosts } from '../model/unit-costs.js';
import type { PricedPath } from '../search/cost/frontier.js';
import { LARGEST_ENTRY, UNREACHED } from '../search/entries.js';
import { runsOf } from '../search/path-runs.js';
import { checkFieldSize, type Field } from './field.js';

/** A route over squares that have costs. */
export interface PricedRoute<T extends Integer = number> extends Route<T> {
  /** What the whole route costs. */
  readonly cost: number;
  /** The cost so far at each of its squares, from 0 at the start. */
  readonly costs: readonly number[];
}

/** The cheapest path from any start to any target, and among those one with the fewest moves. */
export function cheapestPath(
  pathfinder: Pathfinder,
  starts: ReadonlySet<number>,
  targets: Iterable<number>,
): PricedPath | undefined {
  const costs = pathfinder.problem.costs as UnitCosts;
  const openTargets = new Set<number>();
  for (const cell of targets) {
    if (starts.has(cell)) return { cells: [cell], costs: [0] };
    if (costs.isOpen(cell)) openTargets.add(cell);
  }
  if (starts.size === 0 || openTargets.size === 0) return undefined;
  const path = pathfinder.ask('cheapest', { starts, targets: openTargets });
  return path === 'unreachable' ? undefined : path;
}

/** Turns a path of cells into the route that a caller gets. */
export function routeAlong(board: PaddedBoard, { cells, costs }: PricedPath, kind: IntegerKind): PricedRoute<Integer> {
  // `runsOf` takes the distinct steps, and each move as an index into them.
  const steps: Step[] = [];
  const indexOfStep = new Map<number, number>();
  const moves = cells.slice(1).map((cell, move) => {
    const step = board.stepBetween(cells[move], cell);
    // A step has |dx| < width, so no two steps share this key.
    const key = step[1] * 2 * board.width + step[0];
    if (!indexOfStep.has(key)) {
      indexOfStep.set(key, steps.length);
      steps.push(step);
    }
    return indexOfStep.get(key) as number;
  });
  const pointAfter = (move: number): Point => {
    const [x, y] = board.squareAt(cells[move]);
    return [BigInt(x), BigInt(y)];
  };
  const route = new RouteOfRuns(pointAfter(0), pointAfter(moves.length), runsOf(moves, steps), kind);
  return Object.assign(route, { cost: costs[moves.length], costs });
}

/** A field whose entries are the least costs from any start. */
export function costField(pathfinder: Pathfinder, starts: ReadonlySet<number>, window?: Box): Field<bigint> {
  const { board } = pathfinder.problem.costs as UnitCosts;
  const box: Box = window ?? { corner: [0n, 0n], width: BigInt(board.width), height: BigInt(board.height) };
  checkFieldSize(box);
  const [left, bottom] = box.corner.map(clamped);
  const width = Number(box.width);
  const height = Number(box.height);
  const entries = new Int32Array(width * height).fill(UNREACHED);
  function visit(cell: number, cost: number): void {
    const [x, y] = board.squareAt(cell);
    const isInBox = x >= left && y >= bottom && x < left + width && y < bottom + height;
    if (!isInBox) return;
    if (cost > LARGEST_ENTRY) {
      throw overLimit(`A field holds costs up to ${LARGEST_ENTRY}. For dearer squares, use the cost command.`);
    }
    entries[(y - bottom) * width + x - left] = cost;
  }
  pathfinder.ask('reach', { starts, maxCost: Infinity, visit });
  return { corner: box.corner, width, height, moves: entries };
}
