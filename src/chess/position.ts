// A position as one knight sees it. The other pieces stand still. The knight is lifted off the board before attacks are
// worked out, since it no longer shields any square once it moves.
import { Chess, SQUARES, type Square as ChessSquare } from 'chess.js';
import { badOption, KnightpathError } from '../model/errors.js';
import { formatSquare, pointOfName } from '../model/names.js';
import { samePoint, type Point } from '../model/square.js';
import { losesMaterial } from './exchange.js';
import { opponentOf, type ChessPiece, type Position, type Side } from './fen.js';

export interface KnightView {
  readonly knight: ChessPiece;
  /** Every piece, the knight included. */
  readonly pieces: readonly ChessPiece[];
  /** The squares that the other side attacks or defends, except the knight's own square and any that `trades` allows. */
  readonly attacked: readonly Point[];
  /** Whether an attack counts only if it would win material. */
  readonly trades: boolean;
  /** The piece that would give check if the knight moved. */
  readonly pinnedBy: ChessPiece | undefined;
  /** The pieces that give check to the knight's king as it stands. */
  readonly checkedBy: readonly ChessPiece[];
  /** The pieces that give check to the other king once the knight is lifted. */
  readonly checksBy: readonly ChessPiece[];
}

/** The sides as chess.js names them. */
const SIDE_LETTERS = { white: 'w', black: 'b' } as const;

export function pieceOn(pieces: readonly ChessPiece[], square: Point): ChessPiece | undefined {
  return pieces.find((piece) => samePoint(piece.square, square));
}

export function describePiece({ side, kind, square }: ChessPiece): string {
  return `the ${side} ${kind} on ${formatSquare(square)}`;
}

/** The knight on `square`, of either side. By default, the only one of the side to move. */
export function findKnight({ pieces, turn }: Position, square?: Point): ChessPiece {
  const knights = pieces.filter(({ kind }) => kind === 'knight');
  if (knights.length === 0) throw new KnightpathError('invalid-fen', 'The FEN has no knight. Add an N or an n.');
  // A bare placement does not say whose move it is. White comes first, if it has a knight.
  const side = turn ?? (knights.some((knight) => knight.side === 'white') ? 'white' : 'black');
  const found = knights.filter((knight) => (square ? samePoint(knight.square, square) : knight.side === side));
  if (found.length === 1) return found[0];

  const count = found.length === 0 ? 'no' : found.length;
  const cause = square
    ? `There is no knight on ${formatSquare(square)}.`
    : `It is ${side}'s move, and ${side} has ${count} knights.`;
  const candidates = found.length > 0 ? found : knights;
  const choices = candidates.map((knight) => `${formatSquare(knight.square)} (${knight.side})`);
  throw badOption(`${cause} Name the knight that moves: ${choices.join(' or ')}.`);
}

/** With `trades`, an attack counts only if it would win material. */
export function viewOf({ placement, pieces }: Position, knight: ChessPiece, trades = false): KnightView {
  const chess = new Chess(`${placement} w - - 0 1`, { skipValidation: true });
  const enemy = opponentOf(knight.side);
  const nameOf = ({ square }: ChessPiece): ChessSquare => formatSquare(square) as ChessSquare;
  function checkersOf(side: Side): ChessPiece[] {
    const king = pieces.find((piece) => piece.kind === 'king' && piece.side === side);
    const names = king ? chess.attackers(nameOf(king), SIDE_LETTERS[opponentOf(side)]) : [];
    return pieces.filter((piece) => names.includes(nameOf(piece)));
  }

  const checkedBy = checkersOf(knight.side);
  chess.remove(nameOf(knight));
  const otherSquares = SQUARES.filter((name) => name !== nameOf(knight));
  const attacked = otherSquares.filter((name) => chess.isAttacked(name, SIDE_LETTERS[enemy])).map(pointOfName);
  return {
    knight,
    pieces,
    attacked: trades ? attacked.filter((square) => losesMaterial(pieces, knight, square)) : attacked,
    trades,
    pinnedBy: checkersOf(knight.side).find((piece) => !checkedBy.includes(piece)),
    checkedBy,
    checksBy: checkersOf(enemy),
  };
}

export function holdsEnemy({ pieces, knight }: KnightView, square: Point): boolean {
  return pieceOn(pieces, square)?.side === opponentOf(knight.side);
}
