// The edges and obstacles that a piece may meet within some moves of its start, as offsets from there.
import { bezout, min } from '../../math/bigint.js';
import { along, cross, dot, facetToward, hullOf, LONGEST_HULL_STEP, type Hull, type Vector } from '../../math/hull.js';
import { latticeOf } from '../../math/lattice.js';
import { edgesOf } from '../../model/board.js';
import type { Leaps } from '../../model/piece.js';
import type { Problem } from '../../model/problem.js';
import { offsetOf, type Point } from '../../model/square.js';
import { reachOf, type Step } from '../../model/step.js';

/** The direction into the board from each edge, in the order of `edgesOf`. */
const NORMALS: readonly Vector[] = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
];

/** A piece's steps divided by their common factor, `scale`. The (2, 4)-leaper is the knight at scale 2. */
export interface ScaledPiece {
  readonly scale: bigint;
  readonly steps: readonly Step[];
  readonly hull: Hull;
  readonly isLeaper: boolean;
  /** Whether an offset, not scaled, is a sum of steps and their opposites. The piece meets no other square. */
  readonly isOnLattice: (offset: Point) => boolean;
}

export interface Edge {
  readonly normal: Vector;
  /** How many ranks or files of the board lie between the start and the edge. */
  readonly room: number;
}

/** Offsets are divided by the piece's scale. Those too large to be exact in numbers are also far too large to flood. */
export interface Surroundings {
  readonly edges: readonly Edge[];
  readonly blocked: readonly Vector[];
  /** No edge or obstacle that was left out can be met in fewer moves than this. Undefined if none can ever be met. */
  readonly horizon: bigint | undefined;
}

/** Undefined if even the scaled steps are too long for the arithmetic of a hull to be exact. */
export function scaledPiece({ steps: unscaled, leaper }: Leaps): ScaledPiece | undefined {
  const scale = unscaled.flat().reduce((gcd, entry) => bezout(gcd, BigInt(Math.abs(entry)))[0], 0n);
  const steps = unscaled.map(([dx, dy]): Step => [dx / Number(scale), dy / Number(scale)]);
  if (reachOf(steps) > LONGEST_HULL_STEP) return undefined;
  return { scale, steps, hull: hullOf(steps), isLeaper: leaper !== undefined, isOnLattice: latticeOf(unscaled) };
}

/** The furthest that one move goes against a normal. */
function speedAgainst(steps: readonly Step[], normal: Vector): number {
  return steps.reduce((most, step) => Math.max(most, -dot(normal, step)), 0);
}

export function surroundingsOf(
  { board, obstacles }: Problem,
  { scale, steps, hull, isOnLattice }: ScaledPiece,
  from: Point,
  moves: bigint,
): Surroundings {
  let horizon: bigint | undefined;
  function leaveOut(leastMoves: bigint): void {
    horizon = min(horizon ?? leastMoves, leastMoves);
  }

  const edges: Edge[] = [];
  for (const [side, line] of edgesOf(board).entries()) {
    const normal = NORMALS[side];
    const speed = BigInt(speedAgainst(steps, normal));
    if (line === undefined || speed === 0n) continue;
    const start = from[side % 2];
    const isLeftOrBottom = side < 2;
    const room = (isLeftOrBottom ? start - line : line - 1n - start) / scale;
    const leastMoves = room / speed + 1n;
    if (leastMoves > moves) leaveOut(leastMoves);
    else edges.push({ normal, room: Number(room) });
  }

  const blocked: Vector[] = [];
  for (const obstacle of obstacles?.list() ?? []) {
    const offset = offsetOf(from, obstacle);
    const facet = isOnLattice(offset) ? facetToward(hull, offset) : undefined;
    if (!facet) continue;
    // The offset is (α u + β v) / unit, where u and v are the facet's steps. No move adds more than `unit` to α + β.
    const [α, β] = along(facet, offset);
    const unit = BigInt(cross(...facet)) * scale;
    const leastMoves = (α + β + unit - 1n) / unit;
    if (leastMoves > moves) leaveOut(leastMoves);
    else blocked.push([Number(offset[0] / scale), Number(offset[1] / scale)]);
  }
  return { edges, blocked, horizon };
}
