// Distances from the nearest of some squares to a rectangle of squares.
import { copyBox, UNREACHED } from '../search/entries.js';
import type { Pathfinder } from '../methods/method.js';
import { clip, LARGEST_GRID } from '../model/board.js';
import { areaOf, boxAround, type Box } from '../model/box.js';
import { badOption, overLimit, shorten } from '../model/errors.js';
import { readAtLeast, type Integer } from '../model/integer.js';
import { pointOf } from '../model/names.js';
import { checkOptions } from '../model/options.js';
import type { Problem } from '../model/problem.js';
import type { Place, Point, Square } from '../model/square.js';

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

export function field(pathfinder: Pathfinder, starts: readonly Point[], options: FieldOptions<Integer>): Field<bigint> {
  checkOptions(options, ['window', 'maxMoves']);
  const limit = options.maxMoves === undefined ? undefined : readAtLeast(0n, options.maxMoves, 'maxMoves');
  const box = options.window === undefined ? defaultBox(pathfinder.problem, starts, limit) : readWindow(options.window);
  checkFieldSize(box);
  const moves = fill(pathfinder, starts, box, limit === undefined ? Infinity : Number(limit));
  return { corner: box.corner, width: Number(box.width), height: Number(box.height), moves };
}

export function checkFieldSize(box: Box): void {
  if (areaOf(box) > LARGEST_GRID) {
    const size = `${shorten(String(box.width))}x${shorten(String(box.height))}`;
    throw overLimit(`A field of ${size} is over the limit of ${LARGEST_GRID} squares. Ask for a smaller window.`);
  }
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
function defaultBox({ board, piece, traits }: Problem, starts: readonly Point[], maxMoves: bigint | undefined): Box {
  if (maxMoves !== undefined && piece.onEmptyBoard && !traits.grid) {
    return clip(board, boxAround(starts, maxMoves * BigInt(piece.onEmptyBoard.reach)));
  }
  if (typeof board !== 'string') return { corner: [0n, 0n], width: board[0], height: board[1] };
  throw badOption(`On an unbounded board a field needs a window${piece.onEmptyBoard ? ' or maxMoves' : ''}.`);
}

function fill(pathfinder: Pathfinder, starts: readonly Point[], box: Box, maxMoves: number): Int32Array {
  const { board, obstacles } = pathfinder.problem;
  const shown = clip(board, box);
  const free = starts.filter((start) => !obstacles?.has(start));
  if (free.length === 0 || areaOf(shown) === 0n) return new Int32Array(Number(areaOf(box))).fill(UNREACHED);
  return copyBox(pathfinder.ask('field', { starts: free, box: shown, maxMoves }), shown, box);
}
