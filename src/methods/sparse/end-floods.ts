// Far ends with obstacles, edges or corners near them. A box round each end is flooded as a grid, which is quick even
// past long walls. A route leaves the first box at its rim and enters the second at its rim, so the two floods and the
// least slack of any steps between the rims bound its length from below. A route of that length is then laid out.
import { abs, compare, max } from '../../math/bigint.js';
import { facetToward, hullOf, LONGEST_HULL_STEP } from '../../math/hull.js';
import { clip, gridSides, isOnBoard } from '../../model/board.js';
import { areaOf, boxAround, farCorner } from '../../model/box.js';
import { GRID_DISCOUNT, type Budget } from '../../model/budget.js';
import { afterStep, lengthOf, tidy, type Run } from '../../model/run.js';
import { offsetOf, type Point } from '../../model/square.js';
import { opposite, type Step } from '../../model/step.js';
import { gridOver } from '../grid/grid.js';
import { runsOf } from '../grid/path-runs.js';
import type { Method, ProblemWith } from '../method.js';
import { bridge, type Exit } from './bridge.js';
import { reorderWithRoom } from './reorder.js';

const ATTEMPTS = 5;
const WIDEST_CLEARING = 1500;

interface EndFlood {
  readonly exits: Exit[];
  runsBy(exit: Exit): Run[];
}

export const endFloods: Method<'leaps'> = {
  name: 'End floods',
  needs: ['leaps'],
  prepare(problem) {
    const { steps, reach } = problem.traits.leaps;
    if (problem.traits.grid || reach > LONGEST_HULL_STEP) return {};
    const hull = hullOf(steps);
    // A window or a visit asks many times about one end, with one budget.
    const made = new WeakMap<Budget, Map<string, EndFlood>>();
    return {
      route(from, to, budget) {
        const [offset, stop] = [offsetOf(from, to), budget.spent + 0.6 * budget.left];
        const facet = facetToward(hull, offset);
        if (!facet) return 'unreachable';
        const radii = [from, to].map((end) => radiiAround(problem, end));
        for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
          const [first, second] = radii.map((each) => each.next().value);
          if (first + second + BigInt(reach) >= max(abs(offset[0]), abs(offset[1]))) break;
          const boxes = [boxAround([from], first), boxAround([to], second)].map((box) => clip(problem.board, box));
          if (!boxes.every(({ width, height }) => gridSides([width, height]))) break;
          const [key, floods] = [`${from} ${first}`, made.get(budget) ?? new Map<string, EndFlood>()];
          const cost = Number((floods.has(key) ? 0n : areaOf(boxes[0])) + areaOf(boxes[1])) / GRID_DISCOUNT;
          budget.fellShort ||= budget.spent + cost > stop;
          if (budget.spent + cost > stop) break;
          budget.spend(cost);

          const [start, end] = [
            floods.get(key) ?? floodRound(problem, from, first, 1),
            floodRound(problem, to, second, -1),
          ];
          made.set(budget, floods.set(key, start));
          const found = bridge(steps, facet, offset, start.exits, end.exits, budget, stop);
          if (found === 'unreachable' || found === 'declined') return found;
          const { exit, entry, runs } = found;
          budget.lowerBound = max(budget.lowerBound ?? 0n, BigInt(exit.moves + entry.moves) + lengthOf(runs));
          const middle = reorderWithRoom(problem, afterStep(from, exit.offset), runs);
          if (middle) return tidy([...start.runsBy(exit), ...middle, ...end.runsBy(entry)]);
        }
        return 'declined';
      },
    };
  },
};

/** Ever larger radii, each of which clears the obstacles that crowd round an end, with a tenth to spare. */
function* radiiAround({ obstacles, traits }: ProblemWith<'leaps'>, [x, y]: Point): Generator<bigint, never> {
  const margin = BigInt(2 * traits.leaps.reach + 2);
  const distances = (obstacles?.list() ?? []).map((point) => max(abs(point[0] - x), abs(point[1] - y)));
  // No box reaches further.
  const near = distances.filter((distance) => distance < 2 ** 27).sort(compare);
  // Obstacles can be a wall or a ring only if there are as many as they are squares away.
  const isDense = (i: number): boolean => near[i] <= BigInt(i) + 4n * margin;
  const ring = near.findLast((distance, i) => isDense(i) && distance <= WIDEST_CLEARING) ?? 0n;
  for (let [next, crowd] = [0, 0n]; ; crowd = max(2n * crowd + margin, ring)) {
    for (; near[next] <= 2n * crowd + margin && isDense(next); next++) crowd = max(crowd, near[next]);
    yield crowd + crowd / 10n + margin;
  }
}

/** With a `sign` of -1 the flood takes each step backwards, and its routes lead to the end. */
function floodRound(problem: ProblemWith<'leaps'>, end: Point, radius: bigint, sign: 1 | -1): EndFlood {
  const { steps, reach } = problem.traits.leaps;
  const box = clip(problem.board, boxAround([end], radius));
  const [width, height, endX, endY] = [box.width, box.height, ...offsetOf(box.corner, end)].map(Number);
  const moves = gridOver(problem, sign > 0 ? steps : steps.map(opposite), box).flood(endX, endY);

  // A side that is the board's own edge cannot be crossed.
  const depth = (corner: Point, out: Step): number => (isOnBoard(problem.board, afterStep(corner, out)) ? reach : 0);
  const [left, bottom] = [depth(box.corner, [-1, 0]), depth(box.corner, [0, -1])];
  const [right, top] = [width - depth(farCorner(box), [1, 0]), height - depth(farCorner(box), [0, 1])];
  const exits: Exit[] = [];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      if (x === left && y >= bottom && y < top) x = Math.max(x, right);
      if (x < width && moves[y * width + x] >= 0) {
        exits.push({ offset: [x - endX, y - endY], moves: moves[y * width + x] });
      }
    }
  }

  function runsBy({ offset, moves: length }: Exit): Run[] {
    const path = new Uint16Array(length);
    for (let [x, y, left] = [endX + offset[0], endY + offset[1], length - 1]; left >= 0; left--) {
      const isNearer = ([dx, dy]: Step): boolean =>
        x - sign * dx >= 0 && x - sign * dx < width && moves[(y - sign * dy) * width + x - sign * dx] === left;
      const step = (path[sign > 0 ? left : length - 1 - left] = steps.findIndex(isNearer));
      [x, y] = [x - sign * steps[step][0], y - sign * steps[step][1]];
    }
    return runsOf(path, steps);
  }
  return { exits, runsBy };
}
