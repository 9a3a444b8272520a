import { readSquare } from '../../notation/squares.js';
import { note } from '../output.js';
import { checkStandardInput, openSetting } from '../setting.js';
import { openSource } from '../source.js';
import { Answers, type BatchOptions } from './answers.js';
import { loadRowsKernel } from './kernel.js';
import { Printer } from './printer.js';
import { readRows } from './read.js';
import { rowsIn, type Row } from './row.js';

/** Prints an answer for each row. On a fault it prints those above it, and then throws. */
export async function answerFile(path: string, options: BatchOptions): Promise<void> {
  checkStandardInput(options, path);
  const from = options.from === undefined ? undefined : readSquare(options.from);
  const source = openSource(path);
  const kernel = loadRowsKernel();
  const printer = new Printer(source);
  if (source.typed) note('type one query a line, such as a1 h8 or 0 0 7 7, and END to finish.');

  // The first row says whether names or coordinates are meant, and so which board.
  async function prepare(first?: Row): Promise<Answers> {
    const sample = [...(first?.squares ?? []), ...(from ? [from] : [])];
    return new Answers(await openSetting(options, sample), options, from, kernel);
  }

  let answers: Answers | undefined;
  try {
    for await (const arrived of readRows(source, note, kernel)) {
      for (const found of arrived) {
        answers ??= await prepare(rowsIn(found).next().value);
        const whole = 'columns' in found && answers.toPlainRows(found);
        if (whole) {
          if (printer.add(whole, found.length)) await printer.flush();
        } else {
          for (const row of rowsIn(found)) if (printer.add(answers.toRow(row), 1)) await printer.flush();
        }
      }
      await printer.flush();
    }
  } finally {
    await printer.flush();
    printer.clearProgress();
  }
  // Bad options are reported even when there is no row.
  if (!answers) await prepare();
}
