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
// A-a and z-B are knight's moves, so A-B can give way to A a ... z B. Each unit hangs in the one before in the same
// way. Call a unit's squares from a to A its head, and those from B to z its tail. The strip is then
//
//     head 0, head 1, ..., head k-1, tail k-1, ..., tail 1, tail 0
//
// and one division tells which unit a move falls in.
import type { Point } from '../model/square.js';
import type { Path } from './path.js';

export const UNIT_LENGTH = 8n;

/** The squares a, A and B of a unit. */
export const [ENTRY, CORNER, PARTNER]: readonly Point[] = [
  [0n, 2n],
  [7n, 0n],
  [6n, 2n],
];

/** Puts (u, v) at origin + u * outwards + v * along. Both directions are single steps along an axis. */
export interface Frame {
  readonly origin: Point;
  readonly outwards: Point;
  readonly along: Point;
}

/** Needs a `base` that lies at u < 0, apart from squares that the units leave out, and that makes the move A-B. */
export function withStrip(base: Path, unit: Path, copies: bigint, { origin, outwards, along }: Frame): Path {
  const place = (u: bigint, v: bigint): Point => [
    origin[0] + u * outwards[0] + v * along[0],
    origin[1] + u * outwards[1] + v * along[1],
  ];
  const [atCorner, atPartner] = [CORNER, PARTNER].map(([u, v]) => base.moveAt(place(u - UNIT_LENGTH, v)));
  // A base that goes from B to A takes the strip backwards.
  const isForwards = atCorner < atPartner;
  const added = copies * unit.length;
  const first = isForwards ? atPartner : atCorner;
  const last = first + added - 1n;
  const head = unit.moveAt(PARTNER);
  const tail = unit.length - head;
  const heads = copies * head;

  return {
    length: base.length + added,
    squareAt(move) {
      if (move < first) return base.squareAt(move);
      if (move > last) return base.squareAt(move - added);
      const inStrip = isForwards ? move - first : last - move;
      // Counted back from the strip's end, the tails too come in the order of their units.
      const fromEnd = added - 1n - inStrip;
      const copy = inStrip < heads ? inStrip / head : fromEnd / tail;
      const [u, v] = unit.squareAt(inStrip < heads ? inStrip - copy * head : unit.length - 1n - fromEnd + copy * tail);
      return place(copy * UNIT_LENGTH + u, v);
    },
    moveAt(square) {
      const [dx, dy] = [square[0] - origin[0], square[1] - origin[1]];
      const u = dx * outwards[0] + dy * outwards[1];
      const inUnit = u < 0n ? -1n : unit.moveAt([u % UNIT_LENGTH, dx * along[0] + dy * along[1]]);
      if (inUnit < 0n) {
        const move = base.moveAt(square);
        return move < first ? move : move + added;
      }
      const copy = u / UNIT_LENGTH;
      const inStrip = inUnit < head ? copy * head + inUnit : added - copy * tail - unit.length + inUnit;
      return isForwards ? first + inStrip : last - inStrip;
    },
    trace(cells, layout) {
      const offsetOf = ([x, y]: Point): number => Number(x) * layout[1] + Number(y) * layout[2];
      const pattern = new Int32Array(Number(unit.length));
      unit.trace(pattern, [layout[0] + offsetOf(origin), offsetOf(outwards), offsetOf(along)]);
      base.trace(cells, layout);
      cells.copyWithin(Number(last + 1n), Number(first), Number(base.length));
      const strip = cells.subarray(Number(first), Number(last + 1n));
      repeat(strip, pattern, Number(head), Number(UNIT_LENGTH) * offsetOf(outwards));
      if (!isForwards) strip.reverse();
    },
  };
}

/** Fills a strip with heads from its front and tails from its back, each copy `stride` cells past the one before. */
function repeat(strip: Int32Array, pattern: Int32Array, head: number, stride: number): void {
  for (let front = 0, back = strip.length, shift = 0; front < back; shift += stride) {
    for (let i = 0; i < head; i++) strip[front++] = pattern[i] + shift;
    for (let i = pattern.length - 1; i >= head; i--) strip[--back] = pattern[i] + shift;
  }
}
