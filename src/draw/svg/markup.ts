// The few SVG elements that the drawings use. All text passes through `label`, which escapes it.
import type { PieceKind, Side } from '../../chess/fen.js';
import { OUTLINE_STROKE, OUTLINES, PIECE_COLOURS } from '../outlines.js';

export type Attributes = Record<string, string | number | undefined>;

export type Spot = readonly [x: number, y: number];

export function round(value: number): number {
  return Math.round(value * 100) / 100;
}

export function escape(text: string): string {
  return text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}

export function tag(name: string, attributes: Attributes, children: readonly string[] = []): string {
  const written = Object.entries(attributes).map(([key, value]) =>
    value === undefined ? '' : ` ${key}="${typeof value === 'number' ? round(value) : escape(value)}"`,
  );
  return `<${name}${written.join('')}${children.length > 0 ? `>${children.join('')}</${name}>` : '/>'}\n`;
}

/** Centred on the spot, unless the attributes anchor it otherwise. Slide programs ignore `dominant-baseline`. */
export function label(text: string, [x, y]: Spot, size: number, attributes: Attributes): string {
  return tag('text', { x, y: y + 0.35 * size, 'font-size': size, 'text-anchor': 'middle', ...attributes }, [
    escape(text),
  ]);
}

/** No font is embedded, so this errs on the wide side. */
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
