import type { Engine } from './engine.js';
import { KnightpathError } from './errors.js';
import type { Integer } from './integer.js';
import type { Place, Point, Square } from './square.js';

export interface FieldOptions<T extends Integer = number> {
  /** The squares to report, from the lower left `corner`. Routes may leave the window. */
  readonly window?: { readonly corner: Place<T>; readonly width: Integer; readonly height: Integer };
  readonly maxMoves?: Integer;
}

export interface Field<T extends Integer = number> {
  readonly corner: Square<T>;
  readonly width: number;
  readonly height: number;
  /** The distance to each square, at y * width + x from the corner. -1 is not reached. */
  readonly moves: Int32Array;
}

export function field(engine: Engine, from: Point): Field<bigint> {
  const { grid } = engine;
  if (!grid) throw new KnightpathError('limit-exceeded', 'This board is too large for a grid.');
  return {
    corner: [0n, 0n],
    width: grid.width,
    height: grid.height,
    moves: grid.flood(Number(from[0]), Number(from[1])),
  };
}
