// Reads rows that differ from a model row only in their values. Nothing here decides what a row means: it stops at the
// first row that is in any way unusual, and leaves that one to the general reader.
import { digitAt, isInWord, isMinusSign, letterAt } from './characters';
import { mayBeLastLine } from './last-line';
import { MOST_CELLS, ROW_BYTES, ROWS, SLOT_BYTES, SPANS, UNUSUAL } from './memory';
import { markDigits, scanNumber } from './number';

/** The kinds of cell. After the last gap comes one more kind, the end of the line. */
const NUMBER = 0;
const NAME = 1;
const WORD = 2;

/**
 * A cell of the model row, with the gap before it. The gap's text is packed little-endian, and `gapMask` covers its
 * bytes.
 */
@unmanaged
class Cell {
  gap: u64;
  gapMask: u64;
  gapLength: u32;
  /** Whether more spaces may follow the gap. */
  isPadded: bool;
  kind: u32;
  slot: usize;
}

const CELL_BYTES: i32 = 32;
const CELLS = memory.data(CELL_BYTES * (MOST_CELLS + 1), 16);

const LF = 0x0a;
const CR = 0x0d;
const SPACE = 0x20;
/** The text ".000", packed little-endian. */
const POINT_000: u32 = 0x30_30_30_2e;

/** Longer names are left to the general reader, so that no file or rank overflows 64 bits. */
const MOST_LETTERS: usize = 8;
const MOST_RANK_DIGITS: usize = 16;

/** The address at which the loaded text ends. */
let blockEnd: usize = 0;

/** The address at which the last scan stopped. It is always the start of a line. */
export let stoppedAt: usize = 0;

export function setCell(index: i32, kind: u32, slot: i32, gap: u64, gapLength: u32, isPadded: bool): void {
  const cell = changetype<Cell>(CELLS + index * CELL_BYTES);
  cell.kind = kind;
  cell.slot = slot * SLOT_BYTES;
  cell.gap = gap;
  cell.gapMask = ((<u64>1) << (8 * <u64>gapLength)) - 1;
  cell.gapLength = gapLength;
  cell.isPadded = isPadded;
}

/** Readies a block of whole lines, between two addresses of the text. */
export function loadText(start: usize, end: usize): void {
  blockEnd = end;
  markDigits(start, end);
}

/** Reads up to `maxRows` rows into the table, from an address on, and returns how many. */
export function scan(start: usize, maxRows: i32): i32 {
  const rowsEnd = ROWS + ROW_BYTES * maxRows;
  let row = ROWS;
  let rowStart = start;
  let at = rowStart;
  let address = CELLS;
  // One loop takes the cells of all the rows, which spares a call for each row.
  while (row < rowsEnd) {
    const cell = changetype<Cell>(address);
    if ((load<u64>(at) & cell.gapMask) !== cell.gap) break;
    at += cell.gapLength;
    if (load<u8>(at) === SPACE) {
      if (!cell.isPadded) break;
      while (load<u8>(at) === SPACE) at++;
    }

    const kind = cell.kind;
    address += CELL_BYTES;
    if (kind === NUMBER) at = scanNumber(at, row + cell.slot);
    else if (kind === NAME) at = scanName(at, row + cell.slot);
    else if (kind === WORD) at = skipWord(at);
    else {
      at = skipLineEnd(at);
      if (at === UNUSUAL || at > blockEnd || mayBeLastLine(rowStart)) break;
      rowStart = at;
      row += ROW_BYTES;
      address = CELLS;
    }
    if (at === UNUSUAL) break;
  }
  stoppedAt = rowStart;
  return <i32>(row - ROWS) / ROW_BYTES;
}

function skipLineEnd(at: usize): usize {
  const byte = load<u8>(at);
  if (byte === LF) return at + 1;
  if (byte !== CR) return UNUSUAL;
  return load<u8>(at, 1) === LF ? at + 2 : at + 1;
}

/** A name fills the slots of an x and a y, counted from 0. Files run a to z, and then aa, ab and so on. */
function scanName(start: usize, slot: usize): usize {
  let at = start;
  let file: i64 = 0;
  for (; letterAt(at) < 26; at++) file = 26 * file + letterAt(at) + 1;
  const rankStart = at;
  let rank: i64 = 0;
  for (; digitAt(at) < 10; at++) rank = 10 * rank + digitAt(at);
  // The lengths are unsigned, so a length of 0, less 1, is huge and fails too.
  const hasUsualLength = rankStart - start - 1 < MOST_LETTERS && at - rankStart - 1 < MOST_RANK_DIGITS;
  if (!hasUsualLength || digitAt(rankStart) === 0) return UNUSUAL;
  store<i64>(slot, file - 1);
  store<i64>(slot, rank - 1, SLOT_BYTES);
  store<u32>(slot, start, SPANS);
  store<u32>(slot, at - start, SPANS + 4);
  return at;
}

/**
 * Skips a value that is ignored, such as an id. A word with a leading zero, or one that ends in ".000", may be part of
 * a number with thousands separators, so it is left to the general reader.
 */
function skipWord(start: usize): usize {
  const first = start + <usize>isMinusSign(start);
  let at = first;
  while (isInWord(at)) at++;
  const hasLeadingZero = hasZeroBeforeDigit(first) || (digitAt(first) >= 10 && hasZeroBeforeDigit(first + 1));
  return at === first || hasLeadingZero || load<u32>(at - 4) === POINT_000 ? UNUSUAL : at;
}

function hasZeroBeforeDigit(at: usize): bool {
  return digitAt(at) === 0 && digitAt(at + 1) < 10;
}
