import type { ByteSource } from '../input/source.js';
import type { RowsKernel } from './kernel.js';
import { blocksOfLines, lineAt } from './lines.js';
import { onLine, type LineReader, type Row, type PlainRows } from './row.js';
import { Scanner } from './scanner.js';

/**
 * Reads the formats of docs/input.md, in memory that does not grow with the input. Each iterable that is yielded holds
 * the rows that have arrived so far. It is lazy, and must be used up before the next is asked for. A fault throws only
 * after the rows above it have been yielded. With a kernel, rows that are laid out alike come many at a time, as
 * `PlainRows`. `rowsIn` takes single rows out of either sort.
 */
export async function* readRows(
  { chunks, typed }: ByteSource,
  reader: LineReader,
  kernel?: RowsKernel,
): AsyncGenerator<Iterable<Row | PlainRows>> {
  const scanner = kernel && new Scanner(kernel);
  let line = 1;
  /** Whether the last line ended a row that the scanner has taken as the model for the next ones. */
  let hasModel = false;

  function* rowsOf(block: Uint8Array): Generator<Row | PlainRows> {
    scanner?.load(block);
    /** Where the lines start that have been read since the last row. */
    let rowStart = 0;
    for (let start = 0; start < block.length;) {
      const scanned = hasModel ? scanner?.scan(start, line, reader.rowsLeft) : undefined;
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
        hasModel = reader.lastRow !== undefined && scanner?.imitate(rowStart, end, reader.lastRow) === true;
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
