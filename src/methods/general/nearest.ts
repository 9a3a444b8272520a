// The nearest pair of a start and a target, by branch and bound. No pair is nearer than it is on an open board.
import { abs, compare } from '../../math/bigint.js';
import { firstIndex } from '../../math/bisect.js';
import type { Budget } from '../../model/budget.js';
import { lengthOf } from '../../model/run.js';
import type { Point } from '../../model/square.js';
import type { Pathfinder, Trip } from '../method.js';

type Pair = readonly [bound: bigint, from: Point, to: Point];

/** `open` gives the lower bounds. Where it is the pathfinder itself, only one route is looked for. */
export function nearestPair(
  pathfinder: Pathfinder,
  open: Pathfinder | undefined,
  starts: readonly Point[],
  targets: readonly Point[],
  budget: Budget,
): Trip | 'unreachable' {
  const sorted = targets.toSorted((a, b) => compare(a[0], b[0]));
  const reach = pathfinder.problem.piece.onEmptyBoard?.reach;

  /** The pairs whose bound is under a limit, which may fall meanwhile. Targets too far left or right are not looked at. */
  function* pairsUnder(limit: () => bigint | undefined): Generator<Pair> {
    for (const from of starts) {
      const middle = firstIndex(sorted, ([x]) => x >= from[0]);
      for (const way of [1, -1]) {
        for (let i = way > 0 ? middle : middle - 1; sorted[i]; i += way) {
          const most = limit();
          if (most !== undefined && reach && abs(sorted[i][0] - from[0]) > (most - 1n) * BigInt(reach)) break;
          budget.spend(1);
          const bound = open ? open.distance(from, sorted[i], budget) : 0n;
          if (bound !== undefined && (most === undefined || bound < most)) yield [bound, from, sorted[i]];
        }
      }
    }
  }

  let likeliest: Pair | undefined;
  for (const pair of pairsUnder(() => likeliest?.[0])) likeliest = pair;
  if (!likeliest) return 'unreachable';

  let best: Trip | undefined;
  const fewest = (): bigint | undefined => best && lengthOf(best.runs);
  function consider([bound, from, to]: Pair): void {
    const runs = bound < (fewest() ?? Infinity) && pathfinder.route(from, to, budget);
    if (runs && lengthOf(runs) < (fewest() ?? Infinity)) best = { from, to, runs };
  }
  consider(likeliest);
  if (fewest() !== likeliest[0]) [...pairsUnder(fewest)].sort((a, b) => compare(a[0], b[0])).forEach(consider);
  return best ?? 'unreachable';
}
