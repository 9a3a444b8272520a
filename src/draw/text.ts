// Draws a picture as lines of text.
import { dangerOf } from '../chess/promise.js';
import { indexIn } from '../model/box.js';
import type { Spelling } from '../notation/spelling.js';
import { arrivalsOf, groundOf, type Ground, type Picture } from './picture.js';

export interface TextStyle {
  readonly columns: number;
  readonly colour: boolean;
  /** The terminal's codes for a square of a field, such as `48;5;151`. */
  readonly shade?: (moves: number) => string;
}

interface Cell {
  readonly text: string;
  readonly codes: string;
}

// A terminal's codes for styles of text.
const PLAIN = '0';
const BOLD = '1';
const DIM = '2';
const RED = '31';
const BOLD_CYAN = '1;36';

/** In characters, with the space that parts a cell from the one before. */
const NARROWEST_CELL = 3;

const GROUND: Record<Ground, Cell> = {
  free: { text: '.', codes: DIM },
  blocked: { text: '#', codes: PLAIN },
  attacked: { text: 'x', codes: RED },
  off: { text: '', codes: PLAIN },
};

/** Undefined if the drawing would be wider than `columns`. */
export function drawText(picture: Picture, spelling: Spelling, style: TextStyle): string | undefined {
  const { corner, width, height } = picture;
  if (NARROWEST_CELL * width > style.columns) return undefined;
  const files = Array.from({ length: width }, (_, i) => spelling.file(corner[0] + BigInt(i)));
  const ranks = Array.from({ length: height }, (_, i) => spelling.rank(corner[1] + BigInt(i)));
  const cells = cellsOf(picture, style);

  const longest = (texts: string[]): number => texts.reduce((most, text) => Math.max(most, text.length), 0);
  const longestText = Math.max(longest(files), longest(cells.map(({ text }) => text)));
  const cellWidth = Math.max(NARROWEST_CELL, longestText + 1);
  const margin = longest(ranks);
  if (margin + cellWidth * width > style.columns) return undefined;

  const show = ({ text, codes }: Cell): string =>
    style.colour ? `\x1b[${codes}m${text.padStart(cellWidth)}\x1b[0m` : text.padStart(cellWidth);
  const rows = ranks.map((rank, row) => {
    const shown = cells.slice(row * width, (row + 1) * width).map(show);
    return rank.padStart(margin) + shown.join('');
  });
  const axis = ' '.repeat(margin) + files.map((file) => file.padStart(cellWidth)).join('');
  // With trades, x marks only the attacked squares that lose material, so it needs a key.
  const key = picture.trades && cells.includes(GROUND.attacked) ? [`x ${dangerOf(true)}`] : [];
  return [...rows.reverse(), axis, ...key].join('\n');
}

/**
 * A square shows the first move that lands on it, and then the letter of its piece. A star marks a target that is one
 * of several, or that would otherwise show nothing.
 */
function cellsOf(picture: Picture, { shade }: TextStyle): Cell[] {
  const { heat, pieces = [], targets } = picture;
  const arrivals = arrivalsOf(picture);
  const letters = new Map(pieces.map(({ square, letter }) => [indexIn(picture, square), letter]));
  const targetIndices = new Set(targets.map((target) => indexIn(picture, target)));
  return groundOf(picture).map((ground, index) => {
    const moves = arrivals.get(index)?.[0] ?? heat?.moves[index] ?? -1;
    const letter = letters.get(index);
    const isTarget = targetIndices.has(index);
    if (moves >= 0) {
      const star = isTarget && targets.length > 1 ? '*' : '';
      return { text: `${moves}${letter ?? ''}${star}`, codes: shade?.(moves) ?? BOLD_CYAN };
    }
    if (letter) return { text: letter, codes: BOLD };
    return isTarget ? { text: '*', codes: BOLD } : GROUND[ground];
  });
}
