import type { Source } from '../source.js';
import type { RowsKernel } from './kernel.js';
import { blocksOfLines, lineAt } from './lines.js';
import { onLine, type Row, type PlainRows } from './row.js';
import { Scanner } from './scanner.js';
import { Table } from './table.js';

/**
 * Reads the formats of docs/input.md in flat memory. Each batch holds the rows that have arrived, is read lazily, and
 * must be used up before the next. A fault throws only after the rows above it. With a kernel, rows of small integers
 * come many at a time; `rowsIn` gives the rows of either. `drawn` says that the squares lie on a map or a position.
 */
export async function* readRows(
  { chunks, typed }: Source,
  onNote: (note: string) => void,
  kernel?: RowsKernel,
  drawn = false,
): AsyncGenerator<Iterable<Row | PlainRows>> {
  const table = new Table(onNote, drawn);
  const scanner = kernel && new Scanner(kernel);
  let line = 1;
  let plain = false;

  function* rowsOf(block: Uint8Array): Generator<Row | PlainRows> {
    scanner?.load(block);
    for (let start = 0; start < block.length;) {
      const scanned = plain && scanner?.scan(start, line, table.rowsLeft);
      if (scanner && scanned) {
        table.rows += scanned.length;
        line += scanned.length;
        start = scanner.stoppedAt;
        yield scanned;
      } else {
        const { text, next } = lineAt(block, start, line);
        const row = table.read(line++, text);
        plain = table.lastRow !== undefined && scanner?.imitate(text, table.lastRow) === true;
        start = next;
        if (row) yield row;
      }
    }
  }

  try {
    for await (const block of blocksOfLines(chunks)) {
      yield rowsOf(block);
      if (typed && table.ended) break;
    }
  } catch (error) {
    throw onLine(line, error);
  }
  table.finish();
}
