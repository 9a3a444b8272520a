import { badInput, quote } from '../../model/errors.js';
import { formatBoard } from '../../notation/board.js';
import type { Flags } from '../../notation/options.js';
import { readSquare, type WrittenSquare } from '../../notation/squares.js';
import { rowComparer } from '../infinite-note.js';
import { note, toJson } from '../output.js';
import { checkStandardInput, openSetting, type Setting } from '../setting.js';
import { openSource } from '../source.js';
import { loadRowsKernel } from './kernel.js';
import { plainAnswers } from './plain-answers.js';
import { Printer } from './printer.js';
import { readRows } from './read.js';
import { onLine, rowsIn, type PlainRows, type Row } from './row.js';

export interface BatchOptions extends Flags {
  readonly from?: string;
  readonly ask: 'distance' | 'even';
}

/** Prints an answer for each row. On a fault it prints those above it, and then throws. */
export async function answerFile(path: string, options: BatchOptions): Promise<void> {
  checkStandardInput(options, path);
  const given = options.from === undefined ? [] : [readSquare(options.from)];
  const source = openSource(path);
  const kernel = loadRowsKernel();
  const printer = new Printer(source);
  if (source.typed) note('type one query a line, such as a1 h8 or 0 0 7 7, and END to finish.');

  let compare: ReturnType<typeof rowComparer> | undefined;

  // The first row says whether names or coordinates are meant, and so which board.
  async function prepare(first?: Row): Promise<{ one(row: Row): string; many?(rows: PlainRows): Buffer | undefined }> {
    const { ask, json } = options;
    const setting = await openSetting(options, [...(first?.squares ?? []), ...given]);
    let start = given.map(setting.place).at(0);
    compare = rowComparer(setting, start ?? [0n, 0n], ask);

    function one({ line, squares, map }: Row): string {
      try {
        if (squares.length + given.length > 2) {
          throw badInput('the row has a start of its own. Leave out --from, or give one square a row.');
        }
        if (map) checkMap(map, setting);
        const place = map ? ({ point }: WrittenSquare) => point : setting.place;
        // A chess position may not say where to start, and rows of two squares need not ask.
        const from = squares.length === 2 ? place(squares[0]) : (start ??= setting.markedStart() ?? [0n, 0n]);
        const to = place(squares[squares.length - 1]);
        const { solver } = setting.sceneFor(from, [to]);
        const answer = ask === 'even' ? solver.reachesInEven(from, to) : solver.distance(from, to);
        return `${json ? toJson({ from: setting.json(from), to: setting.json(to), [ask]: answer }) : (answer ?? -1)}\n`;
      } catch (error) {
        throw onLine(line, error);
      }
    }
    if (!kernel || !setting.isOpenKnight || json) return { one };
    return { one, many: plainAnswers(kernel, setting, start ?? setting.markedStart() ?? [0n, 0n], ask === 'even') };
  }

  let answers: Awaited<ReturnType<typeof prepare>> | undefined;
  try {
    for await (const arrived of readRows(source, note, kernel, (options.map ?? options.fen) !== undefined)) {
      for (const found of arrived) {
        answers ??= await prepare(rowsIn(found).next().value);
        const whole = 'columns' in found && answers.many?.(found);
        if (whole) {
          if (printer.add(whole, found.length)) await printer.flush();
        } else {
          for (const row of rowsIn(found)) if (printer.add(answers.one(row), 1)) await printer.flush();
        }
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

function checkMap({ name, size }: NonNullable<Row['map']>, { options, board }: Setting): void {
  if (options.map === undefined) throw badInput(`a Moving AI scenario needs its map. Give ${quote(name)} with --map.`);
  if (formatBoard(board) === size) return;
  throw badInput(`the scenario is for a ${size} map, but --map is ${formatBoard(board)}. Give ${quote(name)}.`);
}
