// A* without a heap. A square's total is its moves from the start plus the lower bound on its moves to the goal. Each
// round takes the least total that is left, and goes depth first through the squares that have it. It tries first the
// step that is aimed best at the goal, so where little is in the way, it looks at little but the route itself.
import type { LowerBound } from './lower-bound.js';
import type { LeapGrid, SearchResult, StepIndexes, Endpoints } from './search.js';

// Each square visited has a record of FIELDS numbers in one array.
// A visit is known by the index at which its record begins.
const X = 0;
const Y = 1;
const MOVES = 2;
/** The visit from which the search came here. */
const PARENT = 3;
/** Where the step that led here is in the table of aims. */
const SLOT = 4;
/** The least total of the steps from here that were put off to a later round, or NEVER if there are none. */
const WAITING = 5;
const FIELDS = 6;

/** It is above every total, and still a small integer to the engine. */
const NEVER = 2 ** 30 - 1;
const SECTORS = 16;
/** An aim is a step as three numbers: dx, dy, and its index among the grid's steps. */
const AIM_SIZE = 3;
/** What a dive returns when it has reached the goal. */
const AT_GOAL = -1;

/** Each round reads all the records, and this many of their numbers count as one square. Only speed rests on it. */
const NUMBERS_PER_SQUARE = 64;

/** Which sixteenth of the compass an offset points into. The borders are the axes, diagonals and knight's lines. */
function sectorOf(dx: number, dy: number): number {
  const across = Math.abs(dx);
  const up = Math.abs(dy);
  // `n >>> 31` is 1 if n is negative. So this counts the slopes, of 1/2, 1 and 2, that the offset is steeper than.
  const steepness = ((across - 2 * up) >>> 31) + ((across - up) >>> 31) + ((2 * across - up) >>> 31);
  return steepness | ((dx >>> 31) << 2) | ((dy >>> 31) << 3);
}

/**
 * The table of aims. For each sector it lists every step,
 * beginning with those that gain most in the sector's direction.
 */
function aimsOf({ steps }: LeapGrid): Int32Array {
  const aims: number[] = [];
  for (let sector = 0; sector < SECTORS; sector++) {
    // A direction inside the sector: (4, 1), (4, 3), (3, 4) or (1, 4) by its steepness, mirrored into its quadrant.
    const towardX = [4, 4, 3, 1][sector & 3] * (sector & 4 ? -1 : 1);
    const towardY = [1, 3, 4, 4][sector & 3] * (sector & 8 ? -1 : 1);
    const ranked = steps.map(([dx, dy], index) => [dx, dy, index]);
    ranked.sort((a, b) => (b[0] - a[0]) * towardX + (b[1] - a[1]) * towardY);
    for (const aim of ranked) aims.push(...aim);
  }
  return new Int32Array(aims);
}

export class AStar {
  readonly #grid: LeapGrid;
  readonly #aims: Int32Array;
  /** One bit for each square, which is set once the square has been visited. */
  readonly #seen: Int32Array;
  #visits = new Int32Array(0);
  /** The index at which the next visit's record will begin. */
  #end = 0;

  constructor(grid: LeapGrid) {
    this.#grid = grid;
    this.#aims = aimsOf(grid);
    this.#seen = new Int32Array(Math.ceil((grid.width * grid.height) / 32));
  }

  get visited(): number {
    return this.#end / FIELDS;
  }

  /** Gives up after moving on from `allowance` squares, a square counting again in each round that returns to it. */
  find(ends: Endpoints, bound: LowerBound, allowance: number): SearchResult {
    const room = FIELDS * (allowance + 1);
    if (this.#visits.length < room) this.#visits = new Int32Array(room);
    const result = this.#search(ends, bound, allowance);
    this.#clearSeen();
    return result;
  }

  #clearSeen(): void {
    const visits = this.#visits;
    const seen = this.#seen;
    const { width } = this.#grid;
    for (let at = this.#end - FIELDS; at >= 0; at -= FIELDS) {
      const square = visits[at + Y] * width + visits[at + X];
      seen[square >> 5] = 0;
    }
  }

  #search({ x, y, goalX, goalY, sign }: Endpoints, bound: LowerBound, allowance: number): SearchResult {
    const visits = this.#visits;
    const start = y * this.#grid.width + x;
    this.#seen[start >> 5] = 1 << start;
    visits[X] = x;
    visits[Y] = y;
    visits[MOVES] = 0;
    visits[WAITING] = bound(sign * (goalX - x), sign * (goalY - y));
    this.#end = FIELDS;

    // The bound falls by at most 1 a move, so a square first seen in the round of its total has its fewest moves.
    let squaresLeft = allowance;
    while (squaresLeft > 0) {
      let total = NEVER;
      for (let at = 0; at < this.#end; at += FIELDS) total = Math.min(total, visits[at + WAITING]);
      if (total === NEVER) return 'unreachable';
      for (let root = this.#end - FIELDS; root >= 0 && squaresLeft > 0; root -= FIELDS) {
        if (visits[root + WAITING] !== total) continue;
        squaresLeft = this.#dive(root, total, goalX, goalY, sign, bound, squaresLeft);
        if (squaresLeft === AT_GOAL) return this.#path();
      }
      squaresLeft -= (this.#end / NUMBERS_PER_SQUARE) | 0;
    }
    return 'unsettled';
  }

  /** Goes depth first from `root` through the new squares with this total. Returns the allowance left, or AT_GOAL. */
  #dive(
    root: number,
    total: number,
    goalX: number,
    goalY: number,
    sign: number,
    bound: LowerBound,
    squaresLeft: number,
  ): number {
    const { width, height, mask, steps } = this.#grid;
    const visits = this.#visits;
    const seen = this.#seen;
    const aims = this.#aims;
    const sectorSize = AIM_SIZE * steps.length;
    let at = root;
    // The slot at which to go on after backing up to a visit. It is -1 on a visit that has tried no step yet.
    let resume = -1;
    visits[root + WAITING] = NEVER;

    deeper: for (;;) {
      const x = visits[at + X];
      const y = visits[at + Y];
      const moves = visits[at + MOVES] + 1;
      const first = sectorSize * sectorOf(Math.imul(sign, goalX - x), Math.imul(sign, goalY - y));
      for (let slot = resume < 0 ? first : resume; slot < first + sectorSize; slot += AIM_SIZE) {
        const nextX = x + Math.imul(sign, aims[slot]);
        const nextY = y + Math.imul(sign, aims[slot + 1]);
        const isOffBoard = nextX < 0 || nextY < 0 || nextX >= width || nextY >= height;
        if (isOffBoard) continue;
        const square = nextY * width + nextX;
        const isBlocked = mask !== undefined && mask[square] !== 0;
        if (isBlocked) continue;
        const isSeen = (seen[square >> 5] & (1 << square)) !== 0;
        if (isSeen) continue;
        const nextTotal = moves + bound(Math.imul(sign, goalX - nextX), Math.imul(sign, goalY - nextY));
        if (nextTotal > total) {
          if (nextTotal < visits[at + WAITING]) visits[at + WAITING] = nextTotal;
          continue;
        }

        const next = this.#end;
        this.#end = next + FIELDS;
        seen[square >> 5] |= 1 << square;
        visits[next + X] = nextX;
        visits[next + Y] = nextY;
        visits[next + MOVES] = moves;
        visits[next + PARENT] = at;
        visits[next + SLOT] = slot;
        visits[next + WAITING] = NEVER;
        if (nextX === goalX && nextY === goalY) return AT_GOAL;
        squaresLeft--;
        if (squaresLeft === 0) return 0;
        at = next;
        resume = -1;
        continue deeper;
      }
      if (at === root) return squaresLeft - 1;
      resume = visits[at + SLOT] + AIM_SIZE;
      at = visits[at + PARENT];
    }
  }

  /** The way to the last square visited. */
  #path(): StepIndexes {
    const visits = this.#visits;
    const aims = this.#aims;
    let at = this.#end - FIELDS;
    const path = new Uint16Array(visits[at + MOVES]);
    for (let move = path.length - 1; move >= 0; move--) {
      path[move] = aims[visits[at + SLOT] + 2];
      at = visits[at + PARENT];
    }
    return path;
  }
}
