// Writes certificates. The route comes from the knight's formulas, and verify.ts checks the result without them.
import { isOnBoard, readBoard, readPlace, type Board, type BoardOption } from '../model/board.js';
import { KnightpathError, overLimit } from '../model/errors.js';
import { abs } from '../math/bigint.js';
import type { Integer } from '../model/integer.js';
import { openKnight } from '../methods/formula/knight.js';
import { checkOptions } from '../model/options.js';
import { KNIGHT_STEPS } from '../model/step.js';
import { afterStep, lengthOf } from '../model/run.js';
import { checkOneKind, offsetOf, type Place, type Point } from '../model/square.js';
import { claimOf, MOST_DIGITS, type Certificate, type Pair, type Reason } from './certificate.js';

/**
 * Gives a certificate for the knight's distance on a board without obstacles, by default the infinite one. It takes
 * O(1) arithmetic at any size. Where there is no route, the certificate proves that.
 *
 * Throws `invalid-square` for a name such as "a1" without a `board`, `off-board` for an end outside the board, and
 * `limit-exceeded` for a coordinate or side of 50,000 digits or more.
 */
export function explain<T extends Integer = number>(
  from: Place<T>,
  to: Place<T>,
  options: { readonly board?: BoardOption } = {},
): Certificate {
  checkOptions(options, ['board']);
  const board = readBoard(options.board);
  if (options.board === undefined && (typeof from === 'string' || typeof to === 'string')) {
    throw new KnightpathError('invalid-square', 'Names need a board, since its edges count. Pass { board: [8, 8] }.');
  }
  const start = readPlace(board, from);
  const end = readPlace(board, to);
  checkOneKind([from, to]);
  const sides = typeof board === 'string' ? [] : board;
  if ([...start, ...end, ...sides].some(isTooLarge)) {
    throw overLimit(`A certificate needs coordinates of under ${MOST_DIGITS} digits.`);
  }

  const runs = openKnight(board).runs(start, end);
  const claim = {
    board: typeof board === 'string' ? board : pair(board),
    from: pair(start),
    to: pair(end),
    distance: runs ? String(lengthOf(runs)) : null,
  };
  return {
    version: 1,
    claim: claimOf(claim),
    ...claim,
    legs: (runs ?? []).map(({ steps, times }) => ({ steps: steps.map(pair), times: String(times) })),
    reason: runs ? whyNoneIsShorter(board, start, end, lengthOf(runs)) : whyThereIsNone(board, start, end),
  };
}

/** This bound is worked out on first use, since that takes far longer than making a certificate does. */
let leastTooLarge: bigint | undefined;

function isTooLarge(value: bigint): boolean {
  // One digit is kept spare: a gap is a sum of four coordinates, and can be one digit longer than they are.
  leastTooLarge ??= 10n ** BigInt(MOST_DIGITS - 1);
  return abs(value) >= leastTooLarge;
}

function pair([x, y]: readonly [Integer, Integer]): Pair {
  return [String(x), String(y)];
}

function neighbours(board: Board, point: Point): Point[] {
  return KNIGHT_STEPS.map((step) => afterStep(point, step)).filter((next) => isOnBoard(board, next));
}

function whyNoneIsShorter(board: Board, from: Point, to: Point, distance: bigint): Reason {
  const [dx, dy] = offsetOf(from, to);
  const { weights, perMove } = tightestMeasure(dx, dy);
  const gap = weights[0] * dx + weights[1] * dy;
  const lowerBound = (gap + perMove - 1n) / perMove;
  // The colours of the ends can add one move to the bound. A distance that is longer still needs a search.
  if (distance > lowerBound + 1n) {
    return { kind: 'search', squares: String(countSquaresWithin(board, from, distance - 1n)) };
  }
  return {
    kind: 'gain',
    weights: pair(weights),
    gap: String(gap),
    perMove: String(perMove),
    colour: lowerBound < distance,
  };
}

/**
 * The measure of progress that bounds the moves best. A move adds at most 2 to one coordinate, and at most 3 to the sum
 * of both. One coordinate gives the better bound where its offset is at least twice the other's.
 */
function tightestMeasure(dx: bigint, dy: bigint): { weights: Point; perMove: bigint } {
  const signX = dx < 0n ? -1n : 1n;
  const signY = dy < 0n ? -1n : 1n;
  if (abs(dx) >= 2n * abs(dy)) return { weights: [signX, 0n], perMove: 2n };
  if (abs(dy) >= 2n * abs(dx)) return { weights: [0n, signY], perMove: 2n };
  return { weights: [signX, signY], perMove: 3n };
}

/** The pairs that need this search are at most 5 moves apart, so it is small. */
function countSquaresWithin(board: Board, from: Point, mostMoves: bigint): number {
  const reached = new Map([[String(from), from]]);
  for (let moves = 0n; moves < mostMoves; moves++) {
    const landings = [...reached.values()].flatMap((point) => neighbours(board, point));
    for (const landing of landings) reached.set(String(landing), landing);
  }
  return reached.size;
}

function whyThereIsNone(board: Board, from: Point, to: Point): Reason {
  if (neighbours(board, from).length === 0) return { kind: 'stuck', end: 'from' };
  if (neighbours(board, to).length === 0) return { kind: 'stuck', end: 'to' };
  // Only a board two squares thick keeps apart two squares that both have a move.
  const hasTwoRanks = board[1] === 2n;
  const remainder = ([x, y]: Point): bigint => (hasTwoRanks ? x + 2n * y : y + 2n * x) % 4n;
  return { kind: 'strip', remainders: pair([remainder(from), remainder(to)]) };
}
