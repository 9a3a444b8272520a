// The text that `batch` prints for a row, and for many plain rows at once where the kernel may answer them.
import { badInput, quote } from '../../model/errors.js';
import { formatBoard } from '../../notation/board.js';
import { boardIn, pieceIn, writeAnswer, type Format, type Values } from '../../notation/format.js';
import type { WrittenSquare } from '../../notation/squares.js';
import { toJson } from '../print/output.js';
import type { Setting } from '../input/setting.js';
import type { RowsKernel } from './kernel.js';
import { plainAnswers, type PlainAnswers } from './plain-answers.js';
import { onLine, type PlainRows, type Row, type Shape } from './row.js';

export interface Answers {
  one(row: Row): string;
  /** The text for the rows in turn, with how many rows each piece answers. A piece is overwritten by the next. */
  many(rows: PlainRows): Iterable<{ text: string | Uint8Array; rows: number }>;
}

/** Judges repeat a few boards and pieces, and a search is prepared once for each. */
const MOST_KEPT = 1000;

export function answersFor(
  shared: Setting,
  format: Format,
  ask: 'distance' | 'even',
  start: WrittenSquare | undefined,
  kernel: RowsKernel | undefined,
): Answers {
  const { json } = shared.options;
  const isBare = format.output.join('') === 'distance';
  const kept = new Map<string, Setting>();
  let answered = 0;

  function settingFor(values: Values): Setting {
    const key = `${values.n} ${values.w} ${values.h} ${values.a} ${values.b}`;
    if (kept.size === MOST_KEPT) kept.clear();
    if (!kept.has(key)) kept.set(key, shared.varied(boardIn(values), pieceIn(values)));
    return kept.get(key) as Setting;
  }

  function one({ line, squares, map, values }: Row): string {
    try {
      if (squares.length === 2 && start) {
        throw badInput('the row has a start of its own. Leave out --from, or give one square a row.');
      }
      const setting = values && (values.n ?? values.w ?? values.a) ? settingFor(values) : shared;
      if (map) checkMap(map, setting);
      const place = map ? ({ point }: WrittenSquare) => point : setting.place;
      const [first, last] = [squares.length === 2 ? squares[0] : start, squares[squares.length - 1]];
      // A chess position may not say where to start, and rows of two squares need not ask.
      const [from, to] = [first ? place(first) : (setting.markedStart() ?? setting.spelling.origin), place(last)];
      const { solver } = setting.sceneFor(from, [to]);
      const answer = ask === 'even' ? solver.reachesInEven(from, to) : solver.distance(from, to);
      if (json) return `${toJson({ from: setting.json(from), to: setting.json(to), [ask]: answer })}\n`;
      const names = (): Values => ({
        from: setting.spelling.square(from),
        to: setting.spelling.square(to),
        ...valuesOf(setting.json(from), setting.json(to)),
      });
      return writeAnswer(format, ++answered, isBare ? {} : { ...names(), ...values }, answer);
    } catch (error) {
      throw onLine(line, error);
    }
  }

  let plain: { readonly answers: PlainAnswers | undefined } | undefined;

  function plainAnswersFor(shape: Shape): PlainAnswers | undefined {
    if (!kernel || !shared.isOpenKnight) return undefined;
    const home = start ? shared.place(start) : (shared.markedStart() ?? shared.spelling.origin);
    const isStartNamed = start?.named ?? false;
    return plainAnswers(kernel, { setting: shared, format, ask, start: home, isStartNamed, shape });
  }

  function* many(rows: PlainRows): ReturnType<Answers['many']> {
    // All the rows of one input have the same values.
    plain ??= { answers: plainAnswersFor(rows.shape) };
    for (let index = 0; index < rows.length;) {
      const { text, stoppedAt = index } = plain.answers?.(index, rows.length, answered + 1) ?? {};
      if (text && stoppedAt > index) {
        answered += stoppedAt - index;
        yield { text, rows: stoppedAt - index };
        index = stoppedAt;
      } else yield { text: one(rows.rowAt(index++)), rows: 1 };
    }
  }

  return { one, many };
}

function valuesOf([x1, y1]: readonly string[], [x2, y2]: readonly string[]): Values {
  return { x1, y1, x2, y2, x: x2, y: y2 };
}

function checkMap({ name, size }: NonNullable<Row['map']>, { options, board }: Setting): void {
  if (options.map === undefined) throw badInput(`a Moving AI scenario needs its map. Give ${quote(name)} with --map.`);
  if (formatBoard(board) === size) return;
  throw badInput(`the scenario is for a ${size} map, but --map is ${formatBoard(board)}. Give ${quote(name)}.`);
}
