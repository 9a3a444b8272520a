// A knight's tour of any empty rectangle: a searched core of at most 17x17 round the start, and four strips.
//
//     +------+------+-------+
//     |      |  up  |       |     Up and down are spliced in first, and then right and left, whose units are as tall
//     |      +------+       |     as the board. Such a unit is itself a small one with a strip on top. So a lookup
//     | left | core | right |     passes through a fixed number of strips, whatever the size of the board.
//     |      +------+       |
//     |      | down |       |     strip.ts has the splice, and blocks.ts the searches.
//     +------+------+-------+
import { max, min } from '../math/bigint.js';
import type { Rectangle } from '../model/board.js';
import type { Point } from '../model/square.js';
import { closedCore, openCore, unitBlock } from './blocks.js';
import { hasClosedTour } from './existence.js';
import { begunAt, translated, type Path } from './path.js';
import { UNIT_LENGTH, withStrip, type Frame } from './strip.js';

/** From this length on, whether there is a tour depends only on a side's parity, which units keep. */
const SHORTEST_CORE = 10n;

const [RIGHT, UP, LEFT, DOWN]: readonly Point[] = [
  [1n, 0n],
  [0n, 1n],
  [-1n, 0n],
  [0n, -1n],
];

/** Needs a start from which there is a tour. The tour is closed if the board has a closed one. */
export function knightTour(board: Rectangle, start: Point): Path {
  return hasClosedTour(board) ? begunAt(grown(board, [0n, 0n], true), start) : grown(board, start, false);
}

function grown([width, height]: Rectangle, [x, y]: Point, closed: boolean): Path {
  const [left, coreWidth, right] = split(width, x);
  const [down, coreHeight, up] = split(height, y);
  const [coreX, coreY] = [left * UNIT_LENGTH, down * UNIT_LENGTH];
  const core: Rectangle = [coreWidth, coreHeight];
  const willGrow = coreWidth < width || coreHeight < height;

  let path = translated(closed ? closedCore(core) : openCore(core, [x - coreX, y - coreY], willGrow), [coreX, coreY]);
  path = extended(path, up, coreWidth, { origin: [coreX, coreY + coreHeight], outwards: UP, along: RIGHT });
  path = extended(path, down, coreWidth, { origin: [coreX, coreY - 1n], outwards: DOWN, along: RIGHT });
  path = extended(path, right, height, { origin: [coreX + coreWidth, 0n], outwards: RIGHT, along: UP });
  return extended(path, left, height, { origin: [coreX - 1n, 0n], outwards: LEFT, along: UP });
}

/** A side as units, the core, and more units. The start falls in the core, and not on an edge of it that grows. */
function split(side: bigint, start: bigint): [before: bigint, core: bigint, after: bigint] {
  const copies = max(0n, side - SHORTEST_CORE) / UNIT_LENGTH;
  const before = min(copies, max(0n, start - 1n) / UNIT_LENGTH);
  return [before, side - copies * UNIT_LENGTH, copies - before];
}

function extended(path: Path, copies: bigint, breadth: bigint, frame: Frame): Path {
  if (copies === 0n) return path;
  const unit = unitOf(breadth);
  const once = withStrip(path, unit, copies, frame);
  if (breadth !== 4n) return once;
  // A unit of breadth 4 covers half its squares. Its mirror image, hung on the other corner, covers the rest.
  const { origin, outwards, along } = frame;
  const otherCorner: Point = [origin[0] + 3n * along[0], origin[1] + 3n * along[1]];
  return withStrip(once, unit, copies, { origin: otherCorner, outwards, along: [-along[0], -along[1]] });
}

function unitOf(breadth: bigint): Path {
  const [, core, copies] = split(breadth, 0n);
  return extended(unitBlock(core), copies, UNIT_LENGTH, { origin: [0n, core], outwards: UP, along: RIGHT });
}
