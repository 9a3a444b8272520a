import { Budget } from '../../budget.js';
import type { Step } from '../../piece.js';
import { tidy, type Run } from '../../run.js';

/** A board held in typed arrays, prepared once and asked often. Squares passed to it are on the board and free. */
export class Grid {
  /** `mask` is indexed y * width + x and never changes. Each question may visit `maxVisited` squares. */
  constructor(
    readonly width: number,
    readonly height: number,
    readonly steps: readonly Step[],
    readonly mask: Uint8Array | undefined,
    readonly maxVisited = Infinity,
  ) {}

  /** The moves from (x, y) to each square, indexed like the mask: -1 if it is not reached within `maxMoves`. */
  flood(x: number, y: number, maxMoves = Infinity): Int32Array {
    const { width, height } = this;
    const budget = new Budget(this.maxVisited);
    const moves = new Int32Array(width * height).fill(-1);
    const queue = [y * width + x];
    moves[queue[0]] = 0;
    for (const at of queue) {
      if (moves[at] === maxMoves) break;
      budget.spend(1);
      for (const [dx, dy] of this.steps) {
        const [nextX, nextY] = [(at % width) + dx, Math.floor(at / width) + dy];
        const next = nextY * width + nextX;
        if (nextX < 0 || nextY < 0 || nextX >= width || nextY >= height || moves[next] >= 0 || this.mask?.[next])
          continue;
        moves[next] = moves[at] + 1;
        queue.push(next);
      }
    }
    return moves;
  }

  distance(x1: number, y1: number, x2: number, y2: number): number | undefined {
    const moves = this.flood(x1, y1)[y2 * this.width + x2];
    return moves < 0 ? undefined : moves;
  }

  runs(x1: number, y1: number, x2: number, y2: number): Run[] | undefined {
    const moves = this.flood(x1, y1);
    const at = (x: number, y: number): number => (x >= 0 && x < this.width ? moves[y * this.width + x] : -1);
    if (at(x2, y2) < 0) return undefined;
    const runs: Run[] = [];
    for (let [x, y] = [x2, y2]; at(x, y) > 0;) {
      const step = this.steps.find(([dx, dy]) => at(x - dx, y - dy) === at(x, y) - 1) as Step;
      runs.push({ steps: [step], times: 1n });
      [x, y] = [x - step[0], y - step[1]];
    }
    return tidy(runs.reverse());
  }
}
