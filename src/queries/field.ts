// A field: for each square of a rectangle, its distance from the nearest of some starts.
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

/**
 * Which squares a field covers. An unbounded board needs one of the two options, and a long-range rider needs `window`.
 */
export interface FieldOptions<T extends Integer = number> {
  /** The rectangle to report, with `corner` as its lower left square. Routes may leave the window. */
  readonly window?: { readonly corner: Place<T>; readonly width: Integer; readonly height: Integer };
  /**
   * Squares that need more moves than this get -1. On an unbounded or huge board without a `window`, the field covers the
   * box that this many moves could reach.
   */
  readonly maxMoves?: Integer;
}

/** The distances to a rectangle of squares. */
export interface Field<T extends Integer = number> {
  /** The rectangle's lower left square, whose distance is `moves[0]`. */
  readonly corner: Square<T>;
  /** The number of columns. */
  readonly width: number;
  /** The number of rows. */
  readonly height: number;
  /**
   * The distance to each square, at y * width + x, with x and y counted from `corner`. It is -1 for a square that is
   * blocked, off the board, unreachable or beyond `maxMoves`.
   */
  readonly moves: Int32Array;
}

export function field(pathfinder: Pathfinder, starts: readonly Point[], options: FieldOptions<Integer>): Field<bigint> {
  checkOptions(options, ['window', 'maxMoves']);
  const { window } = options;
  const maxMoves = options.maxMoves === undefined ? undefined : readAtLeast(0n, options.maxMoves, 'maxMoves');
  const box = window === undefined ? defaultBox(pathfinder.problem, starts, maxMoves) : readWindow(window);
  checkFieldSize(box);
  const moves = fill(pathfinder, starts, box, Number(maxMoves ?? Infinity));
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

/** Off a grid, the box that `maxMoves` could reach, if the piece's moves can be listed. Otherwise the whole board. */
function defaultBox({ board, piece, traits }: Problem, starts: readonly Point[], maxMoves: bigint | undefined): Box {
  if (maxMoves !== undefined && piece.onEmptyBoard && !traits.grid) {
    return clip(board, boxAround(starts, maxMoves * BigInt(piece.onEmptyBoard.reach)));
  }
  if (typeof board !== 'string') return { corner: [0n, 0n], width: board[0], height: board[1] };
  throw badOption(`On an unbounded board a field needs a window${piece.onEmptyBoard ? ' or maxMoves' : ''}.`);
}

function fill(pathfinder: Pathfinder, starts: readonly Point[], box: Box, maxMoves: number): Int32Array {
  const { board, obstacles } = pathfinder.problem;
  const onBoard = clip(board, box);
  const freeStarts = starts.filter((start) => !obstacles?.has(start));
  if (freeStarts.length === 0 || areaOf(onBoard) === 0n) return new Int32Array(Number(areaOf(box))).fill(UNREACHED);
  const entries = pathfinder.ask('field', { starts: freeStarts, box: onBoard, maxMoves });
  return copyBox(entries, onBoard, box);
}
