// Floods one box of a board as a grid of its own. Routes do not leave the box.
import type { Vector } from '../../math/hull.js';
import type { Box } from '../../model/box.js';
import { GaveUp } from '../../model/budget.js';
import type { Obstacles } from '../../model/obstacles.js';
import type { Rule } from '../../model/rule.js';
import { offsetOf } from '../../model/square.js';
import type { Step } from '../../model/step.js';
import { UNREACHED } from '../entries.js';
import { QueueFlood } from './queue-flood.js';
import { RuleFlood } from './rule-flood.js';
import { hasKnightSteps, leapGridOf, type GridFlood, type LeapGrid } from './search.js';
import { TileFlood } from './tile-flood.js';

/** The sides of a box, and its obstacles as a mask indexed y * width + x from its corner. */
export interface MaskedBox {
  readonly width: number;
  readonly height: number;
  readonly mask: Uint8Array | undefined;
}

/** `blocked` is counted from the box's corner. Squares outside the box are passed over. */
export function maskedBox(width: number, height: number, blocked: Iterable<Vector>): MaskedBox {
  let mask: Uint8Array | undefined;
  for (const [x, y] of blocked) {
    const isOutside = x < 0 || y < 0 || x >= width || y >= height;
    if (isOutside) continue;
    mask ??= new Uint8Array(width * height);
    mask[y * width + x] = 1;
  }
  return { width, height, mask };
}

export function boxWithObstacles(box: Box, obstacles: Obstacles | undefined): MaskedBox {
  function* blocked(): Generator<Vector> {
    for (const point of obstacles?.within(box) ?? []) {
      const [x, y] = offsetOf(box.corner, point);
      yield [Number(x), Number(y)];
    }
  }
  return maskedBox(Number(box.width), Number(box.height), blocked());
}

/** The quickest flood for a grid's steps. */
export function floodOf(grid: LeapGrid): GridFlood {
  return hasKnightSteps(grid) ? new TileFlood(grid) : new QueueFlood(grid);
}

/** The moves from a free square to each square of the box, or -1 where that is not reached within `maxMoves`. */
export function floodBox(
  box: MaskedBox,
  steps: readonly Step[],
  [x, y]: Vector,
  maxMoves = Infinity,
  maxVisited = Infinity,
): Int32Array {
  const { width, height, mask } = box;
  const field = new Int32Array(width * height).fill(UNREACHED);
  const flood = floodOf(leapGridOf(width, height, steps, mask));
  const isComplete = flood.fill(field, x, y, maxMoves, maxVisited);
  if (!isComplete) throw new GaveUp({ wouldNeed: field.length });
  return field;
}

/** Floods the whole box from a free square, for a piece whose moves an obstacle can stop midway. Needs plain rules. */
export function floodBoxByRules({ width, height, mask }: MaskedBox, rules: readonly Rule[], [x, y]: Vector): RuleFlood {
  const flood = new RuleFlood(width, height, rules, mask);
  flood.start([flood.board.cellOf(x, y)]);
  while (flood.frontier.length > 0) flood.advance();
  return flood;
}

/** Fills in a field of the box from those of its squares that already have their distances. */
export function spreadInBox(
  box: MaskedBox,
  steps: readonly Step[],
  field: Int32Array,
  maxMoves: number,
  maxVisited = Infinity,
): Int32Array {
  const sources: number[] = [];
  for (let at = 0; at < field.length; at++) if (field[at] >= 0) sources.push(at);
  sources.sort((a, b) => field[a] - field[b]);
  const flood = new QueueFlood(leapGridOf(box.width, box.height, steps, box.mask));
  const isComplete = flood.spread(field, sources, maxMoves, maxVisited);
  if (!isComplete) throw new GaveUp({ wouldNeed: field.length });
  return field;
}
