import { intersection, type Box } from './box.js';
import { badOption, KnightpathError, quote, shorten } from './errors.js';
import { readAtLeast, type Integer } from './integer.js';
import { pointOf } from './names.js';
import { clamped, type Point } from './square.js';

/**
 * A board. The half-plane has the squares with y >= 0, and the quadrant those with x, y >= 0. A rectangle has x from 0
 * to width - 1 and y from 0 to height - 1, and its sides may be any whole numbers from 1.
 */
export type BoardOption = 'infinite' | 'half-plane' | 'quadrant' | readonly [width: Integer, height: Integer];

export type Rectangle = readonly [width: bigint, height: bigint];

export type Board = 'infinite' | 'half-plane' | 'quadrant' | Rectangle;

export const CHESSBOARD: Rectangle = [8n, 8n];

export function readBoard(board: unknown = 'infinite'): Board {
  if (board === 'infinite' || board === 'half-plane' || board === 'quadrant') return board;
  if (Array.isArray(board) && board.length === 2) {
    return [readAtLeast(1n, board[0], "A board's width"), readAtLeast(1n, board[1], "A board's height")];
  }
  throw badOption(`${quote(board)} is not a board. Use "infinite", "half-plane", "quadrant" or [width, height].`);
}

export function isOnBoard(board: Board, [x, y]: Point): boolean {
  if (typeof board !== 'string') return x >= 0n && y >= 0n && x < board[0] && y < board[1];
  return board === 'infinite' || (y >= 0n && (board === 'half-plane' || x >= 0n));
}

/** The board has left <= x < right and bottom <= y < top. An edge that the board lacks is undefined. */
export function edgesOf(board: Board): [left?: bigint, bottom?: bigint, right?: bigint, top?: bigint] {
  if (typeof board !== 'string') return [0n, 0n, ...board];
  if (board === 'infinite') return [];
  return [board === 'quadrant' ? 0n : undefined, 0n];
}

/** The same edges for a search, which works in numbers and counts from `origin`. A missing edge is infinitely far. */
export function edgesAround(board: Board, origin: Point): [left: number, bottom: number, right: number, top: number] {
  // The edges are an x, a y, an x and a y, so side % 2 is an edge's axis.
  const edges = edgesOf(board).map((edge, side) => (edge === undefined ? undefined : clamped(edge - origin[side % 2])));
  const [left = -Infinity, bottom = -Infinity, right = Infinity, top = Infinity] = edges;
  return [left, bottom, right, top];
}

/** The part of a box that is on the board. If there is none, a side is 0 or less. */
export function clip(board: Board, box: Box): Box {
  const [x, y] = box.corner;
  const [left = x, bottom = y, right = x + box.width, top = y + box.height] = edgesOf(board);
  return intersection(box, { corner: [left, bottom], width: right - left, height: top - bottom });
}

export function describeBoard(board: Board): string {
  if (typeof board !== 'string') return `the ${shorten(String(board[0]))}x${shorten(String(board[1]))} board`;
  return board === 'infinite' ? 'the infinite board' : `the ${board}`;
}

/** Says which coordinates the board has, for a user who counts them from `first`. Needs a board with an edge. */
export function describeExtent(board: Board, first = 0n): string {
  if (typeof board === 'string') return board === 'quadrant' ? `x, y >= ${first}` : `y >= ${first}`;
  const [lastX, lastY] = board.map((side) => shorten(String(side - 1n + first)));
  return `x from ${first} to ${lastX}, y from ${first} to ${lastY}`;
}

/** Reads a caller's name or coordinates of a square, which must be on the board. */
export function readPlace(board: Board, square: unknown): Point {
  const point = pointOf(square);
  if (isOnBoard(board, point)) return point;
  throw new KnightpathError(
    'off-board',
    `${quote(square)} is off ${describeBoard(board)}, which has ${describeExtent(board)}.`,
  );
}

/**
 * A grid is a rectangle that is small enough to be held in arrays. It has at most this many squares, counting a border
 * of two squares all round.
 */
export const LARGEST_GRID = 2 ** 27;

/** The sides as numbers, or undefined if the board is not a grid. */
export function gridSides(board: Board): [width: number, height: number] | undefined {
  if (typeof board === 'string') return undefined;
  const sides: [number, number] = [Number(board[0]), Number(board[1])];
  return (sides[0] + 4) * (sides[1] + 4) > LARGEST_GRID ? undefined : sides;
}
