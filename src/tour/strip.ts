// Makes a path's board longer by splicing in a strip of identical units, each 8 squares long.
//
// u runs outwards from the edge that grows, and v along it. The corner A has only two moves, so a path that does not
// end there makes the move A-B. A unit is a path from a to z that steps from its own corner A straight to its own B.
//
//     v      old board |    unit 0     |    unit 1
//     2       . . B .  |a . . . . . B .|a . . . . . B .
//     1       . . . .  |z . . . . . . .|z . . . . . . .
//     0       . . . A  |. . . . . . . A|. . . . . . . A
//     u          -2 -1  0           6 7 8
//
// A-a and z-B are knight's moves, so A a ... z B can replace the move A-B. Each unit is spliced into the one before in
// the same way. A unit's head is its squares from a to A, and its tail those from B to z. A strip of k units is then
//
//     head 0, head 1, ..., head k-1, tail k-1, ..., tail 1, tail 0
//
// and one division tells which unit a move falls in.
import type { Point } from '../model/square.js';
import type { Path } from './path.js';

export const UNIT_LENGTH = 8n;

/** The squares a, A and B of a unit. */
export const ENTRY: Point = [0n, 2n];
export const CORNER: Point = [7n, 0n];
export const PARTNER: Point = [6n, 2n];

/** Puts (u, v) at origin + u * outwards + v * along. Both directions are single steps along an axis. */
export interface Frame {
  readonly origin: Point;
  readonly outwards: Point;
  readonly along: Point;
}

/**
 * The path `base` with a strip of `copies` units spliced in. `base` must make the move A-B, in either direction.
 * Its squares must lie at u < 0, apart from any that the units leave out.
 */
export function withStrip(base: Path, unit: Path, copies: bigint, { origin, outwards, along }: Frame): Path {
  const place = (u: bigint, v: bigint): Point => [
    origin[0] + u * outwards[0] + v * along[0],
    origin[1] + u * outwards[1] + v * along[1],
  ];
  const moveInBase = ([u, v]: Point): bigint => base.moveAt(place(u - UNIT_LENGTH, v));
  const atCorner = moveInBase(CORNER);
  const atPartner = moveInBase(PARTNER);
  // A base that goes from B to A takes the strip backwards.
  const isForwards = atCorner < atPartner;
  const stripLength = copies * unit.length;
  // The strip takes up the moves from `first` to `last` of the new path.
  const first = isForwards ? atPartner : atCorner;
  const last = first + stripLength - 1n;
  const headLength = unit.moveAt(PARTNER);
  const tailLength = unit.length - headLength;
  const endOfHeads = copies * headLength;

  return {
    length: base.length + stripLength,
    squareAt(move) {
      if (move < first) return base.squareAt(move);
      if (move > last) return base.squareAt(move - stripLength);
      const inStrip = isForwards ? move - first : last - move;
      const isInHead = inStrip < endOfHeads;
      // Counted back from the strip's end, the tails too come in the order of their units.
      const fromEnd = stripLength - 1n - inStrip;
      const copy = isInHead ? inStrip / headLength : fromEnd / tailLength;
      const inUnit = isInHead ? inStrip - copy * headLength : unit.length - 1n - (fromEnd - copy * tailLength);
      const [u, v] = unit.squareAt(inUnit);
      return place(copy * UNIT_LENGTH + u, v);
    },
    moveAt(square) {
      const dx = square[0] - origin[0];
      const dy = square[1] - origin[1];
      const u = dx * outwards[0] + dy * outwards[1];
      const inUnit = u < 0n ? -1n : unit.moveAt([u % UNIT_LENGTH, dx * along[0] + dy * along[1]]);
      if (inUnit < 0n) {
        const move = base.moveAt(square);
        return move < first ? move : move + stripLength;
      }
      const copy = u / UNIT_LENGTH;
      const isInHead = inUnit < headLength;
      const inStrip = isInHead ? copy * headLength + inUnit : stripLength - copy * tailLength - (unit.length - inUnit);
      return isForwards ? first + inStrip : last - inStrip;
    },
    trace(cells, strides) {
      const [indexOfZero, across, up] = strides;
      const offsetOf = ([x, y]: Point): number => Number(x) * across + Number(y) * up;
      const firstUnit = new Int32Array(Number(unit.length));
      unit.trace(firstUnit, [indexOfZero + offsetOf(origin), offsetOf(outwards), offsetOf(along)]);
      base.trace(cells, strides);
      // The rest of the base moves up to make room for the strip.
      cells.copyWithin(Number(last + 1n), Number(first), Number(base.length));
      const strip = cells.subarray(Number(first), Number(last + 1n));
      fillStrip(strip, firstUnit, Number(headLength), Number(UNIT_LENGTH) * offsetOf(outwards));
      if (!isForwards) strip.reverse();
    },
  };
}

/** Fills a strip with heads from its front and tails from its back, each copy `stride` cells past the one before. */
function fillStrip(strip: Int32Array, firstUnit: Int32Array, headLength: number, stride: number): void {
  let front = 0;
  let back = strip.length;
  for (let shift = 0; front < back; shift += stride) {
    for (let i = 0; i < headLength; i++) strip[front++] = firstUnit[i] + shift;
    for (let i = firstUnit.length - 1; i >= headLength; i--) strip[--back] = firstUnit[i] + shift;
  }
}
