// The usual slips with obstacles and with counts. Questions are chosen to expose them, and reports name them.
import { isOnBoard } from '../../model/board.js';
import { samePoint, type Point } from '../../model/square.js';
import { RightAnswer } from '../cases/answer.js';
import { solve, unlessRefused, type Solved } from './answer-key.js';
import { isBeyondSearch } from './choose/effort.js';
import type { Draft, Obstacle } from './draft.js';
import type { TestPlan } from './plan.js';

export interface Slip {
  /** It ends the sentence "It answers as if". */
  readonly clause: string;
  /** The obstacles that a solution with this slip believes in. */
  misread(draft: Draft): readonly Obstacle[];
}

/** Moves each obstacle. One that comes off the board or onto an end is dropped, as solutions differ over those. */
function moving(move: (square: Point, draft: Draft) => Point): Slip['misread'] {
  return (draft) => {
    const { from, to, task, obstacles = [] } = draft;
    const moved = obstacles.map((obstacle) => ({ ...obstacle, square: move(obstacle.square, draft) }));
    const isEnd = (square: Point): boolean => samePoint(square, from) || samePoint(square, to);
    return moved.filter(({ square }) => isOnBoard(task.setting.board, square) && !isEnd(square));
  };
}

function topOf({ task: { setting } }: Draft): bigint {
  return typeof setting.board === 'string' ? 0n : setting.board[1] - 1n;
}

export const IGNORED: Slip = { clause: 'there were no obstacles', misread: () => [] };

export function slipsOf({ format: { grid }, lengths, statement }: TestPlan): Slip[] {
  if (!grid && !lengths.blocked) return [];
  const { rowColumn } = statement.flags;
  // Rows count from the top, so to swap them with columns is to reflect in the other diagonal.
  const asRows = moving(([x, y], draft) => [topOf(draft) - y, topOf(draft) - x]);
  const asCoordinates = moving(([x, y]) => [y, x]);
  const shifted = (by: bigint): Slip['misread'] => moving(([x, y]) => [x + by, rowColumn ? y - by : y + by]);
  const swapped = 'the two coordinates of each obstacle were swapped';
  if (!grid) {
    return [
      IGNORED,
      { clause: swapped, misread: rowColumn ? asRows : asCoordinates },
      { clause: "each obstacle's coordinates were 1 more", misread: shifted(1n) },
      { clause: "each obstacle's coordinates were 1 less", misread: shifted(-1n) },
      { clause: 'the last obstacle were not there', misread: ({ obstacles = [] }) => obstacles.slice(0, -1) },
    ];
  }
  const kinds = [...grid.walls, ...grid.grounds.filter((character) => grid.legend.get(character) !== 'free')];
  const unknown = (kinds.length > 1 ? kinds : []).map((kind): Slip => ({
    clause: `each ${kind} were ${grid.plain}`,
    misread: ({ obstacles = [] }) => obstacles.filter(({ character }) => character !== kind),
  }));
  return [
    IGNORED,
    ...unknown,
    { clause: "the grid's rows were its columns", misread: asRows },
    { clause: swapped, misread: asCoordinates },
    { clause: 'the grid were upside down', misread: moving(([x, y], draft) => [x, topOf(draft) - y]) },
  ];
}

/** The question as a solution with the slip sees it, with its answer. */
export function solveWith(plan: TestPlan, slip: Slip, draft: Draft): Solved | undefined {
  return solve(plan, { ...draft, obstacles: slip.misread(draft) });
}

/** The largest count in the answer, before any remainder is taken. Undefined if it is too large to work out. */
export function exactCount(plan: TestPlan, solved: Solved): bigint | undefined {
  const { statement } = plan;
  if (statement.modulo !== undefined && isBeyondSearch(plan, solved)) return undefined;
  const exact = unlessRefused(() => new RightAnswer(statement, { ...solved.right.query, modulo: undefined }));
  const names = (['count', 'within', 'walks'] as const).filter((name) => statement.asked.has(name));
  const counts = exact && names.map((name) => BigInt(exact.textOf({ name }, 1) as string));
  return counts?.reduce((most, count) => (count > most ? count : most), 0n);
}
