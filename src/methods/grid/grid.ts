// Chooses among the searches of a grid as a question goes. Each is exact or says that it gave up, and what each may
// spend depends on the question alone, so the route never depends on what was asked before.
import { areaOf, indexIn, type Box } from '../../model/box.js';
import { Budget } from '../../model/budget.js';
import type { Problem } from '../../model/problem.js';
import { int32Distance } from '../formula/plane.js';
import { KNIGHT_STEPS, type Step } from '../../model/step.js';
import type { Run } from '../../model/run.js';
import { AStar } from './a-star.js';
import { lowerBounds, type LowerBound } from './lower-bound.js';
import { runsOf } from './path-runs.js';
import type { Layout, SearchResult, Path, Endpoints } from './search.js';
import { QueueFlood } from './queue-flood.js';
import { TileFlood } from './tile-flood.js';

/** A board held in typed arrays, prepared once and asked often. Squares passed to it are on the board and free. */
export class Grid {
  readonly width: number;
  readonly height: number;
  /** The squares that all searches for the last route visited. */
  visited = 0;
  readonly #maxVisited: number;
  readonly #layout: Layout;
  readonly #isKnight: boolean;
  readonly #boundFor: (dx: number, dy: number) => LowerBound;
  #aStar: AStar | undefined;
  #flood: TileFlood | QueueFlood | undefined;

  /** `mask` is indexed y * width + x and never changes. No search moves on from more than `maxVisited` squares. */
  constructor(
    width: number,
    height: number,
    steps: readonly Step[],
    mask: Uint8Array | undefined,
    maxVisited = Infinity,
  ) {
    this.width = width;
    this.height = height;
    this.#maxVisited = maxVisited;
    const fitting = steps.filter(([dx, dy]) => Math.abs(dx) < width && Math.abs(dy) < height);
    this.#layout = { width, height, steps: fitting, mask };
    this.#isKnight =
      fitting.length === 8 && KNIGHT_STEPS.every(([x, y]) => fitting.some(([dx, dy]) => dx === x && dy === y));
    this.#boundFor = this.#isKnight ? () => int32Distance : lowerBounds(fitting);
  }

  /** The moves from (x, y) to each square, indexed like the mask: -1 if it is not reached within `maxMoves`. */
  flood(x: number, y: number, maxMoves = Infinity): Int32Array {
    const field = new Int32Array(this.width * this.height).fill(-1);
    if (!this.#flooder().fill(field, x, y, maxMoves, this.#maxVisited)) throw new Budget(this.#maxVisited).exhausted();
    return field;
  }

  /** Fills in a field from the squares that already have their distances. */
  spread(field: Int32Array, maxMoves: number): Int32Array {
    const sources: number[] = [];
    for (let at = 0; at < field.length; at++) if (field[at] >= 0) sources.push(at);
    sources.sort((a, b) => field[a] - field[b]);
    if (new QueueFlood(this.#layout).spread(field, sources, maxMoves, this.#maxVisited)) return field;
    throw new Budget(this.#maxVisited).exhausted();
  }

  distance(x1: number, y1: number, x2: number, y2: number): number | undefined {
    return this.#path(x1 | 0, y1 | 0, x2 | 0, y2 | 0)?.length;
  }

  runs(x1: number, y1: number, x2: number, y2: number): Run[] | undefined {
    const path = this.#path(x1 | 0, y1 | 0, x2 | 0, y2 | 0);
    return path && runsOf(path, this.#layout.steps);
  }

  #flooder(): TileFlood | QueueFlood {
    return (this.#flood ??= this.#isKnight ? new TileFlood(this.#layout) : new QueueFlood(this.#layout));
  }

  #path(x1: number, y1: number, x2: number, y2: number): Path | undefined {
    this.visited = 0;
    if (x1 === x2 && y1 === y2) return new Uint16Array(0);
    const bound = this.#boundFor(x2 - x1, y2 - y1);
    const least = bound(x2 - x1, y2 - y1);
    // No shortest route visits a square twice.
    if (least >= this.width * this.height) return undefined;

    const forward: Endpoints = { x: x1, y: y1, goalX: x2, goalY: y2, sign: 1 };
    const backward: Endpoints = { x: x2, y: y2, goalX: x1, goalY: y1, sign: -1 };
    for (const [ends, result, { visited }] of this.#attempts(forward, backward, bound, least)) {
      this.visited += visited;
      if (result === 'unreachable') return undefined;
      if (result !== 'unsettled') return ends === forward ? result : result.reverse();
    }
    const budget = new Budget(this.#maxVisited);
    budget.lowerBound = BigInt(least);
    throw budget.exhausted();
  }

  /** From cheap to thorough. Both ends get a turn, because a search learns fast only what is near its start. */
  *#attempts(
    forward: Endpoints,
    backward: Endpoints,
    bound: LowerBound,
    least: number,
  ): Generator<[Endpoints, SearchResult, { visited: number }]> {
    const { width, height } = this;
    const maxVisited = this.#maxVisited;
    const area = width * height;

    // A* pays many times more for a square than a flood does, so it gets a small share of what a flood would visit.
    const aStar = (this.#aStar ??= new AStar(this.#layout));
    const share =
      Math.min(128 + 2 * least + (this.#isKnight ? 0 : (least * least) / 8), 128 + area / 32, maxVisited) | 0;
    yield [forward, aStar.find(forward, bound, share), aStar];
    yield [backward, aStar.find(backward, bound, share), aStar];

    // A flood that expects a small detour keeps to a strip between the ends, which helps if the board is much wider.
    const flood = this.#flooder();
    if (flood instanceof TileFlood && least < 2 * Math.min(width, height)) {
      yield [backward, flood.find(backward, maxVisited, least + 4 + (least >> 5)), flood];
      yield [forward, flood.find(forward, maxVisited, least + 12 + (least >> 3)), flood];
    }

    // An end that is sealed in should cost about as much as its pocket.
    for (let allowance = 4 * share; allowance < Math.min(area / 32, maxVisited); allowance *= 4) {
      yield [backward, flood.find(backward, allowance), flood];
      yield [forward, flood.find(forward, allowance), flood];
    }
    yield [forward, flood.find(forward, maxVisited), flood];
    yield [backward, flood.find(backward, maxVisited), flood];
  }
}

/** A part of a larger board, as a grid of its own. */
export function gridOver({ obstacles }: Problem, steps: readonly Step[], box: Box, maxVisited?: number): Grid {
  const mask = obstacles && new Uint8Array(Number(areaOf(box)));
  for (const point of obstacles?.list() ?? []) {
    const index = indexIn(box, point);
    if (mask && index >= 0) mask[index] = 1;
  }
  return new Grid(Number(box.width), Number(box.height), steps, mask, maxVisited);
}
