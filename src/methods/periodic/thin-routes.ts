// Follows the shortest routes on a long, thin board back from the target, and skips the part in which they repeat.
//
// A layer is the set of squares on which the shortest routes stand after the same number of moves. The target alone is
// the last layer. The layer before any layer holds the squares that are one step back from it and one move nearer to
// the start. Those distances come from a ThinField, which also knows the ranges of columns in which they are periodic:
// there, going one period along the board changes every distance by the same amount. That holds for one step beyond
// each end of a range too. A range's `omitted` field gives its period, and a column at which a period starts.
//
// Inside such a range, the layer before a layer depends only on the layer's shape, which is its squares up to a shift
// by whole periods. So once a shape comes again, the layers in between are a cycle. The cycle repeats, shifted each
// time, for as long as it stays in the range, and those repeats are counted by a division and not followed.
//
// A worked case. The knight goes from (0, 0) to T = (1000, 0), which takes 500 moves, on a board 10,001 long and 3
// thick. The field has a period of 4 columns, in a range that starts at x = 18. Each letter is a layer:
//
//     y = 2     d     .     b     .     .
//     y = 1     .     c     .     a     .
//     y = 0     d     .     b     .     T
//         x =  992   994   996   998   1000
//
// Layer c is layer a shifted by one period, so the two moves from c through b to a are a cycle. The cycle's layers are
// a and b, since c begins its next repeat. Their leftmost square has x = 996, which leaves room for (996 - 18) / 4 = 244
// more repeats, rounded down. Those shift layer c from x = 994 to (18, 1), and from there the layers are followed one
// by one again. The result has three parts, and 1 + 2 * 245 + 9 = 500 moves:
//
//     the move from a to T        once
//     the cycle of 2 moves        245 times
//     the 9 moves to (18, 1)      once
//
// thin.ts turns the parts into a route or a count. Here there are 2 ways through the cycle and 16 ways to (18, 1), so
// there are 16 * 2^245 routes.
import { abs, compare, max, min } from '../../math/bigint.js';
import { GRID_DISCOUNT, type Budget } from '../../model/budget.js';
import type { Step } from '../../model/step.js';
import type { OmittedPeriods, PeriodicRange, ThinField } from './thin-field.js';

/** Only x, which runs along the board, can be too large for a number. */
export type ThinSquare = readonly [x: bigint, y: number];

/** The squares of a layer, sorted by x and then by y, so that layers of one shape number their squares alike. */
type ThinLayer = readonly ThinSquare[];

/**
 * A move into a layer from the layer before it. `later` and `earlier` are the indices of its squares in those layers.
 */
export interface LayerMove {
  readonly later: number;
  readonly earlier: number;
  readonly step: Step;
}

/** One part of the result: consecutive layers, which the routes go through `times` times. */
export interface RepeatedLayers {
  /** The moves into each layer. The layer nearest to the target comes first, and there may be no layer at all. */
  readonly layers: readonly (readonly LayerMove[])[];
  readonly times: bigint;
}

/** The least and the greatest x of a layer. */
interface LayerSpan {
  readonly left: bigint;
  readonly right: bigint;
}

/**
 * The shortest routes from the field's start to `to`, in parts. The part nearest to the target comes first.
 * With `justOneRoute`, each layer is cut down to one square and one move. Needs a target that the field reaches.
 */
export function* layersBackFrom(
  field: ThinField,
  steps: readonly Step[],
  to: ThinSquare,
  justOneRoute: boolean,
  budget: Budget,
): Generator<RepeatedLayers> {
  let layer: ThinLayer = [to];
  /** The distance from the start to each square of `layer`. */
  let distance = field.movesTo(...to) as bigint;

  // The layers that have been followed and not yet yielded. `followed` and `spans` have one entry for each of them.
  let followed: LayerMove[][] = [];
  let spans: LayerSpan[] = [];
  /** The index in `followed` of the last layer of each shape. It holds only for shapes seen in `rangeOfShapes`. */
  const indexOfShape = new Map<string, number>();
  let rangeOfShapes: PeriodicRange | undefined;

  while (distance > 0n) {
    const span = { left: layer[0][0], right: layer[layer.length - 1][0] };
    const range = field.periodicRangeHolding(span.left, span.right);
    if (range !== rangeOfShapes) indexOfShape.clear();
    rangeOfShapes = range;

    if (range) {
      const shape = shapeOf(layer, range.omitted);
      const cycleStart = indexOfShape.get(shape);
      if (cycleStart !== undefined) {
        const cycle = spans.slice(cycleStart);
        const shift = span.left - cycle[0].left;
        const skipped = furtherRepeats(cycle, shift, range);
        if (skipped > 0n) {
          yield { layers: followed.slice(0, cycleStart), times: 1n };
          // The cycle has been followed once already.
          yield { layers: followed.slice(cycleStart), times: 1n + skipped };
          layer = layer.map(([x, y]) => [x + skipped * shift, y]);
          distance -= skipped * BigInt(cycle.length);
          followed = [];
          spans = [];
          indexOfShape.clear();
          continue;
        }
      }
      indexOfShape.set(shape, followed.length);
    }

    budget.spend((layer.length * steps.length) / GRID_DISCOUNT);
    const { earlierLayer, moves } = layerBefore(field, steps, layer, distance, justOneRoute);
    followed.push(moves);
    spans.push(span);
    layer = earlierLayer;
    distance--;
  }
  yield { layers: followed, times: 1n };
}

/** A key that two layers share just if one is the other, shifted by whole periods. */
function shapeOf(layer: ThinLayer, { x: firstPeriodStart, period }: OmittedPeriods): string {
  const left = layer[0][0];
  const periodStart = left - ((left - firstPeriodStart) % period);
  return layer.map(([x, y]) => `${x - periodStart},${y}`).join(' ');
}

/**
 * How often a cycle can be shifted again with all of its layers still in the range. The shift is negative if the start
 * is to the left. It is never 0, since a square has only one distance and so is in only one layer.
 */
function furtherRepeats(cycle: readonly LayerSpan[], shift: bigint, range: PeriodicRange): bigint {
  const roomOnLeft = cycle.map(({ left }) => left).reduce(min) - range.first;
  const roomOnRight = range.last - cycle.map(({ right }) => right).reduce(max);
  return (shift < 0n ? roomOnLeft : roomOnRight) / abs(shift);
}

/** The layer before `layer`, whose squares are `distance` moves from the start, and the moves between the two. */
function layerBefore(
  field: ThinField,
  steps: readonly Step[],
  layer: ThinLayer,
  distance: bigint,
  justOneRoute: boolean,
): { earlierLayer: ThinLayer; moves: LayerMove[] } {
  const arrivals = layer.flatMap(([x, y], later) =>
    steps.flatMap((step) => {
      const from: ThinSquare = [x - BigInt(step[0]), y - step[1]];
      return field.movesTo(...from) === distance - 1n ? [{ from, step, later }] : [];
    }),
  );
  const kept = justOneRoute ? arrivals.slice(0, 1) : arrivals;
  kept.sort((a, b) => compareSquares(a.from, b.from));

  const earlierLayer: ThinSquare[] = [];
  const moves: LayerMove[] = [];
  for (const { from, step, later } of kept) {
    const previous = earlierLayer.at(-1);
    const isNewSquare = !previous || compareSquares(previous, from) !== 0;
    if (isNewSquare) earlierLayer.push(from);
    moves.push({ later, earlier: earlierLayer.length - 1, step });
  }
  return { earlierLayer, moves };
}

function compareSquares(a: ThinSquare, b: ThinSquare): number {
  return compare(a[0], b[0]) || a[1] - b[1];
}
