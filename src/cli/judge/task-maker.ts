// Makes the task for a board: its start, its goal, and the box of squares that --max leaves of it.
import { abs, max } from '../../math/bigint.js';
import { clip, describeBoard, type Rectangle } from '../../model/board.js';
import { boxAround, contains } from '../../model/box.js';
import { badOption, overLimit, shorten } from '../../model/errors.js';
import type { Point } from '../../model/square.js';
import { impliedTargets, statedStart } from '../cases/query.js';
import type { Statement } from '../cases/statement.js';
import type { Setting } from '../input/setting.js';
import type { Task } from './choose/tasks.js';
import { LARGEST_NUMBER, SEARCHABLE_SIDE, suitsFormula, usualSpan } from './ranges.js';

/** The default of --max where a formula can answer. */
const MAX_FOR_FORMULA = 10n ** 9n;

/** What all the tasks of a plan have in common. */
interface TaskBasis {
  readonly statement: Statement;
  readonly shared: Setting;
  readonly sampling: Pick<Task, 'fixedStart' | 'radius' | 'samples' | 'seed'>;
  readonly givesTarget: boolean;
  /** The value of --max, if it was given. */
  readonly givenMax: bigint | undefined;
}

/** The function that is returned takes a question's own board, or nothing for the board of the options. */
export function taskMaker(basis: TaskBasis): (ownBoard?: Rectangle) => Task {
  const { statement, shared, sampling, givesTarget, givenMax } = basis;
  return (ownBoard) => {
    const setting = ownBoard ? shared.varied(ownBoard) : shared;
    const { board, spelling } = setting;
    if (statement.hasNames && (board === 'infinite' || board === 'half-plane')) {
      throw badOption(`Some squares of ${describeBoard(board)} have no name. Use coordinates, or a board such as 8x8.`);
    }
    const fixedHome = sampling.fixedStart ? statedStart(statement, setting) : undefined;
    const home = fixedHome ?? spelling.origin;
    const goal = givesTarget ? undefined : impliedTargets(statement, setting).at(0);

    // --max bounds coordinates as they are written. Names count from 1, so their zero is off the board.
    const zero: Point = statement.hasNames ? [-1n, -1n] : spelling.read({ point: [0n, 0n], named: false });
    const coordinatesOfEnds = [home, goal ?? home].flatMap(([x, y]) => [abs(x - zero[0]), abs(y - zero[1])]);
    const largest = givenMax ?? coordinatesOfEnds.reduce(max, usualMax(basis, setting));
    if (largest > LARGEST_NUMBER) {
      throw overLimit(`Coordinates up to ${shorten(String(largest))} are over the limit of 1e100. Give a lower --max.`);
    }
    const box = clip(board, boxAround([zero], largest));
    if (!contains(box, home)) {
      throw badOption(`The start, ${shorten(spelling.square(home))}, is beyond --max ${largest}. Raise --max.`);
    }
    const [w, h] = ownBoard?.map(String) ?? [];
    return { ...sampling, setting, box, home, goal, values: { n: w, w, h } };
  };
}

/**
 * The default of --max. It takes in the whole of a rectangle, unless that is too large for the search that it needs.
 */
function usualMax({ statement, sampling, givesTarget }: TaskBasis, { board, spelling }: Setting): bigint {
  const boardSides = typeof board === 'string' ? [] : board;
  const isForFormula = suitsFormula(statement);
  const isSearchable = boardSides.every((side) => side <= SEARCHABLE_SIDE);
  const coversBoard = isForFormula || statement.hasOwnBoards || isSearchable;
  const lastOnBoard = coversBoard ? boardSides.map((side) => side - 1n + spelling.firstLabel) : [];

  // Two squares that may lie on opposite sides of the origin can be twice --max apart.
  const isOneSided = (sampling.fixedStart && givesTarget) || board === 'quadrant' || boardSides.length > 0;
  const maxForSearch = usualSpan(statement) / (isOneSided ? 1n : 2n);
  return lastOnBoard.reduce(max, isForFormula ? MAX_FOR_FORMULA : maxForSearch);
}
