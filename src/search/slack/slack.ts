// Shortest routes among a few obstacles, at a cost that does not depend on the span. docs/methods.md has the argument.
//
// Toward the target two steps, u and v, waste nothing. Any step is αu + βv, and its slack is 1 - α - β. All routes
// between the ends share the rest of their length, so the one with least slack is shortest. This is Dijkstra's search by
// slack. It keeps only some squares, the sources, and each stands for all that it covers: the squares that it reaches
// by an elbow, which is some u and then some v, clear of obstacles.
//
// Steps commute, so a step taken after an elbow could have been taken at its source, unless the shifted elbow meets an
// obstacle. New sources are therefore needed only one step from a source, and on the square just past an obstacle.
//
// A worked case. The knight goes from S = (0, 0) to T = (9, 9), and (6, 3) is blocked. Then u is (2, 1), v is (1, 2),
// T is 3u + 3v and the obstacle is 3u. Drawn in that basis, one u goes right and one v goes up:
//
//     v   o  o  o  T      o  covered by S: an elbow from S gets there
//     ^   o  o  o  .      #  the obstacle, which hides from S the column above it: p . T
//     |   o  o  o  p      p  the square one v past the obstacle
//         S  o  o  #  > u
//
// S covers the square one u before p, so p becomes a source, at no slack, and p covers T. One route is 2u + v, then u,
// then 2v: 6 moves. The work is the same if T is 1e18 further up. Were T - u and T - v blocked instead, no source of
// slack 0 would cover T, and dearer ones would follow: (2, -1) is (5u - 4v) / 3, so it has slack 2/3. The first
// source to cover T then has slack 2, as from three such steps, which makes 8 moves.
import { costOfTrying, type Budget } from '../../model/budget.js';
import { bigDot, dot, type Facet } from '../../math/hull.js';
import type { Step } from '../../model/step.js';
import { PointTable } from '../../math/point-table.js';
import { afterStep, type Run } from '../../model/run.js';
import { clamped, offsetOf, type Point } from '../../model/square.js';
import { BucketQueue } from '../../math/bucket-queue.js';
import { PAUSE_EVERY, type PausingSearch } from '../interleave.js';
import { Basis } from './basis.js';
import type { HalfPlane } from './half-planes.js';
import { Coset, type BasisPoint } from './coset.js';

export interface SlackProblem {
  readonly from: Point;
  readonly to: Point;
  readonly steps: readonly Step[];
  readonly facet: Facet;
  readonly obstacles: readonly Point[];
  /** A half-plane that v moves away from and u does not is ignored, so the route may cross it. */
  readonly halfPlanes: readonly HalfPlane[];
  /** If no route has at most this much slack, counted in moves, then the target is known to be unreachable. */
  readonly mostSlack?: number;
}

/** A part of a route: one run, or an elbow of two. */
export type Part = readonly Run[];

interface BasisStep {
  readonly step: Step;
  /** The step in the coordinates of the basis. */
  readonly vector: Step;
  /** The step's slack, times the basis's `unit`. */
  readonly slack: number;
}

/** A square, both in the basis and as a real offset from an anchor. The anchors are the two ends and the obstacles. */
interface Site extends BasisPoint {
  readonly anchor: number;
  readonly dx: number;
  readonly dy: number;
}

/**
 * A source is reached by an elbow from `parent`, and then by `move`. The start has no parent, and the target no move.
 */
interface Source extends Site {
  readonly parent: Source | undefined;
  readonly move: BasisStep | undefined;
}

/** Once a source covers this point, `move` leads from it to `next`, just past an obstacle. The target has no move. */
interface Trigger extends BasisPoint {
  readonly next: Site;
  readonly move: BasisStep | undefined;
}

/** Squares of budget that it takes to prepare the search. Each obstacle has about two triggers for each step. */
export function preparationCost(obstacles: number, steps: readonly Step[]): number {
  return 2 * obstacles * steps.length;
}

/** The parts of a shortest route, undefined if there is none, or 'declined' if the search outgrows its basis. */
export function* searchBySlack(problem: SlackProblem, budget: Budget): PausingSearch<Part[] | undefined | 'declined'> {
  budget.spend(preparationCost(problem.obstacles.length, problem.steps));
  const { from, to, facet, obstacles, mostSlack = Infinity } = problem;
  const anchors = [from, to, ...obstacles];
  const basis = new Basis(facet, anchors);
  const moveOf = (step: Step): BasisStep => {
    const vector = basis.vector(step);
    return { step, vector, slack: basis.unit - vector[0] - vector[1] };
  };
  const [u, v] = facet.map(moveOf);
  const isU = ({ vector }: BasisStep): boolean => vector[0] === basis.unit && vector[1] === 0;
  const isV = ({ vector }: BasisStep): boolean => vector[0] === 0 && vector[1] === basis.unit;
  const others = problem.steps.map(moveOf).filter((move) => !isU(move) && !isV(move));

  // A square's room is how far inside a half-plane it is. It is negative outside.
  const halfPlanes = problem.halfPlanes
    .filter(({ normal }) => dot(normal, u.step) > 0 || dot(normal, v.step) <= 0)
    .map(({ normal, least }) => {
      const rooms = anchors.map((anchor) => clamped(bigDot(normal, anchor) - least));
      const roomAt = ({ anchor, dx, dy }: Site): number => rooms[anchor] + normal[0] * dx + normal[1] * dy;
      return { roomAt, gainU: dot(normal, u.step), gainV: dot(normal, v.step) };
    });
  const isInside = (square: Site): boolean =>
    halfPlanes.length === 0 || halfPlanes.every(({ roomAt }) => roomAt(square) >= 0);

  const cosets = new Map<number, Coset<Trigger>>();
  const cosetAt = ({ x, y }: BasisPoint): Coset<Trigger> => {
    const key = basis.cosetOf(x, y);
    const known = cosets.get(key);
    if (known) return known;
    const coset = new Coset<Trigger>();
    cosets.set(key, coset);
    return coset;
  };
  const [start, target, ...blocked] = anchors.map((_, anchor): Site => ({
    x: basis.xs[anchor],
    y: basis.ys[anchor],
    anchor,
    dx: 0,
    dy: 0,
  }));
  // Obstacles, and squares that have been considered as sources.
  const closed = new PointTable();
  for (const square of blocked) {
    closed.add(square.x, square.y);
    cosetAt(square).block(square.x, square.y);
  }

  /**
   * The square one `past` beyond each obstacle is to be offered once a source covers a square one of `moves` before it.
   */
  function addTriggers(past: BasisStep, moves: readonly BasisStep[]): void {
    for (const obstacle of blocked) {
      const next = shifted(obstacle, past, 1);
      const isBlocked = closed.find(next.x, next.y) >= 0;
      if (isBlocked || !isInside(next)) continue;
      for (const move of moves) {
        const trigger = { x: next.x - move.vector[0], y: next.y - move.vector[1], next, move };
        cosetAt(trigger).wait(trigger);
      }
    }
  }
  addTriggers(u, others);
  addTriggers(v, [u, ...others]);
  cosetAt(target).wait({ x: target.x, y: target.y, next: target, move: undefined });
  for (const coset of cosets.values()) coset.prepare();

  const queue = new BucketQueue<Source>();
  const offer = (source: Source): void => {
    if (closed.find(source.x, source.y) >= 0) return;
    budget.spend(1);
    queue.push(queue.priority + (source.move?.slack ?? 0), source);
  };

  /**
   * For a move from a source that lands outside a half-plane. The elbows that the move shifts begin outside too, but
   * may come back in. For each corner at which such an elbow can turn from u to v, this offers its first square inside.
   */
  function offerEntries(source: Source, move: BasisStep, coset: Coset<Trigger>): void {
    for (let corner = shifted(source, move, 1); ; corner = shifted(corner, u, 1)) {
      const violated = halfPlanes.filter(({ roomAt }) => roomAt(corner) < 0);
      const countsOfV = violated.map(({ roomAt, gainV }) => (gainV > 0 ? Math.ceil(-roomAt(corner) / gainV) : 0));
      const entry = shifted(corner, v, Math.max(0, ...countsOfV));
      const isReached = isInside(entry) && coset.isClear(source, entry.x - move.vector[0], entry.y - move.vector[1]);
      if (isReached) offer(asSource(entry, source, move));
      const wouldUHelp = violated.some(({ gainU }) => gainU > 0);
      if (!wouldUHelp) return;
    }
  }

  function partsTo(last: Source): Part[] {
    const onBoard = ({ anchor, dx, dy }: Site): Point => afterStep(anchors[anchor], [dx, dy]);
    const parts: Part[] = [];
    for (let at = last; at.parent; at = at.parent) {
      const { move, parent } = at;
      if (move) parts.push([{ steps: [move.step], times: 1n }]);
      const endOfElbow = move ? shifted(at, move, -1) : at;
      const counts = basis.counts(offsetOf(onBoard(parent), onBoard(endOfElbow)));
      parts.push(facet.map((step, i) => ({ steps: [step], times: counts[i] })));
    }
    return parts.reverse();
  }

  /** Offers the sources that follow from this one. If this one covers the target, it returns the target instead. */
  function expand(source: Source): Source | undefined {
    const closedBefore = closed.size;
    const coset = cosetAt(source);
    const wasClosed = closed.add(source.x, source.y) < closedBefore;
    if (wasClosed || !coset.admit(source)) return undefined;
    for (const { next, move } of coset.takeReached(source)) {
      const reached = asSource(next, source, move);
      const isTarget = move === undefined;
      if (isTarget) return reached;
      offer(reached);
    }
    for (const move of others) {
      const next = shifted(source, move, 1, source);
      if (isInside(next)) offer(next);
      else offerEntries(source, move, coset);
    }
    budget.spend(costOfTrying(others));
    return undefined;
  }

  offer(asSource(start, undefined, undefined));
  for (let source = queue.pop(), taken = 1; source; source = queue.pop(), taken++) {
    if (queue.priority > mostSlack * basis.unit) break;
    if (Math.max(Math.abs(source.dx), Math.abs(source.dy)) > basis.range) return 'declined';
    const arrival = expand(source);
    if (arrival) return partsTo(arrival);
    if (taken % PAUSE_EVERY === 0) yield;
  }
  return undefined;
}

function asSource({ x, y, anchor, dx, dy }: Site, parent: Source | undefined, move: BasisStep | undefined): Source {
  return { x, y, anchor, dx, dy, parent, move };
}

/** The square that a move, made so many times, leads to from a site. */
function shifted({ x, y, anchor, dx, dy }: Site, move: BasisStep, times: number, parent?: Source): Source {
  const { step, vector } = move;
  return {
    x: x + times * vector[0],
    y: y + times * vector[1],
    anchor,
    dx: dx + times * step[0],
    dy: dy + times * step[1],
    parent,
    move,
  };
}
