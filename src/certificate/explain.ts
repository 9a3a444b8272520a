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

/** A certificate for the knight's distance on an open board, by default the infinite one. O(1) at any size. */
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
  const [start, end] = [readPlace(board, from), readPlace(board, to)];
  checkOneKind([from, to]);
  if ([...start, ...end, ...(typeof board === 'string' ? [] : board)].some(isTooLarge)) {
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

/** Built on first use, as that takes far longer than a certificate does. */
let tooLarge: bigint | undefined;

function isTooLarge(value: bigint): boolean {
  // A sum of four coordinates can be one digit longer than they are.
  return abs(value) >= (tooLarge ??= 10n ** BigInt(MOST_DIGITS - 1));
}

function pair([x, y]: readonly [Integer, Integer]): Pair {
  return [String(x), String(y)];
}

function neighbours(board: Board, point: Point): Point[] {
  return KNIGHT_STEPS.map((step) => afterStep(point, step)).filter((next) => isOnBoard(board, next));
}

function whyNoneIsShorter(board: Board, from: Point, to: Point, distance: bigint): Reason {
  const [dx, dy] = offsetOf(from, to);
  const [signX, signY] = [dx < 0n ? -1n : 1n, dy < 0n ? -1n : 1n];
  // Below the midline the longer side is the scarce thing, and above it the sum of both.
  const [weights, perMove]: [Point, bigint] =
    abs(dx) >= 2n * abs(dy) ? [[signX, 0n], 2n] : abs(dy) >= 2n * abs(dx) ? [[0n, signY], 2n] : [[signX, signY], 3n];
  const gap = weights[0] * dx + weights[1] * dy;
  const bound = (gap + perMove - 1n) / perMove;
  if (distance - bound <= 1n) {
    return {
      kind: 'gain',
      weights: pair(weights),
      gap: String(gap),
      perMove: String(perMove),
      colour: bound < distance,
    };
  }

  // The exceptions are at most 5 moves apart, so this search is small.
  const reached = new Map([[String(from), from]]);
  for (let moves = 1n; moves < distance; moves++) {
    for (const next of [...reached.values()].flatMap((point) => neighbours(board, point))) {
      reached.set(String(next), next);
    }
  }
  return { kind: 'search', squares: String(reached.size) };
}

function whyThereIsNone(board: Board, from: Point, to: Point): Reason {
  if (neighbours(board, from).length === 0) return { kind: 'stuck', end: 'from' };
  if (neighbours(board, to).length === 0) return { kind: 'stuck', end: 'to' };
  const remainder = ([x, y]: Point): bigint => (board[1] === 2n ? x + 2n * y : y + 2n * x) % 4n;
  return { kind: 'strip', remainders: pair([remainder(from), remainder(to)]) };
}
