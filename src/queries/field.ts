// Distances from one square to a rectangle of squares.
import { clip, gridSides, LARGEST_GRID } from '../model/board.js';
import type { Box } from '../model/box.js';
import type { Pathfinder } from '../methods/pathfinder.js';
import { badOption, KnightpathError, shorten } from '../model/errors.js';
import { readAtLeast, type Integer } from '../model/integer.js';
import { pointOf } from '../model/names.js';
import { numberDistance } from '../methods/formula/plane.js';
import { checkOptions } from '../model/options.js';
import { clamped } from '../model/moves.js';
import { offsetOf, type Place, type Point, type Square } from '../model/square.js';
import { copyBox, toEntry, UNREACHED } from '../methods/entries.js';
import { searchWindow } from '../methods/sparse/window.js';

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

export function field(pathfinder: Pathfinder, from: Point, options: FieldOptions<Integer>): Field<bigint> {
  checkOptions(options, ['window', 'maxMoves']);
  const limit = options.maxMoves === undefined ? undefined : readAtLeast(0n, options.maxMoves, 'maxMoves');
  const area = options.window === undefined ? defaultBox(pathfinder, from, limit) : readWindow(options.window);
  if (area.width * area.height > LARGEST_GRID) {
    const size = `${shorten(String(area.width))}x${shorten(String(area.height))}`;
    throw new KnightpathError(
      'limit-exceeded',
      `A field of ${size} is over the limit of ${LARGEST_GRID} squares. Ask for a smaller window.`,
    );
  }
  const moves = fill(pathfinder, from, area, limit === undefined ? Infinity : Number(limit));
  return { corner: area.corner, width: Number(area.width), height: Number(area.height), moves };
}

function readWindow(window: NonNullable<FieldOptions<Integer>['window']>): Box {
  checkOptions(window, ['corner', 'width', 'height']);
  return {
    corner: pointOf(window.corner),
    width: readAtLeast(1n, window.width, "A window's width"),
    height: readAtLeast(1n, window.height, "A window's height"),
  };
}

/** The whole board if it fits a grid, and otherwise as far as `maxMoves` could lead. */
function defaultBox({ problem: { board, piece } }: Pathfinder, from: Point, maxMoves: bigint | undefined): Box {
  if (typeof board !== 'string' && (maxMoves === undefined || gridSides(board))) {
    return { corner: [0n, 0n], width: board[0], height: board[1] };
  }
  if (maxMoves === undefined) {
    throw badOption('On an unbounded board a field needs a window or maxMoves.');
  }
  const radius = maxMoves * BigInt(piece.reach);
  return clip(board, {
    corner: [from[0] - radius, from[1] - radius],
    width: 2n * radius + 1n,
    height: 2n * radius + 1n,
  });
}

function fill(pathfinder: Pathfinder, from: Point, area: Box, maxMoves: number): Int32Array {
  const { board, piece, obstacles } = pathfinder.problem;
  const shown = clip(board, area);
  if (obstacles?.has(from) || shown.width <= 0n || shown.height <= 0n) {
    return new Int32Array(Number(area.width * area.height)).fill(UNREACHED);
  }
  if (piece.isKnight && !obstacles && (typeof board === 'string' || board.every((side) => side > 2n))) {
    return copyBox(knightWindow(pathfinder, from, shown, maxMoves), shown, area);
  }
  const { grid } = pathfinder;
  if (!grid) return copyBox(searchWindow(pathfinder, from, shown, maxMoves), shown, area);
  const whole: Box = { corner: [0n, 0n], width: BigInt(grid.width), height: BigInt(grid.height) };
  return copyBox(grid.flood(Number(from[0]), Number(from[1]), maxMoves), whole, area);
}

/** On an open board at least 3 thick, only squares within 3 of the start can differ from the infinite board. */
function knightWindow(pathfinder: Pathfinder, from: Point, area: Box, maxMoves: number): Int32Array {
  const [width, height] = [Number(area.width), Number(area.height)];
  const [left, bottom] = offsetOf(from, area.corner).map(clamped);
  const moves = new Int32Array(width * height);
  for (let y = 0, dy = bottom; y < height; y++, dy++) {
    for (let x = 0, dx = left; x < width; x++, dx++) {
      const isNear = Math.abs(dy) <= 3 && Math.abs(dx) <= 3;
      const distance = isNear
        ? pathfinder.distance(from, [from[0] + BigInt(dx), from[1] + BigInt(dy)])
        : numberDistance(dx, dy);
      moves[y * width + x] = toEntry(distance, maxMoves);
    }
  }
  return moves;
}
