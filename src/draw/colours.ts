// The heat scale runs from pale yellow to deep blue. It darkens all the way, so it needs no telling of hues apart.
import { interpolateYlGnBu } from 'd3-scale-chromatic';

export const COLOURS = {
  paper: '#ffffff',
  ink: '#1c2430',
  quiet: '#5d6877',
  light: '#f6f5f1',
  dark: '#e3e1d9',
  /** Blocked squares recede behind a route, and stand apart from every shade of a heat map. */
  blocked: '#8d939d',
  blockedInHeat: '#33363d',
  attacked: '#c8553d',
  route: '#1f5fa8',
  target: '#c2570c',
} as const;

export interface Shade {
  /** As `#rrggbb`, like `ink`. */
  readonly fill: string;
  /** For a numeral on the fill. */
  readonly ink: string;
}

/** The colours for `moves` on a scale from `least` to `most`. */
export function shadeOf(moves: number, { least, most }: { least: number; most: number }): Shade {
  const share = most > least ? (moves - least) / (most - least) : 0;
  // The ends are left out: one is too near the paper, the other too near a blocked square.
  const channels = (interpolateYlGnBu(0.06 + 0.78 * share).match(/\d+/g) as string[]).map(Number);
  const [red, green, blue] = channels.map((value) => ((value / 255 + 0.055) / 1.055) ** 2.4);
  // Black and white have the same contrast, of 4.58, with a luminance of 0.179.
  const isLight = 0.2126 * red + 0.7152 * green + 0.0722 * blue > 0.179;
  return {
    fill: `#${channels.map((value) => value.toString(16).padStart(2, '0')).join('')}`,
    ink: isLight ? '#000000' : '#ffffff',
  };
}

/** A shade as a terminal's codes, in full colour or else in the 6x6x6 cube that all of them have. */
export function terminalCodes({ fill, ink }: Shade, fullColour: boolean): string {
  const codes = (colour: string): string => {
    const channels = [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16));
    if (fullColour) return `2;${channels.join(';')}`;
    const [red, green, blue] = channels.map((value) => (value < 48 ? 0 : Math.max(1, Math.round((value - 55) / 40))));
    return `5;${16 + 36 * red + 6 * green + blue}`;
  };
  return `48;${codes(fill)};38;${codes(ink)}`;
}
