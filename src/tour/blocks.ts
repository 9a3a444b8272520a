// The small paths that tours are built from. Each is searched for when first needed, and the tests find them all.
import type { Rectangle } from '../model/board.js';
import { Budget } from '../model/budget.js';
import { readProblem } from '../model/problem.js';
import type { Point } from '../model/square.js';
import { hasLink } from '../search/graph.js';
import { graphOf } from './graph.js';
import { listedPath, type Path } from './path.js';
import { CORNER, ENTRY, PARTNER, UNIT_LENGTH } from './strip.js';
import { warnsdorff, type WalkGoal } from './warnsdorff.js';

/** There are a few thousand blocks in all, of at most 289 squares. */
const found = new Map<string, Path>();

/** A closed tour from (0, 0). */
export function closedCore(board: Rectangle): Path {
  return block('closed', board, [0n, 0n], (path, isMove) => isMove(path[path.length - 1], path[0]));
}

/** A tour from `start`. One that will grow ends in no corner, since strips hang on the corners' moves. */
export function openCore(board: Rectangle, start: Point, willGrow: boolean): Path {
  const [width, height] = board.map(Number);
  const corners = willGrow ? [0, width - 1, width * (height - 1), width * height - 1] : [];
  return block(willGrow ? 'growing' : 'whole', board, start, (path) => !corners.includes(path[path.length - 1]));
}

/** A unit, as strip.ts draws it. With a breadth of 4 there is none, but there is half of one, with z at (0, 3). */
export function unitBlock(breadth: bigint): Path {
  const board: Rectangle = [UNIT_LENGTH, breadth];
  const end: Point = [0n, breadth === 4n ? 3n : 1n];
  const [last, corner, partner] = [end, CORNER, PARTNER].map((square) => cellOf(board, square));
  const isUnit = (path: Int32Array): boolean =>
    path[path.length - 1] === last && path[path.indexOf(corner) + 1] === partner;
  return block(breadth === 4n ? 'half unit' : 'unit', board, ENTRY, isUnit);
}

function block(
  kind: 'closed' | 'growing' | 'whole' | 'unit' | 'half unit',
  board: Rectangle,
  start: Point,
  accepts: (path: Int32Array, isMove: (from: number, to: number) => boolean) => boolean,
): Path {
  const key = `${kind} ${board} ${start}`;
  const known = found.get(key);
  if (known) return known;

  const [width, height] = board.map(Number);
  const budget = new Budget(Infinity);
  // With no square blocked, a square's number in the graph is its cell.
  const graph = graphOf(readProblem({ board }), budget);
  const half = graph.size / 2;
  const isInner = (cell: number): boolean => (height === 4 ? Math.floor(cell / width) : cell % width) % 3 !== 0;
  // On four lines a tour has one move between the inner two, exactly halfway. A search seldom finds that by luck.
  const keepsToFourLines = (from: number, to: number, made: number): boolean =>
    !isInner(from) || !isInner(to) || (made === half && kind !== 'half unit');
  const goal: WalkGoal = {
    start: cellOf(board, start),
    length: kind === 'half unit' ? half : graph.size,
    accepts: (path) => accepts(path, (from, to) => hasLink(graph.moves, from, to)),
    allows: board.includes(4n) ? keepsToFourLines : undefined,
  };

  let order: Int32Array | undefined;
  for (let attempt = 0; !order; attempt++) order = warnsdorff(graph, goal, attempt, budget);
  const path = listedPath(order, width, height);
  found.set(key, path);
  return path;
}

function cellOf([width]: Rectangle, [x, y]: Point): number {
  return Number(y * width + x);
}
