// Routes between two far ends that have obstacles, edges or corners near them. A box round each end is flooded as a
// grid, which is quick even past long walls.
//
//     ┌──────────────┐                    ┌────────────────┐
//     │ start → exit │ · · · bridge · · · │ entry → target │
//     └──────────────┘                    └────────────────┘
//
// Every route leaves the first box from a square of its rim, an exit, and comes into the second on a square of its rim,
// an entry. The floods give the moves to each exit and from each entry. search/slack/bridge.ts finds the exit and entry
// that give the least total, as if the board between them were empty. That total is a lower bound. If the bridge's
// moves can be put in an order that keeps to free squares, the route is shortest. Otherwise the boxes are made larger.
//
// The floods keep to the piece's true rules, and the steps between the rims are its moves on an empty board. Obstacles
// can only take moves away, so the bound also holds for a lame piece.
import { abs, compare, max } from '../../math/bigint.js';
import { facetToward, hullOf } from '../../math/hull.js';
import { clip, gridSides } from '../../model/board.js';
import { areaOf, boxAround, type Box } from '../../model/box.js';
import { GRID_DISCOUNT } from '../../model/budget.js';
import { reversed } from '../../model/problem.js';
import { afterStep, lengthOf, tidy, undo } from '../../model/run.js';
import { offsetOf, samePoint, type Point } from '../../model/square.js';
import { bridge } from '../../search/slack/bridge.js';
import { Declined, defineMethod, routeAndDistance, type ProblemWith } from '../method.js';
import { isPlaneQuicker, SPARSE } from '../suits.js';
import { floodRound, type EndFlood } from './end-flood.js';
import { reorderWithRoom } from './reorder.js';

// Only speed, and which questions are declined, rest on these numbers.

/** The boxes are doubled until this many sizes have been tried. */
const ATTEMPTS = 5;
/**
 * A ring of obstacles with up to this radius is taken in at the second attempt. Two such boxes fit the default budget.
 */
const WIDEST_CLEARING = 1500;
/** No box that fits a grid reaches further. */
const WIDEST_RADIUS = 2 ** 27;
/**
 * A radius is larger than its crowd of obstacles by one part in this many,
 * which leaves room for routes that swing round them.
 */
const PARTS_TO_SPARE = 10n;
/** Obstacles within this many margins of an end count as a crowd, however few they are. */
const MARGINS_ALWAYS_CROWDED = 4n;

interface StartFlood {
  readonly from: Point;
  readonly radius: bigint;
  readonly flood: WeakRef<EndFlood>;
}

export const endFloods = defineMethod({
  name: 'End floods',
  needs: ['openLeaps', 'shortSteps'],
  suits: {
    when: `${SPARSE.when}, and the plane is quicker`,
    test: (problem) => SPARSE.test(problem) && isPlaneQuicker(problem),
  },
  // The rest of the budget is left for the search by slack, which passes obstacles that are far from both ends.
  allowance: { ofBudget: 0.6, ofGrid: 1 / 64 },
  answers: ['distance', 'route'],
  prepare(problem) {
    const { steps, reach } = problem.traits.openLeaps;
    const hull = hullOf(steps);
    const backward = reversed(problem) as ProblemWith<'openLeaps'>;
    const boxRound = (end: Point, radius: bigint): Box => clip(problem.board, boxAround([end], radius));
    const costOf = (box: Box): number => Number(areaOf(box)) / GRID_DISCOUNT;
    const fitsGrid = ({ width, height }: Box): boolean => gridSides([width, height]) !== undefined;

    // A window or a visit asks many times about one start, so each attempt keeps its last flood round a start. The
    // floods are held weakly, since they may be large.
    const lastFloods: StartFlood[] = [];
    function keptFlood(attempt: number, from: Point, radius: bigint): EndFlood | undefined {
      const last = lastFloods.at(attempt);
      const isSameBox = last !== undefined && samePoint(last.from, from) && last.radius === radius;
      return isSameBox ? last.flood.deref() : undefined;
    }

    return routeAndDistance(({ from, to }, budget) => {
      const offset = offsetOf(from, to);
      const facet = facetToward(hull, offset);
      if (!facet) return 'unreachable';
      const span = max(abs(offset[0]), abs(offset[1]));
      const startRadii = radiiAround(problem, from);
      const targetRadii = radiiAround(problem, to);

      let atLeast = 0n;
      for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
        const startRadius = startRadii.next().value;
        const targetRadius = targetRadii.next().value;
        // The bound holds only if no move leads from one box straight into the other.
        const areApart = startRadius + targetRadius + BigInt(reach) < span;
        const startBox = boxRound(from, startRadius);
        const targetBox = boxRound(to, targetRadius);
        if (!areApart || !fitsGrid(startBox) || !fitsGrid(targetBox)) break;

        const kept = keptFlood(attempt, from, startRadius);
        // A kept flood must be affordable too, so that the route does not depend on what was asked before.
        const wouldNeed = budget.spent + costOf(startBox) + costOf(targetBox);
        if (wouldNeed > budget.limit) return new Declined({ atLeast, wouldNeed });
        budget.spend((kept ? 0 : costOf(startBox)) + costOf(targetBox));
        const start = kept ?? floodRound(problem, from, startBox);
        const target = floodRound(backward, to, targetBox);
        lastFloods[attempt] = { from, radius: startRadius, flood: new WeakRef(start) };

        const found = bridge(steps, facet, offset, start.exits, target.exits, budget);
        if (found === 'unreachable') return found;
        if (found === 'declined') break;
        const { exit, entry, runs } = found;
        const middle = reorderWithRoom(problem, afterStep(from, exit.offset), runs);
        if (middle) return tidy([...start.runsTo(exit), ...middle, ...undo(target.runsTo(entry))]);
        atLeast = max(atLeast, BigInt(exit.moves + entry.moves) + lengthOf(runs));
      }
      return new Declined({ atLeast });
    });
  },
});

/**
 * Ever larger radii for the box round an end. Each takes in the crowd of obstacles round that end, with room to spare.
 * A lone obstacle far from the end is left out, since another order of the bridge's moves usually avoids it.
 */
function* radiiAround({ obstacles, traits }: ProblemWith<'openLeaps'>, [x, y]: Point): Generator<bigint, never> {
  // The margin is a little over two steps.
  const margin = BigInt(2 * traits.openLeaps.reach + 2);
  /** How many squares each obstacle is from the end, the nearest first. */
  const distances = (obstacles?.list() ?? [])
    .map((point) => max(abs(point[0] - x), abs(point[1] - y)))
    .filter((distance) => distance < WIDEST_RADIUS)
    .sort(compare);
  // Obstacles can be a wall or a ring only if there are about as many of them as they are squares away.
  const isDense = (i: number): boolean => distances[i] <= BigInt(i) + MARGINS_ALWAYS_CROWDED * margin;
  const ringRadius = distances.findLast((distance, i) => isDense(i) && distance <= WIDEST_CLEARING) ?? 0n;

  let crowdRadius = 0n;
  const doubled = (): bigint => 2n * crowdRadius + margin;
  for (let next = 0; ;) {
    // The crowd grows by each obstacle that is dense, and at most about twice as far out as the crowd so far.
    while (next < distances.length && distances[next] <= doubled() && isDense(next)) {
      crowdRadius = max(crowdRadius, distances[next]);
      next++;
    }
    yield crowdRadius + crowdRadius / PARTS_TO_SPARE + margin;
    crowdRadius = max(doubled(), ringRadius);
  }
}
