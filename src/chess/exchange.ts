// Judges an exchange: the legal captures on one square, where each side chooses its best capture or stops. Taking with
// the cheapest piece is not always best, since each capture opens lines, so every order of captures is searched.
import type { Point } from '../model/square.js';
import { CaptureBoard, numberOf, type Occupant } from './capture-board.js';
import { opponentOf, type ChessPiece } from './fen.js';

/** No legal capture leaves a king to be taken, so its value only puts it last among the pieces that may capture. */
const VALUES = { pawn: 1, knight: 3, bishop: 3, rook: 5, queen: 9, king: 100 } as const;

/** Whether the other side comes out ahead if the knight lands on `landing`, taking any piece there. */
export function losesMaterial(pieces: readonly ChessPiece[], knight: ChessPiece, landing: Point): boolean {
  const board = new CaptureBoard(pieces.filter((piece) => piece !== knight));
  const square = numberOf(landing);
  const taken = board.at(square);
  if (taken?.kind === 'king') return false;
  board.put(square, knight);

  // The pieces that have captured so far are kept as a set, in which each piece is a power of two. At most 35 pieces
  // can ever capture on one square, so the sum is exact.
  const bits = new Map<number, number>();
  function bitOf(from: number): number {
    const bit = bits.get(from) ?? 2 ** bits.size;
    bits.set(from, bit);
    return bit;
  }
  const known = new Map<string, boolean>();

  /** Whether the side that may take `victim` can win more than `margin`, after the pieces in `used` have captured. */
  function canWin(victim: Occupant, margin: number, used: number): boolean {
    const key = `${used} ${victim.kind} ${margin}`;
    const result = known.get(key) ?? attackersOf(victim).some((from) => canWinBy(from, victim, margin, used));
    known.set(key, result);
    return result;
  }

  /** The cheapest come first, since they are the likeliest to win. Only speed rests on the order. */
  function attackersOf(victim: Occupant): number[] {
    const valueOn = (from: number): number => VALUES[(board.at(from) as Occupant).kind];
    return board.attackers(square, opponentOf(victim.side)).sort((one, other) => valueOn(one) - valueOn(other));
  }

  /** The same as `canWin`, where the piece on `from` makes the capture. */
  function canWinBy(from: number, victim: Occupant, margin: number, used: number): boolean {
    const attacker = board.at(from) as Occupant;
    const arrived = promoted(attacker, landing);
    const gain = VALUES[victim.kind] + VALUES[arrived.kind] - VALUES[attacker.kind];
    const surplus = gain - margin;
    if (surplus <= 0) return false;
    board.put(from, undefined);
    board.put(square, arrived);
    // The capture fails if the reply wins the whole surplus back, which is to win more than surplus - 1.
    const isLegal = !board.isInCheck(attacker.side);
    const isWon = isLegal && !canWin(arrived, surplus - 1, used + bitOf(from));
    board.put(square, victim);
    board.put(from, attacker);
    return isWon;
  }

  const knightsGain = taken ? VALUES[taken.kind] : 0;
  return canWin(knight, knightsGain, 0);
}

/**
 * A pawn that reaches its last rank becomes a queen. A lesser piece is never better: the same replies are legal, and if
 * the new piece is taken back, only the pawn is lost either way.
 */
function promoted(attacker: Occupant, [, y]: Point): Occupant {
  const lastRank = attacker.side === 'white' ? 7n : 0n;
  return attacker.kind === 'pawn' && y === lastRank ? { side: attacker.side, kind: 'queen' } : attacker;
}
