// Cuts a stream of bytes into lines, without copying more of it than the lines that straddle two chunks.
import { badInput, type KnightpathError, overLimit } from '../../model/errors.js';
import type { Chunks } from '../input/source.js';
import { onLine } from './row.js';

export const MOST_LINE_BYTES = 1_000_000;
/** No block is longer than this: a line at the limit, and its line end. */
const MOST_BLOCK_BYTES = MOST_LINE_BYTES + 2;

const LF = 0x0a;
const CR = 0x0d;

function isLineEnd(byte: number): boolean {
  return byte === LF || byte === CR;
}

function lineTooLong(): KnightpathError {
  return overLimit('the line is over the limit of 1 MB. Put each query on its own line.');
}

/**
 * Regroups bytes into blocks of whole lines, each closed by LF, CRLF or CR. A line is passed on as soon as its end is
 * seen, so a CR never waits for an LF that may follow. A block may be overwritten when the next is asked for.
 */
export async function* blocksOfLines(chunks: Chunks): AsyncGenerator<Uint8Array> {
  /** The beginning of a line whose end has not yet arrived. */
  const held = new Uint8Array(MOST_BLOCK_BYTES);
  let heldLength = 0;
  let afterCR = false;
  for await (const chunk of chunks) {
    for (let start = 0; start < chunk.length;) {
      if (afterCR && chunk[start] === LF) start++;
      const piece = chunk.subarray(start, start + MOST_LINE_BYTES + 1 - heldLength);
      const wholeLength = piece.findLastIndex(isLineEnd) + 1;
      if (wholeLength > 0) {
        // Only the rest of the held line is copied. The whole lines after it are passed on in place.
        let restLength = heldLength > 0 ? piece.findIndex(isLineEnd) + 1 : 0;
        if (piece[restLength - 1] === CR && piece[restLength] === LF) restLength++;
        held.set(piece.subarray(0, restLength), heldLength);
        if (restLength > 0) yield held.subarray(0, heldLength + restLength);
        if (restLength < wholeLength) yield piece.subarray(restLength, wholeLength);
        heldLength = 0;
      }
      held.set(piece.subarray(wholeLength), heldLength);
      heldLength += piece.length - wholeLength;
      if (heldLength > MOST_LINE_BYTES) throw lineTooLong();
      afterCR = piece.at(-1) === CR;
      start += piece.length;
    }
  }
  if (heldLength > 0) {
    held[heldLength] = LF;
    yield held.subarray(0, heldLength + 1);
  }
}

const utf8 = new TextDecoder('utf-8', { fatal: true });

/** The text of the line that begins at `start` in a block, where it ends, and where the next begins. */
export function lineAt(block: Uint8Array, start: number, line: number): { text: string; end: number; next: number } {
  let end = start;
  // Zero bytes are valid UTF-8, but in a text file they are the other halves of UTF-16.
  for (; !isLineEnd(block[end]); end++) if (block[end] === 0) throw notUtf8(line);
  const next = end + (block[end] === CR && block[end + 1] === LF ? 2 : 1);
  try {
    return { text: utf8.decode(block.subarray(start, end)), end, next };
  } catch {
    throw notUtf8(line);
  }
}

function notUtf8(line: number): unknown {
  return onLine(
    line,
    badInput('the text is not UTF-8 (it may be UTF-16, Latin-1 or binary). Save the file as UTF-8 text or CSV.'),
  );
}
