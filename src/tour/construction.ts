// Builds a knight's tour of any empty rectangle. A search tours a core of at most 17x17 squares, and up to four strips
// are spliced into that tour. A strip is a row of copies of one small path, which is called its unit.
//
//     +------+------+-------+
//     |      |  up  |       |     The upper and lower strips are spliced in first. The right and left strips follow,
//     |      +------+       |     and their units are as tall as the board. Such a unit is itself a small unit with a
//     | left | core | right |     strip on top. So a lookup passes through a fixed number of strips, whatever the
//     |      +------+       |     size of the board.
//     |      | down |       |     strip.ts has the splice, and blocks.ts searches for the cores and the units.
//     +------+------+-------+
import { max, min } from '../math/bigint.js';
import type { Rectangle } from '../model/board.js';
import type { Point } from '../model/square.js';
import { closedCore, openCore, unitBlock } from './blocks.js';
import { hasClosedTour } from './existence.js';
import { begunAt, translated, type Path } from './path.js';
import { UNIT_LENGTH, withStrip, type Frame } from './strip.js';

/**
 * From this length on, whether there is a tour depends only on a side's parity, which adding units does not change.
 * Correctness rests on it: 3x10 has a closed tour, and 3x8 has none.
 */
const SHORTEST_CORE = 10n;

const RIGHT: Point = [1n, 0n];
const UP: Point = [0n, 1n];
const LEFT: Point = [-1n, 0n];
const DOWN: Point = [0n, -1n];

/** Needs a start from which there is a tour. The tour is closed if the board has a closed one. */
export function knightTour(board: Rectangle, start: Point): Path {
  if (hasClosedTour(board)) return begunAt(coreWithStrips(board, [0n, 0n], true), start);
  return coreWithStrips(board, start, false);
}

function coreWithStrips([width, height]: Rectangle, [x, y]: Point, closed: boolean): Path {
  const { unitsBefore: unitsLeft, coreLength: coreWidth, unitsAfter: unitsRight } = splitSide(width, x);
  const { unitsBefore: unitsBelow, coreLength: coreHeight, unitsAfter: unitsAbove } = splitSide(height, y);
  const coreX = unitsLeft * UNIT_LENGTH;
  const coreY = unitsBelow * UNIT_LENGTH;
  const coreBoard: Rectangle = [coreWidth, coreHeight];
  const willGrow = coreWidth < width || coreHeight < height;
  const core = closed ? closedCore(coreBoard) : openCore(coreBoard, [x - coreX, y - coreY], willGrow);

  let path = translated(core, [coreX, coreY]);
  path = extended(path, unitsAbove, coreWidth, { origin: [coreX, coreY + coreHeight], outwards: UP, along: RIGHT });
  path = extended(path, unitsBelow, coreWidth, { origin: [coreX, coreY - 1n], outwards: DOWN, along: RIGHT });
  path = extended(path, unitsRight, height, { origin: [coreX + coreWidth, 0n], outwards: RIGHT, along: UP });
  return extended(path, unitsLeft, height, { origin: [coreX - 1n, 0n], outwards: LEFT, along: UP });
}

/** A side of the board, divided into some units, then the core, then more units. */
interface SplitSide {
  readonly unitsBefore: bigint;
  readonly coreLength: bigint;
  readonly unitsAfter: bigint;
}

/** The start falls in the core, and never on an edge of the core that a strip is spliced to. */
function splitSide(side: bigint, start: bigint): SplitSide {
  const units = max(0n, side - SHORTEST_CORE) / UNIT_LENGTH;
  const unitsBefore = min(units, max(0n, start - 1n) / UNIT_LENGTH);
  return { unitsBefore, coreLength: side - units * UNIT_LENGTH, unitsAfter: units - unitsBefore };
}

/** The path with a strip of `copies` units spliced in. The strip is `breadth` squares across. */
function extended(path: Path, copies: bigint, breadth: bigint, frame: Frame): Path {
  if (copies === 0n) return path;
  const unit = unitOf(breadth);
  const withOneStrip = withStrip(path, unit, copies, frame);
  if (breadth !== 4n) return withOneStrip;
  // A unit of breadth 4 covers half its squares. Its mirror image, spliced in at the other corner, covers the rest.
  const { origin, outwards, along } = frame;
  const otherCorner: Point = [origin[0] + 3n * along[0], origin[1] + 3n * along[1]];
  return withStrip(withOneStrip, unit, copies, { origin: otherCorner, outwards, along: [-along[0], -along[1]] });
}

/** A unit that is too broad to search for is a narrower unit with a strip on top. */
function unitOf(breadth: bigint): Path {
  const { coreLength, unitsAfter } = splitSide(breadth, 0n);
  const top: Frame = { origin: [0n, coreLength], outwards: UP, along: RIGHT };
  return extended(unitBlock(coreLength), unitsAfter, UNIT_LENGTH, top);
}
