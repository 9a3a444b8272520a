// Static exchange evaluation: what the captures on one square come to, if each side chooses its best and may stop.
import type { Point } from '../model/square.js';
import { KNIGHT_STEPS, leaperSteps, type Step } from '../model/step.js';
import type { ChessPiece, Side } from './fen.js';

const VALUES = { pawn: 1, knight: 3, bishop: 3, rook: 5, queen: 9, king: Infinity } as const;
const DIRECTIONS = [...leaperSteps([0, 1]), ...leaperSteps([1, 1])];

/** Whether the other side comes out ahead if the knight lands on `square`, taking any piece there. */
export function losesMaterial(pieces: readonly ChessPiece[], knight: ChessPiece, square: Point): boolean {
  const [x, y] = square.map(Number);
  const standing = new Map(pieces.filter((piece) => piece !== knight).map((piece) => [String(piece.square), piece]));
  const pieceAt = ([dx, dy]: Step): ChessPiece | undefined => standing.get(`${x + dx},${y + dy}`);
  const knights = KNIGHT_STEPS.flatMap((step) => pieceAt(step) ?? []).filter(({ kind }) => kind === 'knight');
  // Only the first piece of a line can capture. A side's knights are alike, so they may as well stand in line.
  const lines = [
    ...DIRECTIONS.map((direction) => batteryOf(direction, pieceAt)),
    ...['white', 'black'].map((side) => knights.filter((piece) => piece.side === side)),
  ];
  const known = new Map<string, boolean>();

  /** Whether `side` can win more than `margin`, with `prize` on the square and `gone` pieces used from each line. */
  function wins(side: Side, prize: number, margin: number, gone: readonly number[]): boolean {
    const key = `${prize} ${margin} ${gone}`;
    const result =
      known.get(key) ??
      lines.some((line, index) => {
        const piece = line.at(gone[index]);
        if (piece?.side !== side) return false;
        if (prize === VALUES.king) return true;
        const promotion = piece.kind === 'pawn' && y === (side === 'white' ? 7 : 0) ? VALUES.queen - VALUES.pawn : 0;
        const ahead = prize + promotion - margin;
        const after = gone.map((count, other) => (other === index ? count + 1 : count));
        return ahead > 0 && !wins(opponentOf(side), VALUES[piece.kind] + promotion, ahead - 1, after);
      });
    known.set(key, result);
    return result;
  }

  const taken = pieceAt([0, 0]);
  const noneGone = lines.map(() => 0);
  return wins(opponentOf(knight.side), VALUES.knight, taken ? VALUES[taken.kind] : 0, noneGone);
}

/** The pieces in one direction that attack the square, each once those before it have captured. */
function batteryOf([dx, dy]: Step, pieceAt: (offset: Step) => ChessPiece | undefined): ChessPiece[] {
  const isDiagonal = dx !== 0 && dy !== 0;
  const battery: ChessPiece[] = [];
  for (let far = 1; far < 8; far++) {
    const piece = pieceAt([far * dx, far * dy]);
    if (!piece) continue;
    const attacks = {
      pawn: far === 1 && isDiagonal && dy === (piece.side === 'white' ? -1 : 1),
      knight: false,
      bishop: isDiagonal,
      rook: !isDiagonal,
      queen: true,
      king: far === 1,
    };
    if (!attacks[piece.kind]) break;
    battery.push(piece);
  }
  return battery;
}

function opponentOf(side: Side): Side {
  return side === 'white' ? 'black' : 'white';
}
