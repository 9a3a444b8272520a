// Where things lie in the kernel's memory.

/** A function that reads a cell returns the address after it, or this to leave the row to the general reader. */
export const UNUSUAL: usize = 0;

/**
 * With this few rows, the table stays in the processor's cache from the scan to the answers. Only speed rests on it.
 */
export const MOST_ROWS: i32 = 4096;
/** The most cells in a model row, and the most parts in a template. */
export const MOST_CELLS: i32 = 32;
export const MOST_PARTS: i32 = 64;

/**
 * A row of the table has an i64 slot for each of x1, y1, x2, y2, width, height, a and b, in that order, and then one
 * for the distance. A square that was given by name also keeps its text, to be printed again. The address and the
 * length of that text are two u32, which lie SPANS bytes after the slot of the square's x.
 */
export const SLOT_BYTES: i32 = 8;
export const DISTANCE_SLOT: i32 = 8 * SLOT_BYTES;
export const SPANS: i32 = 9 * SLOT_BYTES;
export const ROW_BYTES: i32 = 12 * SLOT_BYTES;

/** The room for the literal text of the templates, and for the text that one call of `print` prints. */
export const LITERAL_BYTES: i32 = 1 << 14;
export const PRINTED_BYTES: i32 = 1 << 18;
/** The input text has two areas: the block, into which lines are copied, and the chunk, into which a file is read. */
const BLOCK_BYTES: i32 = 1 << 20;
export const CHUNK_BYTES: i32 = 1 << 18;
/** The scan may read this far past the end of the text before it finds that the last row is cut off. */
const SPARE_BYTES: i32 = 1 << 12;
const TEXT_BYTES: i32 = BLOCK_BYTES + CHUNK_BYTES + SPARE_BYTES;

// The large areas lie past the static data, so that their zeros are not part of the module.
export const FOUR_DIGITS: usize = 1 << 14;
export const ROWS: usize = FOUR_DIGITS + 4 * 10_000;
export const LITERALS: usize = ROWS + ROW_BYTES * MOST_ROWS;
export const PRINTED: usize = LITERALS + LITERAL_BYTES;
/** The row that fills the printed text may run past its end by all its literals and values. */
export const TEXT: usize = PRINTED + PRINTED_BYTES + 2 * LITERAL_BYTES;
export const CHUNK: usize = TEXT + BLOCK_BYTES;
/** A bit for each byte of the text, which is set if that byte is no digit. */
export const NO_DIGITS: usize = TEXT + TEXT_BYTES;
// A page of WebAssembly memory is 2^16 bytes.
memory.grow(<i32>((NO_DIGITS + TEXT_BYTES / 8) >> 16) + 1 - memory.size());
