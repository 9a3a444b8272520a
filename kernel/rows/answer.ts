// Answers the rows of the table. The formulas are those that `knightpath code` prints, which z3 has shown to be right
// and to stay within 64 bits for coordinates and sides up to LARGEST. A row beyond that is not answered here.
import { plane, quadrant, rectangle } from '../distance.generated';
import { DISTANCE_SLOT, ROW_BYTES, ROWS, SLOT_BYTES } from './memory';

const LARGEST: u64 = <u64>1_000_000_000 * 1_000_000_000;

/** The formula that answers. The formula of the plane serves the half-plane too. */
const PLANE = 0;
const QUADRANT = 1;
const RECTANGLE = 2;

let formula = PLANE;
/** The least coordinates that a row may have, as they are written: 1, for example, if the input counts from 1. */
let leastX: i64 = 0;
let leastY: i64 = 0;
/** A side longer than LARGEST is cut short. A square must keep this far from the false edge that the cut makes. */
let marginX: i64 = 0;
let marginY: i64 = 0;
/** Where a row holds the board's side along the first coordinate, and along the second. A square board has one slot. */
let widthSlot: usize = 0;
let heightSlot: usize = 0;

/** Says how the rows that follow are answered. `kind` is a formula, and the rest set the variables above. */
export function setBoard(
  kind: i32,
  x: i64,
  y: i64,
  spareX: i64,
  spareY: i64,
  slotOfWidth: i32,
  slotOfHeight: i32,
): void {
  formula = kind;
  leastX = x;
  leastY = y;
  marginX = spareX;
  marginY = spareY;
  widthSlot = slotOfWidth * SLOT_BYTES;
  heightSlot = slotOfHeight * SLOT_BYTES;
}

/**
 * Gives the rows from `first` up to `end` their distances, with -1 for no route.
 * Returns the first row that it cannot answer, or `end`.
 */
export function answer(first: i32, end: i32): i32 {
  let index = first;
  for (; index < end; index++) {
    const row = ROWS + ROW_BYTES * index;
    const width = load<i64>(row + widthSlot);
    const height = load<i64>(row + heightSlot);
    const x1 = load<i64>(row) - leastX;
    const y1 = load<i64>(row, SLOT_BYTES) - leastY;
    const x2 = load<i64>(row, 2 * SLOT_BYTES) - leastX;
    const y2 = load<i64>(row, 3 * SLOT_BYTES) - leastY;
    // A coordinate that is too low is negative here, and so huge as an unsigned value. One comparison checks both
    // edges.
    if (max(<u64>x1, <u64>x2) >= <u64>(width - marginX) || max(<u64>y1, <u64>y2) >= <u64>(height - marginY)) break;
    if (formula === RECTANGLE && max(<u64>width, <u64>height) > LARGEST) break;

    let distance: i64;
    if (formula === PLANE) distance = inline.always(plane(x1 + leastX, y1 + leastY, x2 + leastX, y2 + leastY));
    else if (formula === QUADRANT) distance = quadrant(x1, y1, x2, y2);
    else if (isLikePlane(width, height, x1 - x2, y1 - y2)) distance = inline.always(plane(x1, y1, x2, y2));
    else distance = rectangle(width, height, x1, y1, x2, y2);
    store<i64>(row, distance, DISTANCE_SLOT);
  }
  return index;
}

/** With both sides 5 or more, the edges matter only for a diagonal step, as the claim `roomyRectangle` proves. */
function isLikePlane(width: i64, height: i64, dx: i64, dy: i64): bool {
  // The bitwise or is 0 only if |dx| and |dy| are both 1.
  return min(width, height) >= 5 && ((abs(dx) - 1) | (abs(dy) - 1)) !== 0;
}
