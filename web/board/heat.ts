// Which distances the window needs, and the part of them that it shows.
import { clip, type Board } from '../../src/model/board.js';
import { indexIn } from '../../src/model/box.js';
import { floorDivide, max, min } from '../../src/math/bigint.js';
import { latticeOf } from '../../src/math/lattice.js';
import type { Piece } from '../../src/model/piece.js';
import { offsetOf, type Point } from '../../src/model/square.js';
import type { Patch, Tile } from '../work/heat.js';
import { areaInView, type Camera } from './camera.js';
import { TOP_LEVEL } from './theme.js';

/** With more squares than this in the window, the map is sampled. This trades detail against the time of a frame. */
const MOST_UNSAMPLED = 300_000n;
/** Samples are at least this many pixels apart. */
const SAMPLE_PIXELS = 7;

// These trade the size of a patch against how often a new one is needed. Only speed rests on them.
/** A new patch reaches this many pixels past the window, so that a short pan needs no new one. */
const ROOM_TO_PAN = 220;
/** A patch is replaced once its edge is fewer pixels than this from the window. */
const LEAST_ROOM_TO_PAN = 70;
/** A patch is also replaced if it has more than this many times the samples that a new one would have. */
const MOST_OVERSIZE = 4;

/** The columns and rows of a tile that are in view, and the range of their entries. `right` and `top` are excluded. */
export interface VisibleHeat {
  readonly tile: Tile;
  readonly left: number;
  readonly right: number;
  readonly bottom: number;
  readonly top: number;
  readonly least: number;
  readonly most: number;
  /** How many of the entries in view are not reached. */
  readonly gaps: number;
}

/**
 * The squares whose distances the window needs: the `last` patch if it still serves, and otherwise a new one. Samples
 * lie a whole number of strides from the start, `from`, so a pan does not change which squares are sampled.
 */
export function patchFor(camera: Camera, board: Board, from: Point, last: Patch | undefined): Patch {
  const stride = strideFor(camera, board);
  const patchReaching = (sparePixels: number): Patch => {
    const { corner, width, height } = clip(board, areaInView(camera, sparePixels));
    const [x, y] = [width, height].map((length, axis) => {
      const first = from[axis] - floorDivide(from[axis] - corner[axis], stride) * stride;
      const edge = corner[axis] + length - 1n;
      return { first, count: Math.max(1, Number((edge - first) / stride) + 1) };
    });
    return { corner: [x.first, y.first], width: x.count, height: y.count, stride };
  };
  const roomy = patchReaching(ROOM_TO_PAN);
  if (!last) return roomy;
  const isWasteful = last.width * last.height > MOST_OVERSIZE * roomy.width * roomy.height;
  return !isWasteful && covers(last, patchReaching(LEAST_ROOM_TO_PAN)) ? last : roomy;
}

/** How many squares apart the samples are. It is a power of two, so that a small zoom seldom changes it. */
function strideFor(camera: Camera, board: Board): bigint {
  const seen = clip(board, areaInView(camera));
  const showsEverySquare = camera.cell >= 1 && seen.width * seen.height <= MOST_UNSAMPLED;
  if (showsEverySquare) return 1n;
  const doublings = Math.max(0, Math.ceil(Math.log2(SAMPLE_PIXELS / camera.cell)));
  return 2n ** BigInt(doublings);
}

function covers(outer: Patch, inner: Patch): boolean {
  const coversAlong = (axis: number, side: 'width' | 'height'): boolean => {
    const inset = inner.corner[axis] - outer.corner[axis];
    const slack = BigInt(outer[side] - inner[side]) * outer.stride;
    return inset >= 0n && inset <= slack;
  };
  return outer.stride === inner.stride && coversAlong(0, 'width') && coversAlong(1, 'height');
}

/** The part of a tile that is in the window, or undefined if that part has no reached square. */
export function visibleHeatOf(tile: Tile, camera: Camera): VisibleHeat | undefined {
  const { corner, width, height } = areaInView(camera);
  const sampleAt = (axis: number, coordinate: bigint): bigint =>
    floorDivide(coordinate - tile.corner[axis], tile.stride);
  const clamped = (index: bigint, count: number): number => Number(max(0n, min(BigInt(count), index)));
  // A sampled map also needs the first sample past the window, to shade up to the window's edge.
  const beyond = tile.stride > 1n ? 2n : 1n;
  const left = clamped(sampleAt(0, corner[0]), tile.width);
  const right = clamped(sampleAt(0, corner[0] + width - 1n) + beyond, tile.width);
  const bottom = clamped(sampleAt(1, corner[1]), tile.height);
  const top = clamped(sampleAt(1, corner[1] + height - 1n) + beyond, tile.height);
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

/** Whether a square has an entry in the visible part of the tile. */
export function isShown({ tile, left, right, bottom, top }: VisibleHeat, square: Point): boolean {
  const [x, y] = offsetOf(tile.corner, square);
  if (x % tile.stride !== 0n || y % tile.stride !== 0n) return false;
  const column = x / tile.stride;
  const row = y / tile.stride;
  return column >= left && column < right && row >= bottom && row < top;
}

/**
 * Whether a sampled map may hide unreachable squares. Samples lie a whole number of strides from the start, so the
 * piece may reach all of them and yet skip squares between them, as a camel skips one colour.
 */
export function hidesGaps({ tile }: VisibleHeat, { rules }: Piece): boolean {
  if (tile.stride === 1n) return false;
  const isSumOfSteps = latticeOf(rules.map(({ step }) => step));
  return !isSumOfSteps([1n, 0n]) || !isSumOfSteps([0n, 1n]);
}

/** An index into the theme's scale. */
export function levelOf(moves: number, { least, most }: VisibleHeat): number {
  if (most <= least) return 0;
  const share = (moves - least) / (most - least);
  return Math.round(TOP_LEVEL * Math.max(0, Math.min(1, share)));
}

/** The distance of a square. It is null if the square is not reached, and undefined if the tile does not say. */
export function distanceIn(tile: Tile, square: Point): bigint | null | undefined {
  const index = indexIn(tile, square);
  if (tile.stride > 1n || index < 0) return undefined;
  const entry = tile.moves[index];
  return Number.isNaN(entry) ? null : tile.base + BigInt(entry);
}
