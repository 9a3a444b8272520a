// The knight on a long, thin board with a few obstacles: shorten the empty stretches until the board fits a grid.
//
// Across an empty stretch more than twice as long as the board is thick, the distance is the infinite board's, which
// grows by 2 for each 4 more columns. So taking 4 columns out saves just one zigzag, and the route gets it back after.
import { gridSides } from '../../model/board.js';
import type { Budget } from '../../model/budget.js';
import { compare } from '../../math/bigint.js';
import { KNIGHT_STEPS, type Step } from '../../model/step.js';
import { tidy, type Run } from '../../model/run.js';
import type { Point } from '../../model/square.js';
import type { Problem } from '../../model/problem.js';
import { Grid } from '../grid/grid.js';
import type { Method } from '../method.js';

/** A grid square is about this many times cheaper than a square in a hash table. */
const GRID_DISCOUNT = 16;

export const thinBoard: Method<'knight'> = {
  name: 'Thin board',
  needs: ['knight'],
  prepare: (problem) => ({ route: (from, to, budget) => stripRuns(problem, from, to, budget) ?? 'unreachable' }),
};

function stripRuns(
  { board, obstacles }: Problem,
  from: Point,
  to: Point,
  budget: Budget,
): Run[] | undefined | 'declined' {
  if (typeof board === 'string' || !obstacles) return 'declined';
  const [along, across] = board[0] >= board[1] ? [0, 1] : [1, 0];
  const thickness = board[across];
  const widestGap = 2n * thickness + 12n;

  const marked = [from, to, ...obstacles.list()];
  const columns = [0n, board[along] - 1n, ...marked.map((point) => point[along])].sort(compare);
  const columnAt = new Map([[0n, 0]]);
  // The zigzags taken out, by the middle column of their gap.
  const cuts = new Map<number, bigint>();
  let length = 0n;
  for (let i = 1; i < columns.length; i++) {
    const gap = columns[i] - columns[i - 1];
    const zigzags = gap > widestGap ? (gap - widestGap) / 4n : 0n;
    if (zigzags > 0n) cuts.set(Number(length + widestGap / 2n), zigzags);
    length += gap - 4n * zigzags;
    columnAt.set(columns[i], Number(length));
  }
  const sides = gridSides([length + 1n, thickness]);
  if (!sides || (sides[0] * sides[1]) / GRID_DISCOUNT > budget.left) return 'declined';
  budget.spend((sides[0] * sides[1]) / GRID_DISCOUNT);

  const [start, end, ...blocked] = marked.map((point): Step => [
    columnAt.get(point[along]) as number,
    Number(point[across]),
  ]);
  const mask = new Uint8Array(sides[0] * sides[1]);
  for (const [x, y] of blocked) mask[y * sides[0] + x] = 1;
  const short = new Grid(...sides, KNIGHT_STEPS, mask).runs(...start, ...end);
  if (!short) return undefined;

  const runs: Run[] = [];
  const add = (steps: Step[], times: bigint): unknown =>
    runs.push({ steps: steps.map((step) => [step[along], step[across]]), times });
  const forward = Math.sign(end[0] - start[0]);
  let [x, y] = start;
  for (const step of short.flatMap(({ steps, times }) => Array<readonly Step[]>(Number(times)).fill(steps).flat())) {
    add([step], 1n);
    [x, y] = [x + step[0], y + step[1]];
    for (const middle of [x, x - 1]) {
      const zigzags = cuts.get(middle);
      if (zigzags === undefined || (middle - start[0]) * (middle - end[0]) > 0) continue;
      const side = y === 0 ? 1 : -1;
      add(
        [
          [2 * forward, side],
          [2 * forward, -side],
        ],
        zigzags,
      );
      cuts.delete(middle);
    }
  }
  return tidy(runs);
}
