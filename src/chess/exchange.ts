// What the legal captures on one square come to, if each side chooses its best and may stop. Taking with the cheapest
// piece is not always best, since each capture opens lines, so every order is searched.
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

  // At most 35 pieces can ever capture on one square, so a set of them is an exact sum of powers of two.
  const bits = new Map<number, number>();
  function bitOf(from: number): number {
    const bit = bits.get(from) ?? 2 ** bits.size;
    bits.set(from, bit);
    return bit;
  }
  const known = new Map<string, boolean>();

  /** Whether taking `prize` can win more than `margin`, once the set of pieces `gone` has captured. */
  function wins(prize: Occupant, margin: number, gone: number): boolean {
    const key = `${gone} ${prize.kind} ${margin}`;
    const result = known.get(key) ?? cheapestFirst(prize).some((from) => winsBy(from, prize, margin, gone));
    known.set(key, result);
    return result;
  }

  function cheapestFirst(prize: Occupant): number[] {
    const valueOn = (from: number): number => VALUES[(board.at(from) as Occupant).kind];
    return board.attackers(square, opponentOf(prize.side)).sort((one, other) => valueOn(one) - valueOn(other));
  }

  function winsBy(from: number, prize: Occupant, margin: number, gone: number): boolean {
    const taker = board.at(from) as Occupant;
    const arrived = promoted(taker, landing);
    const ahead = VALUES[prize.kind] + VALUES[arrived.kind] - VALUES[taker.kind] - margin;
    if (ahead <= 0) return false;
    board.put(from, undefined);
    board.put(square, arrived);
    const isWon = !board.isInCheck(taker.side) && !wins(arrived, ahead - 1, gone + bitOf(from));
    board.put(square, prize);
    board.put(from, taker);
    return isWon;
  }

  return wins(knight, taken ? VALUES[taken.kind] : 0, 0);
}

/** A lesser piece is never better: the same replies are legal, and if it is taken back, only the pawn is lost either way. */
function promoted(taker: Occupant, [, y]: Point): Occupant {
  const lastRank = taker.side === 'white' ? 7n : 0n;
  return taker.kind === 'pawn' && y === lastRank ? { side: taker.side, kind: 'queen' } : taker;
}
