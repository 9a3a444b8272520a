// Squares within k moves: flood ever larger boxes until the cones' certificate holds, or one box holds all k moves.
import { cross, dot, type Vector } from '../../math/hull.js';
import { LARGEST_GRID } from '../../model/board.js';
import { GRID_DISCOUNT, type Budget } from '../../model/budget.js';
import { samePoint, type Point } from '../../model/square.js';
import { reachOf } from '../../model/step.js';
import { countReached } from '../../search/entries.js';
import { floodBox, maskedBox } from '../../search/grid/box-flood.js';
import { Declined, defineMethod } from '../method.js';
import { SPARSE } from '../suits.js';
import { certify, leastCore, marginOf, type MovesAt } from './cone-certificate.js';
import { conesOf, cornersOf } from './cones.js';
import { scaledPiece, surroundingsOf, type Edge, type ScaledPiece, type Surroundings } from './surroundings.js';

/** The general search makes fewer moves, or visits fewer squares, in less time than it takes to lay out a grid. */
const FEWEST_MOVES = 8n;
const FEWEST_SQUARES = 800;

/** Each failed certificate about doubles the next box, so all the failures cost about as much as the last flood. */
const GROWTH = 1.4;

/** A box of offsets from the start, with the charge for flooding it. */
interface Window {
  readonly left: number;
  readonly bottom: number;
  readonly width: number;
  readonly height: number;
  readonly cost: number;
}

/** A window to flood, and the count for any number of moves if that flood certifies one. */
interface WindowToCertify {
  readonly window: Window;
  readonly certify: (movesAt: MovesAt) => Counter | undefined;
}

/** The count for any number of moves. */
type Counter = (moves: bigint) => bigint;

export const repeatingCones = defineMethod({
  name: 'Repeating cones',
  needs: ['leaps'],
  suits: SPARSE,
  allowance: { ofBudget: 1, ofGrid: 1 / GRID_DISCOUNT },
  answers: ['countWithin'],
  prepare(problem) {
    const piece = scaledPiece(problem.traits.leaps);
    let last: { from: Point; horizon: bigint | undefined; count: Counter } | undefined;
    return {
      countWithin({ from, moves }, budget) {
        if (last && samePoint(last.from, from) && moves < (last.horizon ?? Infinity)) return last.count(moves);
        if (moves < FEWEST_MOVES || !piece) return new Declined();
        const surroundings = surroundingsOf(problem, piece, from, moves);
        const found = floodUntilKnown(piece, surroundings, Number(moves), budget);
        if (typeof found !== 'function') return found;
        last = { from, horizon: surroundings.horizon, count: found };
        return found(moves);
      },
    };
  },
});

/** It charges only for an answer, so that what the general search can afford is never refused. */
function floodUntilKnown(
  piece: ScaledPiece,
  surroundings: Surroundings,
  moves: number,
  budget: Budget,
): Counter | bigint | Declined {
  // Each edge in reach takes away up to half of the squares.
  const squares = roughCount(piece, moves) / 2 ** surroundings.edges.length;
  if (squares < FEWEST_SQUARES) return new Declined();
  const whole = windowRound([[0, 0]], moves * reachOf(piece.steps), surroundings.edges);
  const allowance = Math.min(budget.left, squares);
  // A leaper of reach b settles some b² squares out. Measured ones cost more than this, so they need not start.
  const foreseen = piece.isLeaper ? 3 * reachOf(piece.steps) ** 4 : 0;

  let wouldNeed = whole.cost;
  let spent = 0;
  for (const { window, certify } of attempts(piece, surroundings)) {
    if (window.cost >= whole.cost) break;
    const costSoFar = Math.max(spent + window.cost, foreseen);
    if (costSoFar >= allowance) {
      const fitsGrid = Math.max(window.cost, foreseen) * GRID_DISCOUNT <= LARGEST_GRID;
      if (fitsGrid) wouldNeed = Math.min(wouldNeed, costSoFar);
      break;
    }
    spent += window.cost;
    const field = flood(piece, surroundings, window, Infinity);
    const count = certify((x, y) => field[(y - window.bottom) * window.width + x - window.left]);
    if (!count) continue;
    budget.spend(spent);
    return count;
  }

  if (whole.cost >= allowance) return new Declined({ wouldNeed });
  budget.spend(whole.cost);
  return BigInt(countReached(flood(piece, surroundings, whole, moves)));
}

/** About the squares that the general search would visit with no edge. A long step takes many moves to fill its hull. */
function roughCount({ steps, hull }: ScaledPiece, moves: number): number {
  const filled = steps.length > 4 ? moves : 1;
  const count = hull.facets.reduce((sum, facet) => sum + Math.min(cross(...facet), filled), 0) * moves ** 2;
  return count / 2;
}

/** Ever larger, without end. There are none between opposite edges. */
function* attempts({ steps, hull }: ScaledPiece, { edges, blocked }: Surroundings): Generator<WindowToCertify> {
  const normals = edges.map(({ normal }) => normal);
  const cones = normals.some((a) => normals.some((b) => dot(a, b) < 0)) ? undefined : conesOf(hull, normals);
  if (!cones) return;
  // The apex is the start, the edge square nearest to it, or the corner.
  const [apexX, apexY] = [0, 1].map((axis) => edges.reduce((sum, { normal, room }) => sum - normal[axis] * room, 0));
  const marked = [[0, 0], ...blocked].map(([x, y]): Vector => [x - apexX, y - apexY]);
  if (!marked.every(([x, y]) => Math.abs(x) + Math.abs(y) < LARGEST_GRID)) return;
  const margin = marginOf(cones, steps);
  for (let core = leastCore(cones, marked); ; core = Math.ceil(GROWTH * (core + margin / 2) - margin / 2)) {
    const corners = cones.flatMap((cone) => cornersOf(cone, core + margin));
    yield {
      // The rim leaves room for routes that overshoot. Too little would fail the certificate, but never fool it.
      window: windowRound(
        corners.map(([x, y]) => [x + apexX, y + apexY]),
        2 * reachOf(steps),
        edges,
      ),
      certify: (movesAt) => certify(cones, core, margin, (x, y) => movesAt(x + apexX, y + apexY)),
    };
  }
}

/** The box round some squares with a rim, as far as the edges. Its cost is infinite if it is too large for a grid. */
function windowRound(squares: readonly Vector[], rim: number, edges: readonly Edge[]): Window {
  const extent = (direction: Vector): number =>
    Math.min(
      Math.max(...squares.map((square) => dot(direction, square))) + rim,
      edges.find(({ normal }) => dot(normal, direction) < 0)?.room ?? Infinity,
    );
  const [left, bottom] = [0 - extent([-1, 0]), 0 - extent([0, -1])];
  const [width, height] = [extent([1, 0]) - left + 1, extent([0, 1]) - bottom + 1];
  const cost = (width + 4) * (height + 4) > LARGEST_GRID ? Infinity : Math.ceil((width * height) / GRID_DISCOUNT);
  return { left, bottom, width, height, cost };
}

function flood(
  { steps }: ScaledPiece,
  { blocked }: Surroundings,
  { left, bottom, width, height }: Window,
  maxMoves: number,
): Int32Array {
  const fromCorner = blocked.map(([x, y]): Vector => [x - left, y - bottom]);
  const start: Vector = [0 - left, 0 - bottom];
  return floodBox(maskedBox(width, height, fromCorner), steps, start, Math.min(maxMoves, width * height));
}
