// Reads and checks a FEN. chess.js cannot do that job: it refuses a position without kings, and with its checks turned
// off it misreads a malformed FEN.
import { KnightpathError, quote } from '../model/errors.js';
import type { Point } from '../model/square.js';
import { fenIn, LONGEST_POSITION } from './copied.js';

export type Side = 'white' | 'black';

export function opponentOf(side: Side): Side {
  return side === 'white' ? 'black' : 'white';
}

const KINDS = { p: 'pawn', n: 'knight', b: 'bishop', r: 'rook', q: 'queen', k: 'king' } as const;

export type PieceKind = (typeof KINDS)[keyof typeof KINDS];

export interface ChessPiece {
  readonly square: Point;
  readonly side: Side;
  readonly kind: PieceKind;
  /** As in a FEN: upper case for white. */
  readonly letter: string;
}

export interface Position {
  /** The FEN's first field, which says where the pieces stand. */
  readonly placement: string;
  readonly pieces: readonly ChessPiece[];
  /** Undefined if the FEN has only its placement. */
  readonly turn: Side | undefined;
}

/** The fields that may follow the placement, in order. */
const LATER_FIELDS = [
  { name: 'side to move', pattern: /^[wb]$/, expected: 'w or b' },
  {
    name: 'castling field',
    // The lookahead refuses a letter that comes twice.
    pattern: /^(?:-|(?!.*(.).*\1)[KQA-Hkqa-h]{1,4})$/,
    expected: '- or some of KQkq, or the files of the rooks, such as HAha',
  },
  { name: 'en passant square', pattern: /^(?:-|[a-h][36])$/, expected: '- or a square on rank 3 or 6' },
  { name: 'halfmove clock', pattern: /^\d+$/, expected: 'a whole number' },
  { name: 'move number', pattern: /^\d+$/, expected: 'a whole number' },
];

export function readFen(fen: unknown): Position {
  if (typeof fen !== 'string' || fen.length > LONGEST_POSITION) throw notAFen(fen);
  const [placement, ...later] = fenIn(fen).split(' ');
  if (!placement.includes('/')) throw notAFen(fen);
  const pieces = readPlacement(placement);
  checkLaterFields(later);
  if (later.length === 0) return { placement, pieces, turn: undefined };
  return { placement, pieces, turn: later[0] === 'w' ? 'white' : 'black' };
}

function readPlacement(placement: string): ChessPiece[] {
  const ranks = placement.split('/');
  const stray = /[^pnbrqkPNBRQK\d/]/u.exec(placement);
  if (stray) {
    throw badFen(`has ${quote(stray[0])}, which is no chess piece. Use PNBRQK for white and pnbrqk for black.`);
  }
  if (ranks.length !== 8) throw badFen(`has ${ranks.length} ranks. Only the 8x8 board is read; use a map for others.`);

  const pieces = ranks.flatMap((rank, index) => readRank(rank, 7 - index));
  for (const side of ['white', 'black']) {
    const kings = pieces.filter((piece) => piece.side === side && piece.kind === 'king').length;
    if (kings > 1) throw badFen(`has ${kings} ${side} kings. Keep one, or none.`);
  }
  return pieces;
}

function checkLaterFields(fields: readonly string[]): void {
  fields.forEach((field, index) => {
    if (index === LATER_FIELDS.length) throw badFen(`goes on after its six fields, with ${quote(field)}. Remove that.`);
    const { name, pattern, expected } = LATER_FIELDS[index];
    if (!pattern.test(field)) throw badFen(`has ${quote(field)} as its ${name}. Write ${expected}.`);
  });
}

function readRank(rank: string, y: number): ChessPiece[] {
  const where = `on rank ${y + 1}, ${quote(rank)}`;
  const gap = /\d{2,}|0/.exec(rank);
  if (gap) throw badFen(`has the gap ${quote(gap[0])} ${where}. On the 8x8 board a gap is one digit, from 1 to 8.`);
  const pieces: ChessPiece[] = [];
  let x = 0;
  for (const letter of rank) {
    const kind = KINDS[letter.toLowerCase() as keyof typeof KINDS] as PieceKind | undefined;
    if (kind) {
      const side = letter === letter.toUpperCase() ? 'white' : 'black';
      pieces.push({ square: [BigInt(x), BigInt(y)], side, kind, letter });
      x++;
    } else {
      x += Number(letter);
    }
  }
  if (x !== 8) throw badFen(`has ${x} squares ${where}. Only the 8x8 board is read, so each rank needs 8.`);
  return pieces;
}

function notAFen(fen: unknown): KnightpathError {
  return new KnightpathError('invalid-fen', `${quote(fen)} is not a FEN such as "7N/8/8/3q4/8/8/8/8 w - - 0 1".`);
}

function badFen(cause: string): KnightpathError {
  return new KnightpathError('invalid-fen', `The FEN ${cause}`);
}
