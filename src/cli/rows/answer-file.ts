import { badOption } from '../../model/errors.js';
import type { ValueName } from '../../notation/format-input.js';
import { openShared, readStatement, type Statement, type StatementFlags } from '../cases/statement.js';
import { checkStandardInput } from '../input/setting.js';
import { openSource } from '../input/source.js';
import { note } from '../print/output.js';
import { answersFor } from './answers.js';
import { rowComparer } from './chessboard-note.js';
import { chunkOf, loadRowsKernel } from './kernel.js';
import { isPlain, PatternReader } from './pattern.js';
import { Printer } from './printer.js';
import { readRows } from './read.js';
import { rowsIn, type LineReader, type Row } from './row.js';
import { TableReader } from './table.js';

/** What an output may repeat of rows that have no --input. */
export const VALUES_OF_ROWS: readonly ValueName[] = ['x1', 'y1', 'x2', 'y2', 'x', 'y', 'from', 'to'];

/** Prints an answer for each row. On a fault it prints those above it, and then throws. */
export async function answerFile(path: string, flags: StatementFlags): Promise<void> {
  checkStandardInput(flags, path);
  if (flags.json && (flags.output ?? flags.unreachable ?? flags.otherwise) !== undefined) {
    throw badOption('--json has a form of its own. Leave out --output, --otherwise and --unreachable.');
  }
  const statement = await readStatement(flags, VALUES_OF_ROWS);
  const { input } = statement.format;
  const kernel = !input || isPlain(input.flat()) ? loadRowsKernel() : undefined;
  const source = openSource(path, kernel && chunkOf(kernel));
  const printer = new Printer(source);
  const reader = readerFor(statement, note);
  if (source.typed && reader instanceof TableReader) {
    note('type one query a line, such as a1 h8 or 0 0 7 7, and END to finish.');
  }

  let prepared: { answer: ReturnType<typeof answersFor>; compare: ReturnType<typeof rowComparer> } | undefined;
  async function prepare(first?: Row): Promise<NonNullable<typeof prepared>> {
    const shared = await openShared(statement, first?.squares ?? []);
    return { answer: answersFor(statement, shared, kernel), compare: rowComparer(statement, shared) };
  }

  try {
    for await (const arrived of readRows(source, reader, kernel)) {
      for (const found of arrived) {
        prepared ??= await prepare(rowsIn(found).next().value);
        for (const { text, rows } of prepared.answer(found)) if (printer.add(text, rows)) await printer.flush();
        prepared.compare(found);
      }
      await printer.flush();
    }
  } finally {
    await printer.flush();
    printer.clearProgress();
  }
  // Bad options are reported even when there is no row.
  if (!prepared) await prepare();
}

export function readerFor(statement: Statement, onNote: (note: string) => void): LineReader {
  const { format, flags } = statement;
  const isJudged = format.input || format.countLine || format.end !== undefined;
  return isJudged ? new PatternReader(format, statement, onNote) : new TableReader(onNote, flags);
}
