// Chooses the method for a world. The solver, and the parts that build on distances, ask the engine.
import { gridSides } from './board.js';
import { Budget } from './budget.js';
import { KnightpathError } from './errors.js';
import { openKnight, type OpenKnight } from './open/knight.js';
import { leaperRuns } from './open/leaper.js';
import { lengthOf, type Run } from './run.js';
import { Grid } from './search/grid/grid.js';
import { layRoute } from './search/sparse/lay.js';
import { sparseRuns } from './search/sparse/sparse.js';
import { LONGEST_OPEN_STEP, stepSetRuns } from './search/sparse/step-set.js';
import { offsetOf, type Point } from './square.js';
import type { World } from './world.js';

type Router = (from: Point, to: Point, budget: Budget) => Run[] | undefined;

/** On a board of up to this many squares, searching the grid is as quick as trying to avoid it. */
const SMALL_GRID = 2500;

export class Engine {
  readonly world: World;
  /** Present if arithmetic answers everything. */
  readonly #knight: OpenKnight | undefined;
  /** Shortest routes when obstacles, and perhaps edges, are ignored. Absent if the grid answers everything. */
  readonly #open: Router | undefined;
  readonly #sides: [number, number] | undefined;
  #grid: Grid | undefined;

  constructor(world: World) {
    const { board, piece, obstacles } = world;
    const sides = gridSides(board);
    this.world = world;
    this.#sides = sides;
    if (piece.isKnight && !obstacles) this.#knight = openKnight(board);
    else if (!sides || (!obstacles && piece.leaper && sides[0] * sides[1] > SMALL_GRID)) this.#open = openRouter(world);
  }

  /** The board in typed arrays, built on first use. Undefined if it is too large. */
  get grid(): Grid | undefined {
    const { piece, obstacles, maxVisited } = this.world;
    return (this.#grid ??= this.#sides && new Grid(...this.#sides, piece.steps, obstacles?.mask, maxVisited));
  }

  /** A budget for a question that may ask for many routes. */
  budget(): Budget {
    return new Budget(this.world.maxVisited, true);
  }

  /** Needs both ends on the board. Several calls that answer one question can share a budget. */
  distance(from: Point, to: Point, budget?: Budget): bigint | undefined {
    if (this.#knight) return this.#knight.distance(from, to);
    if (this.#open) {
      const runs = this.runs(from, to, budget);
      return runs && lengthOf(runs);
    }
    const moves = this.#blocks(from, to) ? undefined : this.grid?.distance(...asNumbers(from, to));
    return moves === undefined ? undefined : BigInt(moves);
  }

  runs(from: Point, to: Point, budget?: Budget): Run[] | undefined {
    if (this.#knight) return this.#knight.runs(from, to);
    if (this.#blocks(from, to)) return undefined;
    if (!this.#open) return this.grid?.runs(...asNumbers(from, to));

    const { world } = this;
    budget ??= new Budget(world.maxVisited);
    const open = this.#open(from, to, budget);
    if (!open || (world.board === 'infinite' && !world.obstacles)) return open;
    if (this.#sides) return layRoute(world, from, open) ?? this.grid?.runs(...asNumbers(from, to));
    return sparseRuns(world, from, to, open, budget);
  }

  #blocks(from: Point, to: Point): boolean {
    const { obstacles } = this.world;
    return obstacles !== undefined && (obstacles.has(from) || obstacles.has(to));
  }
}

/** The same piece on the empty infinite board. */
export function openEngine(world: World): Engine {
  return new Engine({ ...world, board: 'infinite', obstacles: undefined });
}

function asNumbers(from: Point, to: Point): [number, number, number, number] {
  return [Number(from[0]), Number(from[1]), Number(to[0]), Number(to[1])];
}

function openRouter({ board, piece }: World): Router {
  if (piece.isKnight) return openKnight(board).runs;
  if (piece.leaper) {
    const runs = leaperRuns(piece.leaper);
    return (from, to) => runs(...offsetOf(from, to));
  }
  if (piece.reach > LONGEST_OPEN_STEP) {
    throw new KnightpathError(
      'limit-exceeded',
      `A step of ${piece.reach} squares is over the limit of ${LONGEST_OPEN_STEP}, ` +
        'which holds on unbounded and huge boards for pieces other than leapers.',
    );
  }
  const runs = stepSetRuns(piece.steps);
  return (from, to, budget) => runs(offsetOf(from, to), budget);
}
