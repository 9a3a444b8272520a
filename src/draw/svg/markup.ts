// The few SVG elements that the drawings use. `label` escapes its text, and `tag` its attributes.
import type { PieceKind, Side } from '../../chess/fen.js';
import { OUTLINE_STROKE, OUTLINES, PIECE_COLOURS } from '../outlines.js';

export type Attributes = Record<string, string | number | undefined>;

/** A place in pixels, with y growing downward. */
export type Spot = readonly [x: number, y: number];

/** To two decimal places. */
function round(value: number): number {
  return Math.round(value * 100) / 100;
}

export function escape(text: string): string {
  return text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}

export function tag(name: string, attributes: Attributes, children: readonly string[] = []): string {
  let opening = name;
  for (const [key, value] of Object.entries(attributes)) {
    if (value === undefined) continue;
    opening += ` ${key}="${typeof value === 'number' ? round(value) : escape(value)}"`;
  }
  return children.length > 0 ? `<${opening}>${children.join('')}</${name}>\n` : `<${opening}/>\n`;
}

/** The `points` of a polyline or a polygon. */
export function pointsAttribute(spots: readonly Spot[]): string {
  return spots.map((spot) => spot.map(round).join(',')).join(' ');
}

/** Text that is centred on the spot, unless the attributes anchor it otherwise. */
export function label(text: string, [x, y]: Spot, size: number, attributes: Attributes): string {
  // Slide programs ignore `dominant-baseline`, so the baseline is lowered by about half the height of a digit.
  const baseline = y + 0.35 * size;
  return tag('text', { x, y: baseline, 'font-size': size, 'text-anchor': 'middle', ...attributes }, [escape(text)]);
}

/**
 * Estimates the width of a text. No font is embedded, so it errs on the wide side, and callers scale it down for words.
 */
export function widthOf(text: string, size: number): number {
  return 0.6 * size * text.length;
}

export function chessPiece(kind: PieceKind, side: Side, [x, y]: Spot, size: number): string {
  const { body, detail } = OUTLINES[kind];
  const colours = PIECE_COLOURS[side];
  const transform = `translate(${round(x - size / 2)} ${round(y - size / 2)}) scale(${round(size) / 100})`;
  return tag(
    'g',
    { transform, 'stroke-width': OUTLINE_STROKE, 'stroke-linejoin': 'round', 'stroke-linecap': 'round' },
    [
      tag('path', { d: body, fill: colours.fill, stroke: colours.edge }),
      tag('path', { d: detail, fill: 'none', stroke: colours.detail }),
    ],
  );
}
