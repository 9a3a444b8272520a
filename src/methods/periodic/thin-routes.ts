// Shortest routes on a thin board, followed back from the target a move at a time. In a gap the squares on which they
// stand soon come again, shifted by some periods. What lies between is a cycle, which repeats until the gap ends.
import { compare, max, min } from '../../math/bigint.js';
import { GRID_DISCOUNT, type Budget } from '../../model/budget.js';
import type { Step } from '../../model/step.js';
import type { OmittedPeriods, ThinField } from './thin-field.js';

type ThinSquare = readonly [x: bigint, y: number];

/** A move that leads to square `later` of one layer from square `earlier` of the layer before it. */
export interface LayerMove {
  readonly later: number;
  readonly earlier: number;
  readonly step: Step;
}

/** The links of some layers, the last first, gone through `times` times. */
export interface RepeatedLayers {
  readonly layers: readonly (readonly LayerMove[])[];
  readonly times: bigint;
}

/** All shortest routes to a square that is reached or, with `justOne`, the first. The last stretch comes first. */
export function* stretchesTo(
  field: ThinField,
  steps: readonly Step[],
  to: ThinSquare,
  justOne: boolean,
  budget: Budget,
): Generator<RepeatedLayers> {
  let squares = [to];
  // Since the last stretch: the links of each layer, its least and greatest x, and where its shape was seen.
  let [layers, spans, seen, current]: [LayerMove[][], [bigint, bigint][], Map<string, number>, OmittedPeriods?] = [
    [],
    [],
    new Map(),
  ];
  for (let moves = field.movesTo(...to) as bigint; moves > 0n; moves--) {
    const [low, high] = [squares[0][0], squares[squares.length - 1][0]];
    const [gap, first = 0n, last = 0n] = field.gapAt(low) ?? [];
    if (gap !== current || high > last) seen.clear();
    current = gap;
    if (gap && high <= last) {
      const corner = low - ((low - gap.x) % gap.period);
      const shape = squares.map(([x, y]) => `${x - corner},${y}`).join(' ');
      const since = seen.get(shape);
      if (since !== undefined) {
        const [cycle, shift] = [spans.slice(since), low - spans[since][0]];
        // The cycle must stay where the field repeats. It is one gain for each period that it shifts by.
        const room =
          shift < 0n ? cycle.map(([x]) => x).reduce(min) - first : last - cycle.map(([, x]) => x).reduce(max);
        const more = room / (shift < 0n ? -shift : shift);
        if (more > 0n) {
          yield { layers: layers.slice(0, since), times: 1n };
          yield { layers: layers.slice(since), times: more + 1n };
          squares = squares.map(([x, y]) => [x + more * shift, y]);
          [moves, layers, spans, seen] = [moves + 1n - more * BigInt(cycle.length), [], [], new Map()];
          continue;
        }
      }
      seen.set(shape, layers.length);
    }
    budget.spend((squares.length * steps.length) / GRID_DISCOUNT);
    const [earlier, links] = layerBefore(field, steps, squares, moves, justOne);
    spans.push([low, high]);
    layers.push(links);
    squares = earlier;
  }
  yield { layers, times: 1n };
}

/** The squares are in order of x and then y, so that layers of one shape number theirs alike. */
function layerBefore(
  field: ThinField,
  steps: readonly Step[],
  squares: readonly ThinSquare[],
  moves: bigint,
  justOne: boolean,
): [ThinSquare[], LayerMove[]] {
  const found = squares.flatMap(([x, y], later) =>
    steps.flatMap((step) => {
      const square: ThinSquare = [x - BigInt(step[0]), y - step[1]];
      return field.movesTo(...square) === moves - 1n ? [{ later, step, square }] : [];
    }),
  );
  const order = (a: ThinSquare, b: ThinSquare): number => compare(a[0], b[0]) || a[1] - b[1];
  const earlier: ThinSquare[] = [];
  const links = found
    .slice(0, justOne ? 1 : undefined)
    .sort((a, b) => order(a.square, b.square))
    .map(({ later, step, square }) => {
      if (earlier.length === 0 || order(earlier[earlier.length - 1], square) !== 0) earlier.push(square);
      return { later, earlier: earlier.length - 1, step };
    });
  return [earlier, links];
}
