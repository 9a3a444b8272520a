// Turns one case of a judge's input into a query. What the case leaves out comes from the statement or a map's marks,
// and a start that nothing gives is the origin.
import { describeBoard, LARGEST_GRID } from '../../model/board.js';
import { badInput, overLimit, quote, shorten } from '../../model/errors.js';
import type { Point } from '../../model/square.js';
import { formatBoard } from '../../notation/board.js';
import { boardIn, pieceIn, type Values } from '../../notation/format.js';
import { parseAtLeast } from '../../notation/integer.js';
import { withSource } from '../../notation/options.js';
import type { Query } from '../answers/question.js';
import type { Setting } from '../input/setting.js';
import { onLine, type ListedSquare, type Row } from '../rows/row.js';
import type { Statement } from './statement.js';

export interface Case extends Query {
  /** The case's single values, as they were written. */
  readonly values: Values;
}

/**
 * How many settings are kept. Judges repeat a few boards and pieces, and a kept setting need not prepare its search
 * again. The number trades memory against speed, and changes no answer.
 */
const MOST_KEPT = 1000;

/** Whether the one square of a row is its start. Without --input it is the target, unless none is wanted. */
export function isLoneSquareStart({ format, from, to, has, takes }: Statement): boolean {
  if (format.input) return has('x1') || has('from');
  if (to !== undefined) return true;
  if (takes(({ target }) => target === 'one' || target === 'several')) return false;
  // Where the target is optional, the square is the target only if --from already gives the start.
  const isOptionalTarget = from !== undefined && takes(({ target }) => target === 'optional');
  return !isOptionalTarget;
}

export function caseReader(statement: Statement, shared: Setting): (row: Row) => Case {
  const { modulo, flags } = statement;
  const loneIsStart = isLoneSquareStart(statement);
  const takesTarget = statement.takes(({ target }) => target !== 'none');
  const needsField = statement.asked.has('field') || statement.asked.has('farthest');
  const kept = new Map<string, Setting>();

  function onOwnBoard(values: Values): Setting {
    const hasOwnBoardOrPiece = (values.n ?? values.w ?? values.a) !== undefined;
    if (!hasOwnBoardOrPiece) return shared;
    const key = `${values.n} ${values.w} ${values.h} ${values.a} ${values.b}`;
    if (kept.size === MOST_KEPT) kept.clear();
    if (!kept.has(key)) kept.set(key, shared.varied(boardIn(values), pieceIn(values)));
    return kept.get(key) as Setting;
  }

  function settingOf({ values = {}, blocked = [], grid, map }: Row): Setting {
    const setting = onOwnBoard(values);
    if (map) checkScenario(map, setting);
    if (!grid && blocked.length === 0) return setting;
    return setting.withObstacles(placeAll(blocked, setting), grid);
  }

  function checkEnds(start: Point | undefined, target: Point | undefined): void {
    if (start && statement.from) {
      throw badInput('the row has a start of its own. Leave out --from, or give one square a row.');
    }
    if (target && statement.to) {
      throw badInput('the row has a target of its own. Leave out --to, or give one square a row.');
    }
    if (target && !takesTarget) {
      throw badInput('the row has a target, which is not asked about. Give one square a row.');
    }
  }

  return (row) => {
    const { squares, values = {} } = row;
    const setting = settingOf(row);
    if (needsField) checkFieldFits(setting);
    // A scenario's squares count from 0, whatever the options say.
    const given = row.map ? squares.map(({ point }) => point) : squares.map(setting.place);
    const hasBothEnds = given.length === 2;
    const start = hasBothEnds || loneIsStart ? given.at(0) : undefined;
    const target = hasBothEnds || !loneIsStart ? given.at(-1) : undefined;
    checkEnds(start, target);

    const listed = row.targets && placeAll(row.targets, setting);
    const targets = listed ?? (target ? [target] : impliedTargets(statement, setting));
    // statedStart throws if a chess position has several knights that could move, so it is asked only when needed.
    const stated = start ?? statedStart(statement, setting);
    const firstToVisit = statement.asked.has('visit') ? listed?.at(0) : undefined;
    const from = stated ?? firstToVisit ?? setting.spelling.origin;
    const moves = values.k === undefined ? (statement.moves ?? 0n) : parseAtLeast(0n, values.k, 'A number of moves');
    const scene = setting.sceneFor(from, targets);
    const { closed } = flags;
    return { setting, scene, starts: [from], targets, moves, modulo, closed, isStartImplied: !stated, values };
  };
}

function placeAll(squares: readonly ListedSquare[], setting: Setting): Point[] {
  return squares.map((square) => {
    try {
      return setting.place(square);
    } catch (error) {
      throw onLine(square.line, error);
    }
  });
}

/** The start of the cases that have none of their own, if an option or a mark gives one. */
export function statedStart({ from }: Statement, setting: Setting): Point | undefined {
  return from ? setting.place(from) : setting.markedStart();
}

/** The targets of the cases that have none of their own. */
export function impliedTargets({ to, takes }: Statement, setting: Setting): readonly Point[] {
  if (to === 'corner') return [cornerOf(setting)];
  if (to) return [withSource('--to', () => setting.place(to))];
  const { markedTargets } = setting;
  const needsOne = takes(({ target }) => target === 'one');
  const needsSome = takes(({ target }) => target === 'several');
  if (needsOne && markedTargets.length > 1) {
    throw badInput(`the map marks ${markedTargets.length} targets. Mark one, or ask for {visit} to go to them all.`);
  }
  if ((needsOne || needsSome) && markedTargets.length === 0) {
    throw badInput('the map marks no target. Mark one with T, or give --to.');
  }
  return needsOne || needsSome ? markedTargets : [];
}

/** A judge's field is of the whole board, so the field command's advice about a window would not help. */
function checkFieldFits({ board }: Setting): void {
  if (typeof board === 'string') {
    throw badInput(`a field on ${describeBoard(board)} has no end. Give a --board such as 8x8, or add n to --input.`);
  }
  if (board[0] * board[1] <= LARGEST_GRID) return;
  throw overLimit(`a field of ${shorten(formatBoard(board))} is over the limit of ${LARGEST_GRID} squares.`);
}

/** The square opposite the origin. Under --row-column the origin is at the top, so this square is at the bottom. */
function cornerOf({ board, spelling }: Setting): Point {
  if (typeof board === 'string') throw badInput(`--to corner needs a board with a size, not ${describeBoard(board)}.`);
  return [board[0] - 1n, board[1] - 1n - spelling.origin[1]];
}

function checkScenario({ name, size }: NonNullable<Row['map']>, { options, board }: Setting): void {
  if (options.map === undefined) throw badInput(`a Moving AI scenario needs its map. Give ${quote(name)} with --map.`);
  if (formatBoard(board) === size) return;
  throw badInput(`the scenario is for a ${size} map, but --map is ${formatBoard(board)}. Give ${quote(name)}.`);
}
