// Chooses the method for a world. The solver, and the parts that build on distances, ask the engine.
import { gridSides } from './board.js';
import { Budget } from './budget.js';
import { KnightpathError } from './errors.js';
import type { Method } from './method.js';
import { openKnight } from './open/knight.js';
import type { Run } from './run.js';
import { Grid } from './search/grid/grid.js';
import type { Point } from './square.js';
import type { World } from './world.js';

export class Engine {
  readonly world: World;
  readonly #method: Method;
  #grid: Grid | undefined;

  constructor(world: World) {
    this.world = world;
    this.#method = this.#choose();
  }

  /** The board in typed arrays, built on first use. Undefined if it is too large. */
  get grid(): Grid | undefined {
    const { board, piece, obstacles, maxVisited } = this.world;
    const sides = !this.#grid && gridSides(board);
    if (sides) this.#grid = new Grid(...sides, piece.steps, obstacles?.mask, maxVisited);
    return this.#grid;
  }

  budget(): Budget {
    return new Budget(this.world.maxVisited);
  }

  /** Needs both ends on the board. Several calls that answer one question share a budget. */
  distance(from: Point, to: Point, budget = this.budget()): bigint | undefined {
    return this.#blocks(from, to) ? undefined : this.#method.distance(from, to, budget);
  }

  runs(from: Point, to: Point, budget = this.budget()): Run[] | undefined {
    return this.#blocks(from, to) ? undefined : this.#method.runs(from, to, budget);
  }

  #blocks(from: Point, to: Point): boolean {
    const { obstacles } = this.world;
    return obstacles !== undefined && (obstacles.has(from) || obstacles.has(to));
  }

  #choose(): Method {
    const { board, piece, obstacles } = this.world;
    if (piece.isKnight && !obstacles) return openKnight(board);
    if (!gridSides(board)) throw new KnightpathError('limit-exceeded', 'This board is too large for a grid.');
    return {
      distance: (from, to) => {
        const moves = (this.grid as Grid).distance(Number(from[0]), Number(from[1]), Number(to[0]), Number(to[1]));
        return moves === undefined ? undefined : BigInt(moves);
      },
      runs: (from, to) => (this.grid as Grid).runs(Number(from[0]), Number(from[1]), Number(to[0]), Number(to[1])),
    };
  }
}
