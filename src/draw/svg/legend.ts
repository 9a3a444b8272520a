// The key below the board. Each entry is drawn rightwards from x = 0, and centred on the line y = 0.
import { dangerOf } from '../../chess/promise.js';
import { COLOURS, shadeOf } from '../colours.js';
import type { Heat } from '../picture.js';
import { attackMark, LEGIBLE_CELL, type ScaledPicture } from './board.js';
import { label, tag, widthOf, type Attributes } from './markup.js';

const TEXT_SIZE = 16;
/** The side of a swatch, which is a sample of a colour. */
const SWATCH = 26;
const GAP_BEFORE_NAME = 8;
const GAP_BETWEEN_ENTRIES = 24;

/** A longer range of moves is shown as a ramp: many thin swatches, with a number only at each end. */
const MOST_SWATCHES = 14;
const RAMP_SWATCHES = 61;
const RAMP_SWATCH_WIDTH = 4;

interface Entry {
  readonly width: number;
  readonly parts: readonly string[];
}

export function drawLegend(picture: ScaledPicture): Entry {
  const parts: string[] = [];
  let x = 0;
  for (const entry of entriesOf(picture)) {
    parts.push(tag('g', { transform: `translate(${Math.round(x)})` }, entry.parts));
    x += entry.width + GAP_BETWEEN_ENTRIES;
  }
  return { width: x - GAP_BETWEEN_ENTRIES, parts };
}

/** An entry for each kind of mark that the picture has. */
function entriesOf(picture: ScaledPicture): Entry[] {
  const { heat, ground, targets, pieces = [], captures = [], trades = false, route, cell, outcome } = picture;
  const hasMoveNumbers = route.length > targets.length + 1 && cell >= LEGIBLE_CELL;
  const hasTargets = route.length > 1 || outcome !== undefined;
  const capturedCount = captures.filter(({ moves }) => moves !== undefined).length;
  // A chess piece stands on free ground that is not reached, unless it is the knight or is captured.
  const standingCount = Math.max(0, pieces.length - 1 - capturedCount);
  const unreachedCount = ground.filter((kind, index) => kind === 'free' && heat?.moves[index] === -1).length;

  const entries: Entry[] = [];
  const add = (name: string, sample: string): number => entries.push(entryOf(name, sample));
  if (heat && heat.most >= 0) entries.push(heatScale(heat));
  if (hasMoveNumbers) add('move number', roundSwatch(COLOURS.route));
  if (hasTargets) add(targets.length > 1 ? 'targets' : 'target', roundSwatch(COLOURS.target));
  if (capturedCount > 0) add('moves to capture', roundSwatch(COLOURS.target));
  if (ground.includes('blocked')) add('blocked', swatch(heat ? COLOURS.blockedInHeat : COLOURS.blocked));
  if (ground.includes('attacked')) add(dangerOf(trades), attackMark([SWATCH / 2, 0], SWATCH));
  if (unreachedCount > standingCount) add('not reached', swatch(COLOURS.light, { stroke: COLOURS.dark }));
  return entries;
}

function swatch(fill: string, more: Attributes = {}): string {
  return tag('rect', { y: -SWATCH / 2, width: SWATCH, height: SWATCH, fill, ...more });
}

function roundSwatch(fill: string): string {
  return swatch(fill, { rx: SWATCH });
}

function entryOf(name: string, sample: string, sampleWidth = SWATCH): Entry {
  const nameX = sampleWidth + GAP_BEFORE_NAME;
  const text = label(name, [nameX, 0], TEXT_SIZE, { fill: COLOURS.quiet, 'text-anchor': 'start' });
  return { width: nameX + 0.9 * widthOf(name, TEXT_SIZE), parts: [sample, text] };
}

function heatScale(heat: Heat): Entry {
  const { least, most } = heat;
  const labelledWidth = Math.max(32, widthOf(String(most), TEXT_SIZE) + 12);
  const isRamp = most - least >= MOST_SWATCHES;
  const count = isRamp ? RAMP_SWATCHES : most - least + 1;
  const parts: string[] = [];
  let x = 0;
  for (let i = 0; i < count; i++) {
    const moves = isRamp ? least + ((most - least) * i) / (count - 1) : least + i;
    const hasLabel = !isRamp || i === 0 || i === count - 1;
    const width = hasLabel ? labelledWidth : RAMP_SWATCH_WIDTH;
    const { fill, ink } = shadeOf(moves, heat);
    parts.push(tag('rect', { x, y: -SWATCH / 2, width, height: SWATCH, fill, 'shape-rendering': 'crispEdges' }));
    if (hasLabel) parts.push(label(String(moves), [x + width / 2, 0], TEXT_SIZE - 1, { fill: ink }));
    x += width;
  }
  return entryOf(heat.isCost ? 'cost' : 'moves', parts.join(''), x);
}
