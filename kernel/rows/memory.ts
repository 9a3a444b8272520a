// Where things lie in the kernel's memory.

/** What a function that reads a cell returns if it is not plain. No cell ends at this address. */
export const UNUSUAL: usize = 0;

/** The table stays in the processor's cache from the scan to the answers. */
export const MOST_ROWS: i32 = 4096;
export const MOST_CELLS: i32 = 32;
export const MOST_PARTS: i32 = 64;

/**
 * A row of the table has an i64 slot for each of x1, y1, x2, y2, width, height, a and b, in that order, and then one for
 * the distance. SPANS further on than the slot of a name's x are the address and the length of its text, as two u32.
 */
export const SLOT_BYTES: i32 = 8;
export const DISTANCE_SLOT: i32 = 8 * SLOT_BYTES;
export const SPANS: i32 = 9 * SLOT_BYTES;
export const ROW_BYTES: i32 = 12 * SLOT_BYTES;

export const LITERAL_BYTES: i32 = 1 << 14;
export const PRINTED_BYTES: i32 = 1 << 18;
/** The text has a part to copy any block of lines to, and then one to read a file into. */
const BLOCK_BYTES: i32 = 1 << 20;
export const CHUNK_BYTES: i32 = 1 << 18;
/** A row that is cut off at the end may be read on for this far, until it is found to be so. */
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
/** A bit for each byte of the text. */
export const NO_DIGITS: usize = TEXT + TEXT_BYTES;
memory.grow(<i32>((NO_DIGITS + TEXT_BYTES / 8) >> 16) + 1 - memory.size());
