// A* without a heap. Each round goes depth first through the squares whose moves so far plus lower bound equal `total`,
// trying first the step aimed best at the goal. Where little is in the way, it looks at little but the route itself.
import type { LowerBound } from './lower-bound.js';
import type { LeapGrid, SearchResult, StepIndexes, Endpoints } from './search.js';

// The fields of a visit. SLOT is the place in the table of aims of the step that led here.
// WAITING is the least total at which a further step from here is allowed.
const X = 0;
const Y = 1;
const MOVES = 2;
const PARENT = 3;
const SLOT = 4;
const WAITING = 5;
const FIELDS = 6;

const NEVER = 2 ** 30 - 1;
const SECTORS = 16;

/** Which sixteenth of the compass an offset points into. The borders are the axes, diagonals and knight's lines. */
function sectorOf(dx: number, dy: number): number {
  const across = Math.abs(dx);
  const up = Math.abs(dy);
  const steepness = ((across - 2 * up) >>> 31) + ((across - up) >>> 31) + ((2 * across - up) >>> 31);
  return steepness | ((dx >>> 31) << 2) | ((dy >>> 31) << 3);
}

/** For each sector, every step as (dx, dy, index), those that gain most in its direction first. */
function aimsOf({ steps }: LeapGrid): Int32Array {
  const aims: number[] = [];
  for (let sector = 0; sector < SECTORS; sector++) {
    const towardX = [4, 4, 3, 1][sector & 3] * (sector & 4 ? -1 : 1);
    const towardY = [1, 3, 4, 4][sector & 3] * (sector & 8 ? -1 : 1);
    const ranked = steps.map(([dx, dy], index) => [dx, dy, index]);
    ranked.sort((a, b) => (b[0] - a[0]) * towardX + (b[1] - a[1]) * towardY);
    for (const aim of ranked) aims.push(...aim);
  }
  return new Int32Array(aims);
}

export class AStar {
  readonly #layout: LeapGrid;
  readonly #aims: Int32Array;
  /** One bit a square. */
  readonly #seen: Int32Array;
  #visits = new Int32Array(0);
  #end = 0;

  constructor(layout: LeapGrid) {
    this.#layout = layout;
    this.#aims = aimsOf(layout);
    this.#seen = new Int32Array(Math.ceil((layout.width * layout.height) / 32));
  }

  get visited(): number {
    return this.#end / FIELDS;
  }

  /** Gives up after moving on from `allowance` squares, a square counting again in each round that returns to it. */
  find(ends: Endpoints, bound: LowerBound, allowance: number): SearchResult {
    if (this.#visits.length < FIELDS * (allowance + 1)) this.#visits = new Int32Array(FIELDS * (allowance + 1));
    const outcome = this.#search(ends, bound, allowance);
    const [visits, seen, { width }] = [this.#visits, this.#seen, this.#layout];
    for (let at = this.#end - FIELDS; at >= 0; at -= FIELDS) seen[(visits[at + Y] * width + visits[at + X]) >> 5] = 0;
    return outcome;
  }

  #search({ x, y, goalX, goalY, sign }: Endpoints, bound: LowerBound, allowance: number): SearchResult {
    const visits = this.#visits;
    const start = y * this.#layout.width + x;
    this.#seen[start >> 5] = 1 << start;
    visits[X] = x;
    visits[Y] = y;
    visits[MOVES] = 0;
    visits[WAITING] = bound(sign * (goalX - x), sign * (goalY - y));
    this.#end = FIELDS;

    // The bound falls by at most 1 a move, so a square first seen in the round of its total has its fewest moves.
    for (let left = allowance; left > 0; left -= this.#end >> 6) {
      let total = NEVER;
      for (let at = 0; at < this.#end; at += FIELDS) total = Math.min(total, visits[at + WAITING]);
      if (total === NEVER) return 'unreachable';
      for (let root = this.#end - FIELDS; root >= 0 && left > 0; root -= FIELDS) {
        if (visits[root + WAITING] !== total) continue;
        left = this.#dive(root, total, goalX, goalY, sign, bound, left);
        if (left < 0) return this.#path();
      }
    }
    return 'unsettled';
  }

  /** Visits all that `total` allows beyond `root`. Returns what is left of the allowance, or -1 at the goal. */
  #dive(
    root: number,
    total: number,
    goalX: number,
    goalY: number,
    sign: number,
    bound: LowerBound,
    left: number,
  ): number {
    const { width, height, mask, steps } = this.#layout;
    const visits = this.#visits;
    const seen = this.#seen;
    const aims = this.#aims;
    const sectorSize = 3 * steps.length;
    let at = root;
    let resume = -1;
    visits[root + WAITING] = NEVER;

    deeper: for (;;) {
      const x = visits[at + X];
      const y = visits[at + Y];
      const moves = visits[at + MOVES] + 1;
      const first = sectorSize * sectorOf(Math.imul(sign, goalX - x), Math.imul(sign, goalY - y));
      for (let slot = resume < 0 ? first : resume; slot < first + sectorSize; slot += 3) {
        const nextX = x + Math.imul(sign, aims[slot]);
        const nextY = y + Math.imul(sign, aims[slot + 1]);
        if (nextX < 0 || nextY < 0 || nextX >= width || nextY >= height) continue;
        const square = nextY * width + nextX;
        if ((mask !== undefined && mask[square] !== 0) || (seen[square >> 5] & (1 << square)) !== 0) continue;
        const least = moves + bound(Math.imul(sign, goalX - nextX), Math.imul(sign, goalY - nextY));
        if (least > total) {
          if (least < visits[at + WAITING]) visits[at + WAITING] = least;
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
        if (nextX === goalX && nextY === goalY) return -1;
        if (--left === 0) return 0;
        at = next;
        resume = -1;
        continue deeper;
      }
      if (at === root) return left - 1;
      resume = visits[at + SLOT] + 3;
      at = visits[at + PARENT];
    }
  }

  /** The way to the last square visited. */
  #path(): StepIndexes {
    const [visits, aims] = [this.#visits, this.#aims];
    let at = this.#end - FIELDS;
    const path = new Uint16Array(visits[at + MOVES]);
    for (let move = path.length - 1; move >= 0; move--, at = visits[at + PARENT]) {
      path[move] = aims[visits[at + SLOT] + 2];
    }
    return path;
  }
}
