// The blocks are the small paths that construction.ts builds a tour from: its core, and the units of its strips.
// Each block is searched for when it is first needed. The search has no budget: the tests show that it finds them all.
import type { Rectangle } from '../model/board.js';
import { Budget } from '../model/budget.js';
import { readProblem } from '../model/problem.js';
import type { Point } from '../model/square.js';
import { hasLink, type Links } from '../search/graph.js';
import { graphOf } from './graph.js';
import { listedPath, type Path } from './path.js';
import { CORNER, ENTRY, PARTNER, UNIT_LENGTH } from './strip.js';
import { warnsdorff, type WalkGoal } from './warnsdorff.js';

type BlockKind = 'closed core' | 'growing core' | 'whole board' | 'unit' | 'half unit';

/** The cache is never emptied, since there are only a few thousand blocks, of at most 289 squares each. */
const cachedBlocks = new Map<string, Path>();

/** A closed tour from (0, 0). */
export function closedCore(board: Rectangle): Path {
  const isClosed = (path: Int32Array, moves: Links): boolean => hasLink(moves, path[path.length - 1], path[0]);
  return findBlock('closed core', board, [0n, 0n], isClosed);
}

/** A tour from `start`. A core that will grow must not end in a corner, since a strip replaces a corner's move. */
export function openCore(board: Rectangle, start: Point, willGrow: boolean): Path {
  if (!willGrow) return findBlock('whole board', board, start, () => true);
  const [width, height] = board.map(Number);
  const corners = [0, width - 1, width * (height - 1), width * height - 1];
  return findBlock('growing core', board, start, (path) => !corners.includes(path[path.length - 1]));
}

/**
 * A unit, as strip.ts draws it. No unit has a breadth of 4. For that breadth the result is a half unit, which visits
 * half of the squares and has its last square, z, at (0, 3).
 */
export function unitBlock(breadth: bigint): Path {
  const board: Rectangle = [UNIT_LENGTH, breadth];
  const isHalf = breadth === 4n;
  const last = cellOf(board, isHalf ? [0n, 3n] : [0n, 1n]);
  const corner = cellOf(board, CORNER);
  const partner = cellOf(board, PARTNER);
  const isUnit = (path: Int32Array): boolean =>
    path[path.length - 1] === last && path[path.indexOf(corner) + 1] === partner;
  return findBlock(isHalf ? 'half unit' : 'unit', board, ENTRY, isUnit);
}

function findBlock(
  kind: BlockKind,
  board: Rectangle,
  start: Point,
  accepts: (path: Int32Array, moves: Links) => boolean,
): Path {
  const key = `${kind} ${board} ${start}`;
  const cached = cachedBlocks.get(key);
  if (cached) return cached;

  const [width, height] = board.map(Number);
  const budget = new Budget(Infinity);
  // With no square blocked, a square's number in the graph is its cell.
  const graph = graphOf(readProblem({ board }), budget);
  const goal: WalkGoal = {
    start: cellOf(board, start),
    length: kind === 'half unit' ? graph.size / 2 : graph.size,
    accepts: (path) => accepts(path, graph.moves),
    allows: board.includes(4n) ? movesOnFourLines(kind, width, height) : undefined,
  };

  let order: Int32Array | undefined;
  for (let attempt = 0; !order; attempt++) order = warnsdorff(graph, goal, attempt, budget);
  const path = listedPath(order, width, height);
  cachedBlocks.set(key, path);
  return path;
}

/**
 * On a board of four lines, a tour makes just one move between the two inner lines, exactly halfway. A search seldom
 * finds that by luck, so it is allowed no other such move. A half unit makes none at all.
 */
function movesOnFourLines(kind: BlockKind, width: number, height: number): WalkGoal['allows'] {
  const halfway = (width * height) / 2;
  function isInner(cell: number): boolean {
    const line = height === 4 ? Math.floor(cell / width) : cell % width;
    return line === 1 || line === 2;
  }
  return (from, to, length) => {
    const joinsInnerLines = isInner(from) && isInner(to);
    return !joinsInnerLines || (length === halfway && kind !== 'half unit');
  };
}

function cellOf([width]: Rectangle, [x, y]: Point): number {
  return Number(y * width + x);
}
