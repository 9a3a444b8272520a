// The command `batch`. Start reading this folder here.
//
// The general path takes one row at a time. read.ts cuts the input into lines, a `LineReader` makes rows of them
// (table.ts for the usual rows, pattern.ts for a judge's format), answers.ts answers each row,
// and printer.ts writes the answers.
//
// The fast path is a WebAssembly kernel. Once the general path has accepted a row, scanner.ts has the kernel read the
// following rows that are laid out in the same way. Those are called plain rows. For the knight's distance without
// obstacles, the kernel also answers and prints them (plain-answers.ts).
// Any row that it cannot take goes the general way.
import { badOption } from '../../model/errors.js';
import type { ValueName } from '../../notation/format-input.js';
import { openShared, readStatement, type Statement, type StatementFlags } from '../cases/statement.js';
import { checkStandardInput } from '../input/setting.js';
import { openSource } from '../input/source.js';
import { note } from '../print/output.js';
import { answersFor } from './answers.js';
import { rowComparer } from './chessboard-note.js';
import { chunkOf, loadRowsKernel } from './kernel.js';
import { PatternReader, suitsScanner } from './pattern.js';
import { Printer } from './printer.js';
import { readRows } from './read.js';
import { rowsIn, type LineReader, type Row } from './row.js';
import { TableReader } from './table.js';

/** What an output may repeat of rows that have no --input. */
export const VALUES_OF_ROWS: readonly ValueName[] = ['x1', 'y1', 'x2', 'y2', 'x', 'y', 'from', 'to'];

/** What is done with the rows. It can be set up only with the first row, whose squares show which board is meant. */
interface RowHandlers {
  readonly answer: ReturnType<typeof answersFor>;
  readonly compareWithChessboard: ReturnType<typeof rowComparer>;
}

/** Prints an answer for each row. On a fault it prints the answers above the fault, and then throws. */
export async function answerFile(path: string, flags: StatementFlags): Promise<void> {
  checkStandardInput(flags, path);
  if (flags.json && (flags.output ?? flags.unreachable ?? flags.otherwise) !== undefined) {
    throw badOption('--json has a form of its own. Leave out --output, --otherwise and --unreachable.');
  }
  const statement = await readStatement(flags, VALUES_OF_ROWS);
  const { input } = statement.format;
  const mayHavePlainRows = !input || suitsScanner(input.flat());
  const kernel = mayHavePlainRows ? loadRowsKernel() : undefined;
  const source = openSource(path, kernel && chunkOf(kernel));
  const printer = new Printer(source);
  const reader = readerFor(statement, note);
  if (source.typed && reader instanceof TableReader) {
    note('type one query a line, such as a1 h8 or 0 0 7 7, and END to finish.');
  }

  async function handlersFor(first?: Row): Promise<RowHandlers> {
    const shared = await openShared(statement, first?.squares ?? []);
    return { answer: answersFor(statement, shared, kernel), compareWithChessboard: rowComparer(statement, shared) };
  }

  let handlers: RowHandlers | undefined;
  try {
    for await (const arrived of readRows(source, reader, kernel)) {
      for (const found of arrived) {
        handlers ??= await handlersFor(rowsIn(found).next().value);
        for (const { text, rows } of handlers.answer(found)) {
          const isTimeToFlush = printer.add(text, rows);
          if (isTimeToFlush) await printer.flush();
        }
        handlers.compareWithChessboard(found);
      }
      await printer.flush();
    }
  } finally {
    await printer.flush();
    printer.clearProgress();
  }
  // Bad options are reported even when there is no row.
  if (!handlers) await handlersFor();
}

export function readerFor(statement: Statement, onNote: (note: string) => void): LineReader {
  const { format, flags } = statement;
  const hasJudgeFormat = format.input || format.countLine || format.end !== undefined;
  return hasJudgeFormat ? new PatternReader(format, statement, onNote) : new TableReader(onNote, flags);
}
