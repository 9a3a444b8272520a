// Counts the squares within k moves of a start, for any k. It floods ever larger boxes round the start, until one shows
// that distances repeat beyond it (cone-certificate.ts), or until it is as cheap to flood all k moves.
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

// Only speed, and which questions are declined, rest on these numbers.

/** With fewer moves or squares than these, the general search is done in less time than it takes to lay out a grid. */
const FEWEST_MOVES = 8n;
const FEWEST_SQUARES = 800;

/**
 * Each failure lengthens a box's sides by this.
 * That about doubles its area, so all failures cost about as much as the last flood.
 */
const GROWTH = 1.4;

/**
 * The distances of a leaper of reach b settle some b² squares out. The leapers that were measured cost more than this
 * times b⁴, so a smaller budget is declined before any flood.
 */
const LEAST_COST_OF_LEAPER = 3;

/**
 * A piece with no more steps than this is taken to reach only the sums of its fastest steps,
 * and no square between them.
 */
const FEW_STEPS = 4;

/** A box of offsets from the start, with what flooding it costs in squares of the budget. */
interface PricedBox {
  readonly left: number;
  readonly bottom: number;
  readonly width: number;
  readonly height: number;
  readonly cost: number;
}

interface BoxToCertify {
  readonly box: PricedBox;
  /** Takes the flood of the box, by offsets from the start. Undefined if the flood is no certificate. */
  readonly certify: (movesAt: MovesAt) => Counter | undefined;
}

/** Counts the squares within any number of moves. */
type Counter = (moves: bigint) => bigint;

export const repeatingCones = defineMethod({
  name: 'Repeating cones',
  needs: ['leaps'],
  suits: SPARSE,
  allowance: { ofBudget: 1, ofGrid: 1 / GRID_DISCOUNT },
  answers: ['countWithin'],
  prepare(problem) {
    const piece = scaledPiece(problem.traits.leaps);
    /**
     * The last certificate. It holds for fewer moves than its horizon, from which further edges or obstacles matter.
     */
    let last: { from: Point; horizon: bigint | undefined; count: Counter } | undefined;
    return {
      countWithin({ from, moves }, budget) {
        const known = last && samePoint(last.from, from) ? last : undefined;
        if (known && moves < (known.horizon ?? Infinity)) return known.count(moves);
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

/**
 * Gives a counter if some box has a certificate, or else the count itself from a flood of all the moves. It charges the
 * budget only for an answer, so that what the general search can afford is never refused.
 */
function floodUntilKnown(
  piece: ScaledPiece,
  surroundings: Surroundings,
  moves: number,
  budget: Budget,
): Counter | bigint | Declined {
  // Each edge in reach takes away up to half of the squares.
  const squares = roughCount(piece, moves) / 2 ** surroundings.edges.length;
  if (squares < FEWEST_SQUARES) return new Declined();
  const allInReach = boxRound([[0, 0]], moves * reachOf(piece.steps), surroundings.edges);
  // It never spends more than the general search would.
  const allowance = Math.min(budget.left, squares);
  const leastCost = piece.isLeaper ? LEAST_COST_OF_LEAPER * reachOf(piece.steps) ** 4 : 0;

  let wouldNeed = allInReach.cost;
  let spent = 0;
  for (const { box, certify } of growingBoxes(piece, surroundings)) {
    if (box.cost >= allInReach.cost) break;
    const costSoFar = Math.max(spent + box.cost, leastCost);
    if (costSoFar >= allowance) {
      const fitsGrid = Math.max(box.cost, leastCost) * GRID_DISCOUNT <= LARGEST_GRID;
      if (fitsGrid) wouldNeed = Math.min(wouldNeed, costSoFar);
      break;
    }
    spent += box.cost;
    const field = flood(piece, surroundings, box, Infinity);
    const counter = certify((x, y) => field[(y - box.bottom) * box.width + x - box.left]);
    if (!counter) continue;
    budget.spend(spent);
    return counter;
  }

  if (allInReach.cost >= allowance) return new Declined({ wouldNeed });
  budget.spend(allInReach.cost);
  return BigInt(countReached(flood(piece, surroundings, allInReach, moves)));
}

/**
 * About the squares that the general search would visit with no edge. Each facet of the hull gives a triangle that
 * holds moves² / 2 sums of its steps u and v, and there are cross(u, v) squares for each sum. A piece with long steps
 * takes many moves to fill those in.
 */
function roughCount({ steps, hull }: ScaledPiece, moves: number): number {
  const mostFilledIn = steps.length > FEW_STEPS ? moves : 1;
  const density = hull.facets.reduce((sum, facet) => sum + Math.min(cross(...facet), mostFilledIn), 0);
  return (density * moves ** 2) / 2;
}

/** Ever larger boxes, without end. There is no box if the board has no cones, as between two opposite edges. */
function* growingBoxes({ steps, hull }: ScaledPiece, { edges, blocked }: Surroundings): Generator<BoxToCertify> {
  const normals = edges.map(({ normal }) => normal);
  const hasOppositeEdges = normals.some((a) => normals.some((b) => dot(a, b) < 0));
  const cones = hasOppositeEdges ? undefined : conesOf(hull, normals);
  if (!cones) return;
  // The apex of the cones is the start, the edge square nearest to it, or the corner.
  const [apexX, apexY] = [0, 1].map((axis) => edges.reduce((sum, { normal, room }) => sum - normal[axis] * room, 0));
  const startAndObstacles = [[0, 0], ...blocked].map(([x, y]): Vector => [x - apexX, y - apexY]);
  const mayFitGrid = startAndObstacles.every(([x, y]) => Math.abs(x) + Math.abs(y) < LARGEST_GRID);
  if (!mayFitGrid) return;

  const margin = marginOf(cones, steps);
  // The rim leaves room for routes that overshoot. Too little would fail the certificate, but never fool it.
  const rim = 2 * reachOf(steps);
  const grown = (core: number): number => Math.ceil(GROWTH * (core + margin / 2) - margin / 2);
  for (let core = leastCore(cones, startAndObstacles); ; core = grown(core)) {
    const corners = cones.flatMap((cone) => cornersOf(cone, core + margin));
    const cornersFromStart = corners.map(([x, y]): Vector => [x + apexX, y + apexY]);
    yield {
      box: boxRound(cornersFromStart, rim, edges),
      certify: (movesAt) => certify(cones, core, margin, (x, y) => movesAt(x + apexX, y + apexY)),
    };
  }
}

/** The box round some squares with a rim, cut off at the edges. Its cost is infinite if it is too large for a grid. */
function boxRound(squares: readonly Vector[], rim: number, edges: readonly Edge[]): PricedBox {
  function extent(direction: Vector): number {
    const furthest = Math.max(...squares.map((square) => dot(direction, square)));
    const edgeAhead = edges.find(({ normal }) => dot(normal, direction) < 0);
    return Math.min(furthest + rim, edgeAhead?.room ?? Infinity);
  }
  // Subtracting from 0, unlike negating, never gives -0.
  const left = 0 - extent([-1, 0]);
  const bottom = 0 - extent([0, -1]);
  const width = extent([1, 0]) - left + 1;
  const height = extent([0, 1]) - bottom + 1;
  // This is the test of `gridSides`, for sides that may be infinite.
  const isTooLarge = (width + 4) * (height + 4) > LARGEST_GRID;
  const cost = isTooLarge ? Infinity : Math.ceil((width * height) / GRID_DISCOUNT);
  return { left, bottom, width, height, cost };
}

function flood(
  { steps }: ScaledPiece,
  { blocked }: Surroundings,
  { left, bottom, width, height }: PricedBox,
  maxMoves: number,
): Int32Array {
  const fromCorner = blocked.map(([x, y]): Vector => [x - left, y - bottom]);
  const start: Vector = [0 - left, 0 - bottom];
  return floodBox(maskedBox(width, height, fromCorner), steps, start, Math.min(maxMoves, width * height));
}
