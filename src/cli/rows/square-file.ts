import { badInput, prefixed } from '../../model/errors.js';
import type { Flags } from '../../notation/options.js';
import type { WrittenSquare } from '../../notation/squares.js';
import { note } from '../print/output.js';
import { openSource } from '../input/source.js';
import { loadRowsKernel } from './kernel.js';
import { readRows } from './read.js';
import { onLine, rowsIn } from './row.js';
import { TableReader } from './table.js';

/** Reads a file of one square a row, in any form that `batch` takes. Messages start with the file's name. */
export async function readSquareFile(path: string, flags: Flags = {}): Promise<WrittenSquare[]> {
  const source = openSource(path);
  const reader = new TableReader((text) => note(`${path}, ${text}`), flags);
  const all: WrittenSquare[] = [];
  try {
    for await (const arrived of readRows(source, reader, loadRowsKernel())) {
      for (const found of arrived) {
        for (const { line, squares } of rowsIn(found)) {
          if (squares.length > 1) throw onLine(line, badInput('the row has two squares. Give one square a row.'));
          all.push(squares[0]);
        }
      }
    }
  } catch (error) {
    throw prefixed(`${path}, `, error);
  }
  return all;
}
