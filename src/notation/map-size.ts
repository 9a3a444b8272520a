import { gridSides, LARGEST_GRID } from '../model/board.js';
import { overLimit } from '../model/errors.js';

const LF = 0x0a;
const CR = 0x0d;

/** Any ASCII character but a separator. Cells outside ASCII are rare, and are left to the limit on bytes. */
const ASCII_CELL = /[^\s,;"\x80-\xff]/;

/** The limit on squares counts a border of two all round, so a map of one row takes the room of five. */
const LONGEST_ROW = Math.floor(LARGEST_GRID / 5);

/** Counts a map's cells as its bytes arrive, so that a map far too large is refused before it is all in memory. */
export function mapSizeCheck(): (chunk: Uint8Array) => void {
  const isCell = Uint8Array.from({ length: 256 }, (_, byte) => (ASCII_CELL.test(String.fromCharCode(byte)) ? 1 : 0));
  let cells = 0;
  let rowStart = 0;
  return (chunk) => {
    for (let i = 0; i < chunk.length; i++) {
      cells += isCell[chunk[i]];
      if (chunk[i] === LF || chunk[i] === CR) rowStart = cells;
    }
    if (cells > LARGEST_GRID) throw overLimit(`the map is over the limit of about ${LARGEST_GRID} squares.`);
    if (!gridSides([BigInt(cells - rowStart), 1n])) {
      throw overLimit(`a row is over the limit of about ${LONGEST_ROW} cells. Put each row on its own line.`);
    }
  };
}
