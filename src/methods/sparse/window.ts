// Distances over a window of a board too large for a grid, where routes may leave the window.
import { clip, gridSides } from '../../model/board.js';
import type { Box } from '../../model/box.js';
import type { Pathfinder } from '../pathfinder.js';
import { max, min } from '../../math/bigint.js';
import { BucketQueue } from '../../math/bucket-queue.js';
import { Grid } from '../grid/grid.js';
import { clamped, freeAround } from '../../model/moves.js';
import { offsetOf, type Point } from '../../model/square.js';
import { copyBox, LARGEST_ENTRY, toEntry, UNREACHED } from '../entries.js';

const UNKNOWN = -2;

/** A box larger than this, and than the window, costs more than asking for the window's rim square by square. */
const LARGEST_BOX = 2n ** 24n;

/** Needs a free start and a window that lies on the board. */
export function searchWindow(pathfinder: Pathfinder, from: Point, window: Box, maxMoves: number): Int32Array {
  const moves =
    floodBox(pathfinder, from, window, maxMoves) ?? new Int32Array(Number(window.width * window.height)).fill(UNKNOWN);
  if (moves.includes(UNKNOWN)) fillFromRim(pathfinder, from, window, maxMoves, moves);
  return moves;
}

/** Floods a box round the start and the window. Squares that a route leaving the box might reach sooner are UNKNOWN. */
function floodBox({ problem }: Pathfinder, from: Point, window: Box, maxMoves: number): Int32Array | undefined {
  const { board, piece, obstacles, maxVisited } = problem;
  const reach = BigInt(piece.reach);
  const low = from.map((value, axis) => min(value, window.corner[axis]));
  const sizes = [window.width, window.height].map(
    (side, axis) => max(from[axis] + 1n, window.corner[axis] + side) - low[axis],
  );
  // In moves. A route that crosses the margin does so twice.
  const margin = min(
    max(sizes[0], sizes[1]) / reach + 4n * reach + 8n,
    BigInt(Math.min(maxMoves, LARGEST_ENTRY)) / 2n + 1n,
  );
  const [width, height] = sizes.map((size) => size + 2n * margin * reach);
  const wide = clip(board, { corner: [low[0] - margin * reach, low[1] - margin * reach], width, height });
  const box = maxMoves > LARGEST_ENTRY ? wide : partWithin(wide, from, BigInt(maxMoves) * reach);
  const isWorthwhile = box.width * box.height <= max(LARGEST_BOX, window.width * window.height);
  if (!isWorthwhile || !gridSides([box.width, box.height])) return undefined;

  const [boxWidth, boxHeight] = [Number(box.width), Number(box.height)];
  const mask = obstacles && new Uint8Array(boxWidth * boxHeight);
  for (const point of obstacles?.list() ?? []) {
    const [x, y] = offsetOf(box.corner, point).map(Number);
    if (mask && x >= 0 && y >= 0 && x < boxWidth && y < boxHeight) mask[y * boxWidth + x] = 1;
  }
  const [x, y] = offsetOf(box.corner, from).map(Number);
  const moves = copyBox(
    new Grid(boxWidth, boxHeight, piece.steps, mask, maxVisited).flood(x, y, maxMoves),
    box,
    window,
  );
  const certain = 2 * Number(margin) + 1;
  return maxMoves <= certain ? moves : moves.map((entry) => (entry < 0 || entry > certain ? UNKNOWN : entry));
}

function partWithin({ corner, width, height }: Box, centre: Point, radius: bigint): Box {
  const [left, bottom] = corner.map((value, axis) => max(value, centre[axis] - radius));
  const [right, top] = [width, height].map((side, axis) => min(corner[axis] + side, centre[axis] + radius + 1n));
  return { corner: [left, bottom], width: right - left, height: top - bottom };
}

/** A route enters the window at its rim, one step deep. So the rim's distances, asked one by one, give all the rest. */
function fillFromRim(
  pathfinder: Pathfinder,
  from: Point,
  { corner, ...size }: Box,
  maxMoves: number,
  moves: Int32Array,
): void {
  const { steps, reach } = pathfinder.problem.piece;
  const [width, height] = [Number(size.width), Number(size.height)];
  const [fromX, fromY] = offsetOf(corner, from).map(clamped);
  const budget = pathfinder.budget();
  const queue = new BucketQueue<number>();
  let hasInside = false;
  for (let at = 0; at < moves.length; at++) {
    const [x, y] = [at % width, Math.floor(at / width)];
    const isRim = Math.min(x, y, width - 1 - x, height - 1 - y) < reach;
    hasInside ||= !isRim;
    if (moves[at] === UNKNOWN && (isRim || (x === fromX && y === fromY))) {
      // Even a question that needs no search takes as long as visiting some squares.
      budget.spend(16);
      moves[at] = toEntry(pathfinder.distance(from, [corner[0] + BigInt(x), corner[1] + BigInt(y)], budget), maxMoves);
    }
    if (moves[at] >= 0) queue.push(moves[at], at);
  }
  if (!hasInside) return;

  const isFree = freeAround(pathfinder.problem, corner);
  for (let at = queue.pop(); at !== undefined && moves[at] < maxMoves; at = queue.pop()) {
    for (const step of steps) {
      const [x, y] = [(at % width) + step[0], Math.floor(at / width) + step[1]];
      const next = y * width + x;
      if (x < 0 || y < 0 || x >= width || y >= height || moves[next] !== UNKNOWN || !isFree(x, y)) continue;
      moves[next] = toEntry(moves[at] + 1, maxMoves);
      queue.push(moves[next], next);
    }
  }
  for (let at = 0; at < moves.length; at++) moves[at] = Math.max(moves[at], UNREACHED);
}
