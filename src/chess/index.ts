// The entry knightpath/chess, which makes a solver from a chess position.
import { CHESSBOARD, readPlace } from '../model/board.js';
import { badOption } from '../model/errors.js';
import type { Integer } from '../model/integer.js';
import { formatSquare } from '../model/names.js';
import { checkOptions, readFlag } from '../model/options.js';
import { createSolver, type Solver } from '../api/solver.js';
import type { Place } from '../model/square.js';
import { readFen } from './fen.js';
import { findKnight, holdsEnemy, viewOf } from './position.js';
import { chessSceneOf } from './scene.js';

/** Which knight of a position moves, and where it may land. */
export interface FenOptions {
  /** The square of the knight that moves. The default is the only knight of the side to move. */
  readonly knight?: Place<Integer>;
  /** Also block every square that the other side attacks, except the square that the knight stands on. */
  readonly safe?: boolean;
  /** With `safe`, allow an attacked square where the legal captures there would win the other side no material. */
  readonly trades?: boolean;
  /** A square whose enemy piece may be taken on arrival. That piece keeps its attacks until then. */
  readonly capture?: Place<Integer>;
}

/**
 * Makes a solver for one knight of a chess position. The other pieces stand still and block their squares, which are
 * worked out once, in this call.
 *
 * Throws `invalid-fen` for a malformed FEN or one without a knight. Throws `invalid-option` if the options do not single
 * out one knight, if `capture` holds no enemy piece, or if `trades` comes without `safe`.
 */
export function solverFromFen(fen: string, options: FenOptions = {}): Solver {
  checkOptions(options, ['knight', 'safe', 'trades', 'capture']);
  const safe = readFlag(options.safe, 'safe');
  const trades = readFlag(options.trades, 'trades');
  if (trades && !safe) throw badOption('trades needs safe. Give both, or neither.');
  const position = readFen(fen);
  const knight = options.knight === undefined ? undefined : readPlace(CHESSBOARD, options.knight);
  const capture = options.capture === undefined ? undefined : readPlace(CHESSBOARD, options.capture);
  const view = viewOf(position, findKnight(position, knight), trades);
  if (capture && !holdsEnemy(view, capture)) {
    throw badOption(
      `There is no enemy piece on ${formatSquare(capture)} for the ${view.knight.side} knight. Leave out capture.`,
    );
  }
  const { blocked } = chessSceneOf(view, safe, capture ? [capture] : []);
  return createSolver({ board: CHESSBOARD, blocked });
}
