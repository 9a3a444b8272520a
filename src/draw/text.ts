// Draws a picture as lines of text.
import type { Spelling } from '../notation/spelling.js';
import type { Picture } from './picture.js';

const BOLD = '\x1b[1;36m';
const DIM = '\x1b[2m';
const RESET = '\x1b[0m';

/** Undefined if the drawing would be wider than `columns`. */
export function drawText(picture: Picture, spelling: Spelling, colour: boolean, columns: number): string | undefined {
  const { corner, width, height, route } = picture;
  const xs = Array.from({ length: width }, (_, i) => corner[0] + BigInt(i));
  const ys = Array.from({ length: height }, (_, i) => corner[1] + BigInt(height - 1 - i));
  const moveOn = new Map(route.map((square, move) => [String(square), String(move)]));

  const cellWidth = 1 + Math.max(2, String(route.length - 1).length, ...xs.map((x) => spelling.file(x).length));
  const margin = Math.max(...ys.map((y) => spelling.rank(y).length));
  if (margin + cellWidth * width > columns) return undefined;

  const styled = (style: string, text: string): string => (colour ? style + text + RESET : text);
  const rows = ys.map((y) => {
    const cells = xs.map((x) => {
      const move = moveOn.get(`${x},${y}`);
      return styled(move ? BOLD : DIM, (move ?? '.').padStart(cellWidth));
    });
    return spelling.rank(y).padStart(margin) + cells.join('');
  });
  return [...rows, ' '.repeat(margin) + xs.map((x) => spelling.file(x).padStart(cellWidth)).join('')].join('\n');
}
