import { gridSides, LARGEST_GRID } from '../model/board.js';
import { overLimit } from '../model/errors.js';

const [LF, CR] = [0x0a, 0x0d];

/** Counts a map's cells as its bytes arrive, so that one far too large is refused before it is all in memory. */
export function mapSizeCheck(): (chunk: Uint8Array) => void {
  // Cells outside ASCII are rare, and are left to the limit on bytes.
  const isCell = Uint8Array.from({ length: 256 }, (_, byte) => +/[^\s,;"\x80-\xff]/.test(String.fromCharCode(byte)));
  let [cells, rowStart] = [0, 0];
  return (chunk) => {
    for (let i = 0; i < chunk.length; i++) {
      cells += isCell[chunk[i]];
      if (chunk[i] === LF || chunk[i] === CR) rowStart = cells;
    }
    if (cells > LARGEST_GRID) throw overLimit(`the map is over the limit of about ${LARGEST_GRID} squares.`);
    if (!gridSides([BigInt(cells - rowStart), 1n])) {
      throw overLimit(
        `a row is over the limit of about ${Math.floor(LARGEST_GRID / 5)} cells. Put each row on its own line.`,
      );
    }
  };
}
