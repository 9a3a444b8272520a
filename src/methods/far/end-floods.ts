// Far ends with obstacles, edges or corners near them. A box round each end is flooded as a grid, which is quick even
// past long walls. A route leaves the first box at its rim and enters the second at its rim, so the two floods and the
// least slack of any steps between the rims bound its length from below. A route of that length is then laid out.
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
/** A ring of obstacles with up to this radius is taken in at the second attempt. Two such boxes fit the default budget. */
const WIDEST_CLEARING = 1500;
/** No box that fits a grid reaches further. */
const WIDEST_RADIUS = 2 ** 27;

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
  allowance: { ofBudget: 0.6, ofGrid: 1 / 64 },
  answers: ['distance', 'route'],
  prepare(problem) {
    const { steps, reach } = problem.traits.openLeaps;
    const hull = hullOf(steps);
    const backward = reversed(problem) as ProblemWith<'openLeaps'>;
    const boxRound = (end: Point, radius: bigint): Box => clip(problem.board, boxAround([end], radius));
    const costOf = (box: Box): number => Number(areaOf(box)) / GRID_DISCOUNT;
    // A window or a visit asks many times about one start. Its floods are held weakly, since they may be large.
    const lastFloods: StartFlood[] = [];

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
        const areApart = startRadius + targetRadius + BigInt(reach) < span;
        const startBox = boxRound(from, startRadius);
        const targetBox = boxRound(to, targetRadius);
        if (!areApart || ![startBox, targetBox].every(({ width, height }) => gridSides([width, height]))) break;

        const last = lastFloods.at(attempt);
        const known =
          last && samePoint(last.from, from) && last.radius === startRadius ? last.flood.deref() : undefined;
        // A known flood counts here too, so that the route does not depend on what was asked before.
        const wouldNeed = budget.spent + costOf(startBox) + costOf(targetBox);
        if (wouldNeed > budget.limit) return new Declined({ atLeast, wouldNeed });
        budget.spend((known ? 0 : costOf(startBox)) + costOf(targetBox));
        const start = known ?? floodRound(problem, from, startBox);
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

/** Ever larger radii, each of which clears the obstacles that crowd round an end, with a tenth to spare. */
function* radiiAround({ obstacles, traits }: ProblemWith<'openLeaps'>, [x, y]: Point): Generator<bigint, never> {
  const margin = BigInt(2 * traits.openLeaps.reach + 2);
  const distances = (obstacles?.list() ?? []).map((point) => max(abs(point[0] - x), abs(point[1] - y)));
  const near = distances.filter((distance) => distance < WIDEST_RADIUS).sort(compare);
  // Obstacles can be a wall or a ring only if there are about as many as they are squares away.
  const isDense = (i: number): boolean => near[i] <= BigInt(i) + 4n * margin;
  const ring = near.findLast((distance, i) => isDense(i) && distance <= WIDEST_CLEARING) ?? 0n;
  let next = 0;
  for (let crowd = 0n; ; crowd = max(2n * crowd + margin, ring)) {
    for (; near[next] <= 2n * crowd + margin && isDense(next); next++) crowd = max(crowd, near[next]);
    yield crowd + crowd / 10n + margin;
  }
}
