// The cheapest path to a target or, if the target cannot be reached, to the reachable square that is nearest to it in a
// straight line. Squares are given as cells of the problem's cost map.
import type { Pathfinder } from '../methods/method.js';
import type { PaddedBoard } from '../model/padded-board.js';
import type { UnitCosts } from '../model/unit-costs.js';
import type { PricedPath } from '../search/cost/frontier.js';
import { cheapestPath } from './costs.js';

/** Needs a `canEndOn` that allows the start. */
export function closestPath(
  pathfinder: Pathfinder,
  start: number,
  target: number,
  canEndOn: (cell: number) => boolean,
): PricedPath {
  const { board } = pathfinder.problem.costs as UnitCosts;
  const starts = new Set([start]);
  // After a click on a wall or a unit, a square beside it can nearly always be reached, and no flood is needed.
  const path = cheapestPath(pathfinder, starts, nearestAround(board, target, canEndOn));
  if (path) return path;

  const nearest = new NearestCells(board, target);
  function visit(cell: number): void {
    if (canEndOn(cell)) nearest.consider(cell);
  }
  pathfinder.ask('reach', { starts, maxCost: Infinity, visit });
  return cheapestPath(pathfinder, starts, nearest.cells) as PricedPath;
}

/**
 * The wanted cells that are nearest to the centre, whether or not they can be reached. It looks at ever larger square
 * rings, until no square of a further ring could be as near as the best so far.
 */
function nearestAround(board: PaddedBoard, centre: number, isWanted: (cell: number) => boolean): number[] {
  const nearest = new NearestCells(board, centre);
  const [centreX, centreY] = board.squareAt(centre);
  /** Considers the part of a box that is on the board. On a thin board, that is little of a large ring. */
  function considerBox(left: number, right: number, bottom: number, top: number): void {
    const firstX = Math.max(0, left);
    const lastX = Math.min(board.width - 1, right);
    if (firstX > lastX) return;
    for (let y = Math.max(0, bottom); y <= Math.min(board.height - 1, top); y++) {
      for (let cell = board.cellOf(firstX, y); cell <= board.cellOf(lastX, y); cell++) {
        if (isWanted(cell)) nearest.consider(cell);
      }
    }
  }
  for (let radius = 0; radius * radius <= nearest.squaredDistance; radius++) {
    const left = centreX - radius;
    const right = centreX + radius;
    const bottom = centreY - radius;
    const top = centreY + radius;
    considerBox(left, right, bottom, bottom);
    considerBox(left, right, top, top);
    considerBox(left, left, bottom, top);
    considerBox(right, right, bottom, top);
  }
  return nearest.cells;
}

/** Of the cells that it has considered, keeps all that tie for nearest to a centre. */
class NearestCells {
  cells: number[] = [];
  squaredDistance = Infinity;
  readonly #board: PaddedBoard;
  readonly #centre: number;

  constructor(board: PaddedBoard, centre: number) {
    this.#board = board;
    this.#centre = centre;
  }

  consider(cell: number): void {
    const [dx, dy] = this.#board.stepBetween(this.#centre, cell);
    const squaredDistance = dx * dx + dy * dy;
    if (squaredDistance < this.squaredDistance) this.cells = [];
    if (squaredDistance > this.squaredDistance) return;
    this.squaredDistance = squaredDistance;
    this.cells.push(cell);
  }
}
