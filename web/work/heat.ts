// The distances behind the heat map.
import { indexIn, type Box } from '../../src/model/box.js';
import { createSolver, KnightpathError, type Solver, type SolverOptions } from '../../src/index.js';
import type { Point } from '../../src/model/square.js';

/** Every `stride`th square of a part of the board. Width and height count those samples. */
export interface Patch extends Box<number> {
  readonly stride: bigint;
}

/** A patch with its distances. */
export interface Tile extends Patch {
  /** Each distance less `base`, so that the differences stay exact near 1e30. A square that is not reached has NaN. */
  readonly moves: Float64Array;
  readonly base: bigint;
}

/**
 * A patch that spans more squares is asked one sample at a time, and not as a field.
 * Only speed and memory rest on this.
 */
const LARGEST_FIELD = 4_500_000n;
/** Asking one sample at a time gives up after this long. */
const PATIENCE_MS = 8000;
const SAMPLES_PER_CLOCK_CHECK = 64;

export interface HeatQuestion {
  readonly options: SolverOptions & { readonly blocked: readonly Point[] };
  readonly from: Point;
  /** A piece that a route may end by taking, and that no route passes. */
  readonly capture?: Point;
  readonly patch: Patch;
}

export function heat({ options, from, capture, patch }: HeatQuestion): Tile {
  if (!capture) return tileOf(createSolver(options), from, patch);
  const tile = tileOf(createSolver({ ...options, blocked: [...options.blocked, capture] }), from, patch);
  // The capture's square was blocked so that no route passes it. Its own distance is therefore asked separately.
  const moves = createSolver(options).distance(from, capture);
  const index = indexIn(patch, capture);
  const isInTile = patch.stride === 1n && index >= 0;
  if (isInTile && moves !== undefined) tile.moves[index] = Number(moves - tile.base);
  return tile;
}

function tileOf(solver: Solver, from: Point, patch: Patch): Tile {
  const squaresSpanned = BigInt(patch.width * patch.height) * patch.stride ** 2n;
  try {
    if (squaresSpanned <= LARGEST_FIELD) return byField(solver, from, patch);
  } catch (error) {
    // A field holds 32-bit distances. Single questions have no such limit.
    if (!(error instanceof KnightpathError) || error.code !== 'limit-exceeded') throw error;
  }
  return bySquare(solver, from, patch);
}

function byField(solver: Solver, from: Point, patch: Patch): Tile {
  const { corner, width, height } = patch;
  const stride = Number(patch.stride);
  const window = { corner, width: (width - 1) * stride + 1, height: (height - 1) * stride + 1 };
  const field = solver.field(from, { window });
  const moves = new Float64Array(width * height);
  for (let i = 0; i < moves.length; i++) {
    const column = i % width;
    const row = Math.floor(i / width);
    const entry = field.moves[(row * field.width + column) * stride];
    moves[i] = entry < 0 ? NaN : entry;
  }
  return { ...patch, moves, base: 0n };
}

function bySquare(solver: Solver, from: Point, patch: Patch): Tile {
  const { corner, width, height, stride } = patch;
  const deadline = performance.now() + PATIENCE_MS;
  const moves = new Float64Array(width * height);
  let base: bigint | undefined;
  for (let i = 0; i < moves.length; i++) {
    if (i % SAMPLES_PER_CLOCK_CHECK === 0 && performance.now() > deadline) {
      throw new KnightpathError('limit-exceeded', 'These squares take too long to work out. Zoom in.');
    }
    const x = corner[0] + BigInt(i % width) * stride;
    const y = corner[1] + BigInt(Math.floor(i / width)) * stride;
    const distance = solver.distance(from, [x, y]);
    if (distance === undefined) {
      moves[i] = NaN;
    } else {
      base ??= distance;
      moves[i] = Number(distance - base);
    }
  }
  return { ...patch, moves, base: base ?? 0n };
}
