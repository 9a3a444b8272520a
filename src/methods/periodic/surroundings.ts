// The edges and obstacles that a piece may meet within some moves of its start, as offsets from there.
import { bezout, min } from '../../math/bigint.js';
import { along, cross, dot, facetToward, hullOf, LONGEST_HULL_STEP, type Hull, type Vector } from '../../math/hull.js';
import { latticeOf } from '../../math/lattice.js';
import { edgesOf } from '../../model/board.js';
import type { Leaps } from '../../model/piece.js';
import type { Problem } from '../../model/problem.js';
import { offsetOf, type Point } from '../../model/square.js';
import { reachOf, type Step } from '../../model/step.js';

/** Into the board from each edge, in the order of `edgesOf`. */
const NORMALS: readonly Vector[] = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
];

/** A piece's steps divided by their common factor, `scale`. It never meets the squares between. */
export interface ScaledPiece {
  readonly scale: bigint;
  readonly steps: readonly Step[];
  readonly hull: Hull;
  readonly isLeaper: boolean;
  readonly isOnLattice: (offset: Point) => boolean;
}

export interface Edge {
  readonly normal: Vector;
  /** The lines of squares between the start and the edge. */
  readonly room: number;
}

/** In scaled squares. Offsets too large to be exact are also far too large to flood. */
export interface Surroundings {
  readonly edges: readonly Edge[];
  readonly blocked: readonly Vector[];
  /** Nothing that was left out can be met in fewer moves. Undefined if nothing can ever be. */
  readonly horizon: bigint | undefined;
}

/** Undefined if the steps are still too long for a hull. */
export function scaledPiece({ steps: unscaled, leaper }: Leaps): ScaledPiece | undefined {
  const scale = unscaled.flat().reduce((common, entry) => bezout(common, BigInt(Math.abs(entry)))[0], 0n);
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
  function isInReach(leastMoves: bigint): boolean {
    if (leastMoves > moves) horizon = min(horizon ?? leastMoves, leastMoves);
    return leastMoves <= moves;
  }

  const edges = edgesOf(board).flatMap((line, side): Edge[] => {
    const speed = BigInt(speedAgainst(steps, NORMALS[side]));
    if (line === undefined || speed === 0n) return [];
    const room = (side < 2 ? from[side] - line : line - 1n - from[side - 2]) / scale;
    return isInReach(room / speed + 1n) ? [{ normal: NORMALS[side], room: Number(room) }] : [];
  });

  const blocked: Vector[] = [];
  for (const obstacle of obstacles?.list() ?? []) {
    const offset = offsetOf(from, obstacle);
    const facet = isOnLattice(offset) && facetToward(hull, offset);
    if (!facet) continue;
    // No move adds more than 1 to α + β.
    const [[α, β], unit] = [along(facet, offset), BigInt(cross(...facet)) * scale];
    if (isInReach((α + β + unit - 1n) / unit)) blocked.push([Number(offset[0] / scale), Number(offset[1] / scale)]);
  }
  return { edges, blocked, horizon };
}
