import type { Source } from '../input/source.js';
import type { RowsKernel } from './kernel.js';
import { blocksOfLines, lineAt } from './lines.js';
import { onLine, type LineReader, type Row, type PlainRows } from './row.js';
import { Scanner } from './scanner.js';

/**
 * Reads the formats of docs/input.md in flat memory. Each batch holds the rows that have arrived, is read lazily, and
 * must be used up before the next. A fault throws only after the rows above it. With a kernel, rows of small integers
 * come many at a time; `rowsIn` gives the rows of either.
 */
export async function* readRows(
  { chunks, typed }: Source,
  reader: LineReader,
  kernel?: RowsKernel,
): AsyncGenerator<Iterable<Row | PlainRows>> {
  const scanner = kernel && new Scanner(kernel);
  let line = 1;
  let plain = false;

  function* rowsOf(block: Uint8Array): Generator<Row | PlainRows> {
    scanner?.load(block);
    for (let start = 0; start < block.length;) {
      let scanned = plain && scanner?.scan(start, line, reader.rowsLeft);
      const length = scanned && reader.plainLength?.(scanned);
      if (scanned && typeof length === 'number' && length < scanned.length) {
        scanned = scanner?.scan(start, line, length);
      }
      if (scanner && scanned) {
        reader.rows += scanned.length;
        line += scanned.length;
        start = scanner.stoppedAt;
        yield scanned;
      } else {
        const { text, next } = lineAt(block, start, line);
        yield* reader.read(line++, text);
        plain = reader.lastRow !== undefined && scanner?.imitate(text, reader.lastRow) === true;
        start = next;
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
