// The key below the board. Each entry is drawn from x = 0, round the line y = 0.
import { dangerOf } from '../../chess/promise.js';
import { COLOURS, shadeOf } from '../colours.js';
import type { Heat } from '../picture.js';
import { attackMark, LEGIBLE_CELL, type ScaledPicture } from './board.js';
import { label, tag, widthOf } from './markup.js';

const [SIZE, SWATCH, GAP] = [16, 26, 24];

/** A longer range of moves is shown as a ramp. */
const MOST_SWATCHES = 14;

interface Entry {
  readonly width: number;
  readonly parts: readonly string[];
}

export function drawLegend(layout: ScaledPicture): Entry {
  const { heat, ground, targets, pieces = [], captures = [], trades = false, route, cell } = layout;
  const swatch = (fill: string, more = {}): string =>
    tag('rect', { y: -SWATCH / 2, width: SWATCH, height: SWATCH, fill, ...more });
  const unreached = ground.filter((kind, index) => kind === 'free' && heat?.moves[index] === -1).length;
  const taken = captures.filter(({ moves }) => moves !== undefined).length;
  const entries = [
    heat && heat.most >= 0 && scale(heat),
    route.length > targets.length + 1 &&
      cell >= LEGIBLE_CELL &&
      keyed('move number', swatch(COLOURS.route, { rx: SWATCH })),
    (route.length > 1 || layout.outcome !== undefined) &&
      keyed(targets.length > 1 ? 'targets' : 'target', swatch(COLOURS.target, { rx: SWATCH })),
    taken > 0 && keyed('moves to capture', swatch(COLOURS.target, { rx: SWATCH })),
    ground.includes('blocked') && keyed('blocked', swatch(heat ? COLOURS.blockedInHeat : COLOURS.blocked)),
    ground.includes('attacked') && keyed(dangerOf(trades), attackMark([SWATCH / 2, 0], SWATCH)),
    unreached > Math.max(0, pieces.length - 1 - taken) &&
      keyed('not reached', swatch(COLOURS.light, { stroke: COLOURS.dark })),
  ];
  let width = 0;
  const parts = entries.flatMap((entry) => {
    if (!entry) return [];
    const placed = tag('g', { transform: `translate(${Math.round(width)})` }, entry.parts);
    width += entry.width + GAP;
    return placed;
  });
  return { width: width - GAP, parts };
}

function keyed(name: string, sample: string, sampleWidth = SWATCH): Entry {
  const text = label(name, [sampleWidth + 8, 0], SIZE, { fill: COLOURS.quiet, 'text-anchor': 'start' });
  return { width: sampleWidth + 8 + 0.9 * widthOf(name, SIZE), parts: [sample, text] };
}

function scale(heat: Heat): Entry {
  const { least, most } = heat;
  const labelled = Math.max(32, widthOf(String(most), SIZE) + 12);
  const isRamp = most - least >= MOST_SWATCHES;
  const count = isRamp ? 61 : most - least + 1;
  const parts: string[] = [];
  let x = 0;
  for (let i = 0; i < count; i++) {
    const moves = isRamp ? least + ((most - least) * i) / (count - 1) : least + i;
    const hasLabel = !isRamp || i === 0 || i === count - 1;
    const [width, { fill, ink }] = [hasLabel ? labelled : 4, shadeOf(moves, heat)];
    parts.push(tag('rect', { x, y: -SWATCH / 2, width, height: SWATCH, fill, 'shape-rendering': 'crispEdges' }));
    if (hasLabel) parts.push(label(String(moves), [x + width / 2, 0], SIZE - 1, { fill: ink }));
    x += width;
  }
  return keyed(heat.isCost ? 'cost' : 'moves', parts.join(''), x);
}
