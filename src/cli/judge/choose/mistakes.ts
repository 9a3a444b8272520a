// A mistake is a usual error about the piece or the edges in a solution that searches, such as a step that is missing
// from its table. Each mistake is modelled as the moves that such a solution believes in. Errors about a question's own
// obstacles are called slips, and are in ../slips.ts.
import { edgesAround, edgesOf, isOnBoard, type Board } from '../../../model/board.js';
import type { Point } from '../../../model/square.js';
import type { Rule } from '../../../model/rule.js';
import type { Step } from '../../../model/step.js';
import { problemOf, type Task } from './tasks.js';

/** The piece and the board, with squares given as offsets from the start of a search. */
export interface Movement {
  readonly rules: readonly Rule[];
  readonly isInside: (x: number, y: number) => boolean;
  readonly isBlocked: (x: number, y: number) => boolean;
}

/** The movement that a solution with the mistake believes in, for a search from `from`. */
export type Mistake = (task: Task, from: Point) => Movement;

/** The step that leads out over each edge, in the order of `edgesOf`. */
const OUTWARDS: readonly Step[] = [
  [-1, 0],
  [0, -1],
  [1, 0],
  [0, 1],
];

export function rightMovement(task: Task, from: Point): Movement {
  const { board, piece, obstacles } = problemOf(task);
  const isInside = insideOf(board, from);
  const hasObstacle = isOnBoard(board, from) ? obstacles?.around(from) : undefined;
  return { rules: piece.rules, isInside, isBlocked: (x, y) => isInside(x, y) && (hasObstacle?.(x, y) ?? false) };
}

/** Leaves out one of the piece's steps. */
export function lostRule(lost: Rule): Mistake {
  return (task, from) => {
    const right = rightMovement(task, from);
    return { ...right, rules: right.rules.filter((rule) => String(rule.step) !== String(lost.step)) };
  };
}

/** Each edge that the board has, taken to be one square further in, and one further out. */
export function misplacedEdges({ setting }: Task): Mistake[] {
  const edges = edgesOf(setting.board);
  return OUTWARDS.filter((_, side) => edges[side] !== undefined).flatMap(([dx, dy]): Mistake[] => [
    (task, from) => {
      const right = rightMovement(task, from);
      return { ...right, isInside: (x, y) => right.isInside(x, y) && right.isInside(x + dx, y + dy) };
    },
    (task, from) => {
      const right = rightMovement(task, from);
      return { ...right, isInside: (x, y) => right.isInside(x, y) || right.isInside(x - dx, y - dy) };
    },
  ]);
}

/** Reads the two coordinates of each square in the wrong order. */
export const swappedAxes: Mistake = (task, from) => {
  const { spelling, options } = task.setting;
  const [first, second] = spelling.coordinates(from).map(BigInt);
  const right = rightMovement(task, spelling.read({ point: [second, first], named: false }));
  // Rows count downwards, so to swap them with columns is to reflect in the other diagonal.
  const sign = options.rowColumn ? -1 : 1;
  const swap = ([x, y]: Step): Step => [sign * y, sign * x];
  return {
    rules: right.rules.map(({ step, range, via }) => ({ step: swap(step), range, via: via.map(swap) })),
    isInside: (x, y) => right.isInside(sign * y, sign * x),
    isBlocked: (x, y) => right.isBlocked(sign * y, sign * x),
  };
};

/** Reads the width as the height, and the height as the width. */
export const swappedSides: Mistake = (task, from) => {
  const { board } = task.setting;
  const turned = typeof board === 'string' ? board : ([board[1], board[0]] as const);
  return { ...rightMovement(task, from), isInside: insideOf(turned, from) };
};

function insideOf(board: Board, from: Point): Movement['isInside'] {
  const [left, bottom, right, top] = edgesAround(board, from);
  return (x, y) => x >= left && y >= bottom && x < right && y < top;
}
