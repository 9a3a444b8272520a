// Chooses the method for a problem. The solver, and the parts that build on distances, ask the pathfinder.
import { gridSides } from '../model/board.js';
import { Budget } from '../model/budget.js';
import { KnightpathError } from '../model/errors.js';
import { openKnight, type OpenKnight } from './formula/knight.js';
import { leaperRuns } from './formula/leaper.js';
import { lengthOf, type Run } from '../model/run.js';
import { Grid } from './grid/grid.js';
import { reorderRoute } from './sparse/reorder.js';
import { sparseRuns } from './sparse/sparse.js';
import { LONGEST_OPEN_STEP, stepSetRuns } from './sparse/step-set.js';
import { offsetOf, type Point } from '../model/square.js';
import type { Problem } from '../model/problem.js';

type Router = (from: Point, to: Point, budget: Budget) => Run[] | undefined;

/** On a board of up to this many squares, searching the grid is as quick as trying to avoid it. */
const SMALL_GRID = 2500;

export class Pathfinder {
  readonly problem: Problem;
  /** Present if arithmetic answers everything. */
  readonly #knight: OpenKnight | undefined;
  /** Shortest routes when obstacles, and perhaps edges, are ignored. Absent if the grid answers everything. */
  readonly #open: Router | undefined;
  readonly #sides: [number, number] | undefined;
  #grid: Grid | undefined;

  constructor(problem: Problem) {
    const { board, piece, obstacles } = problem;
    const sides = gridSides(board);
    this.problem = problem;
    this.#sides = sides;
    if (piece.isKnight && !obstacles) this.#knight = openKnight(board);
    else if (!sides || (!obstacles && piece.leaper && sides[0] * sides[1] > SMALL_GRID))
      this.#open = openRouter(problem);
  }

  /** The board in typed arrays, built on first use. Undefined if it is too large. */
  get grid(): Grid | undefined {
    const { piece, obstacles, maxVisited } = this.problem;
    return (this.#grid ??= this.#sides && new Grid(...this.#sides, piece.steps, obstacles?.mask, maxVisited));
  }

  /** A budget for a question that may ask for many routes. */
  budget(): Budget {
    return new Budget(this.problem.maxVisited, true);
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

    const { problem } = this;
    budget ??= new Budget(problem.maxVisited);
    const open = this.#open(from, to, budget);
    if (!open || (problem.board === 'infinite' && !problem.obstacles)) return open;
    if (this.#sides) return reorderRoute(problem, from, open) ?? this.grid?.runs(...asNumbers(from, to));
    return sparseRuns(problem, from, to, open, budget);
  }

  #blocks(from: Point, to: Point): boolean {
    const { obstacles } = this.problem;
    return obstacles !== undefined && (obstacles.has(from) || obstacles.has(to));
  }
}

/** The same piece on the empty infinite board. */
export function openPathfinder(problem: Problem): Pathfinder {
  return new Pathfinder({ ...problem, board: 'infinite', obstacles: undefined });
}

function asNumbers(from: Point, to: Point): [number, number, number, number] {
  return [Number(from[0]), Number(from[1]), Number(to[0]), Number(to[1])];
}

function openRouter({ board, piece }: Problem): Router {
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
