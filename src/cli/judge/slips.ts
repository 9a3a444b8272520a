// A slip is a usual way to misread the obstacles of a question, such as taking a grid's rows for its columns. Questions
// are chosen to expose each slip (choose/exposing.ts), and a report names the slip that explains a program's answers
// (run/diagnose.ts). Errors about the piece and the edges are called mistakes, and are in choose/mistakes.ts.
import { isOnBoard } from '../../model/board.js';
import { samePoint, type Point } from '../../model/square.js';
import { answerText, solve, type Solved } from './answer-key.js';
import type { Draft, Obstacle } from './draft.js';
import type { GridStyle } from './grid-style.js';
import { AnswerForm } from './mark/answer-form.js';
import type { TestPlan } from './plan.js';

export interface Slip {
  /** The words that complete the hint "It answers as if". */
  readonly clause: string;
  /** The obstacles that a solution with this slip believes in. */
  misread(draft: Draft): readonly Obstacle[];
}

/** Moves each obstacle. An obstacle that leaves the board or lands on an end is dropped, as solutions differ there. */
function moving(move: (square: Point, draft: Draft) => Point): Slip['misread'] {
  return (draft) => {
    const { from, to, task, obstacles = [] } = draft;
    const moved = obstacles.map((obstacle) => ({ ...obstacle, square: move(obstacle.square, draft) }));
    const isEnd = (square: Point): boolean => samePoint(square, from) || samePoint(square, to);
    return moved.filter(({ square }) => isOnBoard(task.setting.board, square) && !isEnd(square));
  };
}

function topRowOf({ task: { setting } }: Draft): bigint {
  return typeof setting.board === 'string' ? 0n : setting.board[1] - 1n;
}

export const OBSTACLES_IGNORED: Slip = { clause: 'there were no obstacles', misread: () => [] };

const SWAPPED = 'the two coordinates of each obstacle were swapped';
const swapXAndY = moving(([x, y]) => [y, x]);
// Rows count from the top, so to swap them with columns is to reflect in the other diagonal.
const swapRowAndColumn = moving(([x, y], draft) => [topRowOf(draft) - y, topRowOf(draft) - x]);

/** The slips that the plan's format gives room for. */
export function slipsOf({ format: { grid }, lengths, statement }: TestPlan): Slip[] {
  if (grid) return slipsWithGrid(grid);
  return lengths.blocked ? slipsWithList(statement.flags.rowColumn ?? false) : [];
}

function slipsWithList(rowColumn: boolean): Slip[] {
  const shifted = (by: bigint): Slip['misread'] => moving(([x, y]) => [x + by, rowColumn ? y - by : y + by]);
  return [
    OBSTACLES_IGNORED,
    { clause: SWAPPED, misread: rowColumn ? swapRowAndColumn : swapXAndY },
    { clause: "each obstacle's coordinates were 1 more", misread: shifted(1n) },
    { clause: "each obstacle's coordinates were 1 less", misread: shifted(-1n) },
    { clause: 'the last obstacle were not there', misread: ({ obstacles = [] }) => obstacles.slice(0, -1) },
  ];
}

function slipsWithGrid(grid: GridStyle): Slip[] {
  const costlyGrounds = grid.grounds.filter((character) => grid.legend.get(character) !== 'free');
  const kinds = [...grid.walls, ...costlyGrounds];
  const ignoring = (kind: string): Slip => ({
    clause: `each ${kind} were ${grid.plain}`,
    misread: ({ obstacles = [] }) => obstacles.filter(({ character }) => character !== kind),
  });
  // To ignore the only kind of obstacle is to ignore them all, which is the first slip.
  const oneKindIgnored = kinds.length > 1 ? kinds.map(ignoring) : [];
  return [
    OBSTACLES_IGNORED,
    ...oneKindIgnored,
    { clause: "the grid's rows were its columns", misread: swapRowAndColumn },
    { clause: SWAPPED, misread: swapXAndY },
    { clause: 'the grid were upside down', misread: moving(([x, y], draft) => [x, topRowOf(draft) - y]) },
  ];
}

/**
 * The question as a solution with the slip sees it, with its answer.
 * Undefined unless that answer would be marked wrong.
 */
export function spoiledBy(plan: TestPlan, slip: Slip, solved: Solved): Solved | undefined {
  const misread = solve(plan, { ...solved, obstacles: slip.misread(solved) });
  if (!misread) return undefined;
  const isStillRight = new AnswerForm(solved, 0).accepts(answerText(misread, 0));
  return isStillRight ? undefined : misread;
}
