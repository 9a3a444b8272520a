import { badOption } from '../../model/errors.js';
import { checkFormatFits, readFormat, type FormatFlags } from '../../notation/format.js';
import type { Flags } from '../../notation/options.js';
import { readSquare } from '../../notation/squares.js';
import { rowComparer } from '../print/infinite-note.js';
import { note } from '../print/output.js';
import { checkStandardInput, openSetting } from '../input/setting.js';
import { openSource } from '../input/source.js';
import { answersFor, type Answers } from './answers.js';
import { loadRowsKernel } from './kernel.js';
import { Pattern } from './pattern.js';
import { Printer } from './printer.js';
import { readRows } from './read.js';
import { rowsIn, type Row } from './row.js';
import { Table } from './table.js';

export interface BatchOptions extends Flags, FormatFlags {
  readonly from?: string;
  readonly ask: 'distance' | 'even';
}

/** Prints an answer for each row. On a fault it prints those above it, and then throws. */
export async function answerFile(path: string, options: BatchOptions): Promise<void> {
  checkStandardInput(options, path);
  const format = readFormat(options, ['x1', 'y1', 'x2', 'y2', 'x', 'y', 'from', 'to']);
  const hasOwnBoards = checkFormatFits(format, options);
  if (options.json && (options.output ?? options.unreachable) !== undefined) {
    throw badOption('--json has a form of its own. Leave out --output and --unreachable.');
  }
  if (options.ask === 'even' && options.unreachable !== undefined) {
    throw badOption('With --ask even an unreachable square is false. Leave out --unreachable.');
  }
  const given = options.from === undefined ? [] : [readSquare(options.from)];
  const source = openSource(path);
  const kernel = loadRowsKernel();
  const printer = new Printer(source);
  const isJudged = format.input || format.countLine || format.end !== undefined;
  if (source.typed && !isJudged) note('type one query a line, such as a1 h8 or 0 0 7 7, and END to finish.');

  let answers: Answers | undefined;
  let compare: ReturnType<typeof rowComparer> | undefined;

  // The first row says whether names or coordinates are meant, and so which board.
  async function prepare(first?: Row): Promise<Answers> {
    const setting = await openSetting(hasOwnBoards ? { ...options, board: 'infinite' } : options, [
      ...(first?.squares ?? []),
      ...given,
    ]);
    const answers = answersFor(setting, format, options.ask, given[0], kernel);
    if (!first?.values?.a) compare = rowComparer(setting, given.map(setting.place).at(0) ?? [0n, 0n], options.ask);
    return answers;
  }

  try {
    const reader = isJudged ? new Pattern(format, note) : new Table(note, options);
    for await (const arrived of readRows(source, reader, kernel)) {
      for (const found of arrived) {
        answers ??= await prepare(rowsIn(found).next().value);
        const pieces = 'squares' in found ? [{ text: answers.one(found), rows: 1 }] : answers.many(found);
        for (const { text, rows } of pieces) if (printer.add(text, rows)) await printer.flush();
        compare?.(found);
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
