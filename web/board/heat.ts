// Which distances the window needs, and the part of them that it shows.
import { clip, type Board } from '../../src/model/board.js';
import { floorDivide, max, min } from '../../src/math/bigint.js';
import { latticeOf } from '../../src/math/lattice.js';
import type { Piece } from '../../src/model/piece.js';
import { offsetOf, type Point } from '../../src/model/square.js';
import type { Patch, Tile } from '../work/heat.js';
import { areaInView, type Camera } from './camera.js';

/** With more squares than this in the window, the map is sampled, at least this many pixels apart. */
const [MOST_EXACT, SAMPLE_PIXELS] = [300_000n, 7];

/** The columns and rows of a tile that are in view, ends excluded, and the range of their entries. */
export interface VisibleHeat {
  readonly tile: Tile;
  readonly left: number;
  readonly right: number;
  readonly bottom: number;
  readonly top: number;
  readonly least: number;
  readonly most: number;
  /** How many of those entries are not reached. */
  readonly gaps: number;
}

/** `last` if it still serves, or else the window with room to pan. Samples are in line with `from`. */
export function patchFor(camera: Camera, board: Board, from: Point, last: Patch | undefined): Patch {
  const seen = clip(board, areaInView(camera));
  const doublings = Math.max(0, Math.ceil(Math.log2(SAMPLE_PIXELS / camera.cell)));
  const stride = camera.cell >= 1 && seen.width * seen.height <= MOST_EXACT ? 1n : 2n ** BigInt(doublings);
  const within = (spare: number): Patch => {
    const { corner, width, height } = clip(board, areaInView(camera, spare));
    const [x, y] = [width, height].map((length, axis) => {
      const first = from[axis] - floorDivide(from[axis] - corner[axis], stride) * stride;
      return { first, count: Math.max(1, Number((corner[axis] + length - 1n - first) / stride) + 1) };
    });
    return { corner: [x.first, y.first], width: x.count, height: y.count, stride };
  };
  const roomy = within(220);
  const isWasteful = last !== undefined && last.width * last.height > 4 * roomy.width * roomy.height;
  return last && !isWasteful && covers(last, within(70)) ? last : roomy;
}

function covers(outer: Patch, inner: Patch): boolean {
  const holds = (axis: number, side: 'width' | 'height'): boolean => {
    const lead = inner.corner[axis] - outer.corner[axis];
    return lead >= 0n && lead + BigInt(inner[side] - outer[side]) * outer.stride <= 0n;
  };
  return outer.stride === inner.stride && holds(0, 'width') && holds(1, 'height');
}

/** Undefined if no reached square of the tile is in view. */
export function visibleHeatOf(tile: Tile, camera: Camera): VisibleHeat | undefined {
  const { corner, width, height } = areaInView(camera);
  const index = (axis: number, value: bigint, spare: bigint, count: number): number =>
    Number(max(0n, min(BigInt(count), floorDivide(value - tile.corner[axis], tile.stride) + spare)));
  const beyond = tile.stride > 1n ? 2n : 1n;
  const [left, right] = [index(0, corner[0], 0n, tile.width), index(0, corner[0] + width - 1n, beyond, tile.width)];
  const [bottom, top] = [index(1, corner[1], 0n, tile.height), index(1, corner[1] + height - 1n, beyond, tile.height)];
  let least = Infinity;
  let most = -Infinity;
  let gaps = 0;
  for (let row = bottom; row < top; row++) {
    for (let i = row * tile.width + left, end = i + right - left; i < end; i++) {
      const moves = tile.moves[i];
      if (moves < least) least = moves;
      if (moves > most) most = moves;
      if (Number.isNaN(moves)) gaps++;
    }
  }
  return least > most ? undefined : { tile, left, right, bottom, top, least, most, gaps };
}

/** Whether a square has an entry among those shown. */
export function isShown({ tile, left, right, bottom, top }: VisibleHeat, square: Point): boolean {
  const [x, y] = offsetOf(tile.corner, square);
  if (x % tile.stride !== 0n || y % tile.stride !== 0n) return false;
  const column = x / tile.stride;
  const row = y / tile.stride;
  return column >= left && column < right && row >= bottom && row < top;
}

/**
 * Samples are in line with the start, so they may all be squares that the piece reaches, although it skips those between
 * them, as a camel skips one colour.
 */
export function hidesGaps({ tile }: VisibleHeat, { rules }: Piece): boolean {
  if (tile.stride === 1n) return false;
  const isSumOfSteps = latticeOf(rules.map(({ step }) => step));
  return !isSumOfSteps([1n, 0n]) || !isSumOfSteps([0n, 1n]);
}

/** An index into the theme's scale. */
export function levelOf(moves: number, { least, most }: VisibleHeat): number {
  return most > least ? Math.round(255 * Math.max(0, Math.min(1, (moves - least) / (most - least)))) : 0;
}

/** Null if the square is not reached, and undefined if the tile does not say. */
export function distanceIn(
  { corner, width, height, stride, moves, base }: Tile,
  [x, y]: Point,
): bigint | null | undefined {
  const [column, row] = [Number(x - corner[0]), Number(y - corner[1])];
  if (stride > 1n || column < 0 || row < 0 || column >= width || row >= height) return undefined;
  const entry = moves[row * width + column];
  return Number.isNaN(entry) ? null : base + BigInt(entry);
}
