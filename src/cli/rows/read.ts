import type { ByteSource } from '../input/source.js';
import type { RowsKernel } from './kernel.js';
import { blocksOfLines, lineAt } from './lines.js';
import { onLine, type LineReader, type Row, type PlainRows } from './row.js';
import { Scanner } from './scanner.js';

/**
 * Reads the formats of docs/input.md in flat memory. Each batch holds the rows that have arrived, is read lazily, and
 * must be used up before the next. A fault throws only after the rows above it. With a kernel, rows that are laid out
 * alike come many at a time; `rowsIn` gives the rows of either.
 */
export async function* readRows(
  { chunks, typed }: ByteSource,
  reader: LineReader,
  kernel?: RowsKernel,
): AsyncGenerator<Iterable<Row | PlainRows>> {
  const scanner = kernel && new Scanner(kernel);
  let line = 1;
  let plain = false;

  function* rowsOf(block: Uint8Array): Generator<Row | PlainRows> {
    scanner?.load(block);
    /** Where the lines start that have been read since the last row. */
    let rowStart = 0;
    for (let start = 0; start < block.length;) {
      const scanned = plain && scanner?.scan(start, line, reader.rowsLeft);
      if (scanner && scanned) {
        reader.rows += scanned.length;
        line += scanned.lines;
        start = scanner.stoppedAt;
        rowStart = start;
        yield scanned;
      } else {
        const { text, end, next } = lineAt(block, start, line);
        const rowsBefore = reader.rows;
        yield* reader.read(line++, text);
        plain = reader.lastRow !== undefined && scanner?.imitate(rowStart, end, reader.lastRow) === true;
        start = next;
        if (reader.rows > rowsBefore) rowStart = next;
      }
    }
  }

  try {
    for await (const block of blocksOfLines(chunks)) {
      yield rowsOf(block);
      if (typed && reader.ended) break;
    }
  } catch (error) {
    throw onLine(line, error);
  }
  reader.finish();
}
