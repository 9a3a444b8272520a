// A board on which captures are made and taken back. An exchange on a crowded board tries thousands of captures, and
// chess.js is too slow for that: to make one move, it lists and names all of a side's moves. The tests check that this
// board gives the same results as chess.js.
import type { Point } from '../model/square.js';
import { KNIGHT_STEPS, leaperSteps, type Step } from '../model/step.js';
import { opponentOf, type ChessPiece, type Side } from './fen.js';

export type Occupant = Pick<ChessPiece, 'side' | 'kind'>;

const DIRECTIONS = [...leaperSteps([0, 1]), ...leaperSteps([1, 1])];

/** Here a square is a number, from 0 for a1 to 63 for h8. */
export function numberOf([x, y]: Point): number {
  return Number(8n * y + x);
}

/** The squares that repeating a step leads to, nearest first. */
function rayFrom(square: number, [dx, dy]: Step): number[] {
  const x = (square % 8) + dx;
  const y = Math.floor(square / 8) + dy;
  const isOnBoard = x >= 0 && x < 8 && y >= 0 && y < 8;
  return isOnBoard ? [8 * y + x, ...rayFrom(8 * y + x, [dx, dy])] : [];
}

/** For each square, the squares a knight's move away, and the ray of squares in each of the queen's directions. */
const SURROUNDINGS = Array.from({ length: 64 }, (_, square) => ({
  leaps: KNIGHT_STEPS.flatMap((step) => rayFrom(square, step).slice(0, 1)),
  rays: DIRECTIONS.map((direction) => ({ direction, squares: rayFrom(square, direction) })),
}));

export class CaptureBoard {
  readonly #occupants = new Array<Occupant | undefined>(64).fill(undefined);
  readonly #kings: Partial<Record<Side, number>> = {};

  constructor(pieces: readonly ChessPiece[]) {
    for (const piece of pieces) this.put(numberOf(piece.square), piece);
  }

  at(square: number): Occupant | undefined {
    return this.#occupants[square];
  }

  /** A king may be moved, but not left off the board. */
  put(square: number, occupant: Occupant | undefined): void {
    this.#occupants[square] = occupant;
    if (occupant?.kind === 'king') this.#kings[occupant.side] = square;
  }

  /** The squares of the pieces of `side` that attack `square`, pinned or not. */
  attackers(square: number, side: Side): number[] {
    const { leaps, rays } = SURROUNDINGS[square];
    const found = leaps.filter((from) => this.at(from)?.kind === 'knight' && this.at(from)?.side === side);
    for (const { direction, squares } of rays) {
      const from = squares.find((each) => this.at(each));
      if (from === undefined) continue;
      const occupant = this.at(from);
      const isAdjacent = from === squares[0];
      if (occupant?.side === side && attacksBack(occupant, direction, isAdjacent)) found.push(from);
    }
    return found;
  }

  /** A side without a king is never in check. */
  isInCheck(side: Side): boolean {
    const king = this.#kings[side];
    return king !== undefined && this.attackers(king, opponentOf(side)).length > 0;
  }
}

/** Whether the first piece in a direction from a square attacks that square. */
function attacksBack({ kind, side }: Occupant, [dx, dy]: Step, isAdjacent: boolean): boolean {
  const isDiagonal = dx !== 0 && dy !== 0;
  switch (kind) {
    case 'pawn':
      // The direction leads to the pawn, so a white pawn attacks from the rank below.
      return isAdjacent && isDiagonal && dy === (side === 'white' ? -1 : 1);
    case 'knight':
      return false;
    case 'bishop':
      return isDiagonal;
    case 'rook':
      return !isDiagonal;
    case 'queen':
      return true;
    case 'king':
      return isAdjacent;
  }
}
