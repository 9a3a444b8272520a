// The colours of pictures. The heat scale runs from pale yellow to deep blue. It darkens all the way, so it can be read
// without telling hues apart.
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
  /** The colour of a square, as `#rrggbb`. */
  readonly fill: string;
  /** The colour of a numeral on that square, as `#rrggbb`. */
  readonly ink: string;
}

// The ends of the scale are left out: the pale end is too near the paper, and the dark end too near a blocked square.
const SCALE_START = 0.06;
const SCALE_LENGTH = 0.78;

/** At this luminance, black and white ink have the same contrast with the fill, which is 4.58. */
const MIDDLE_LUMINANCE = 0.179;

/** The colours for `moves` on a scale from `least` to `most`. */
export function shadeOf(moves: number, { least, most }: { least: number; most: number }): Shade {
  const share = most > least ? (moves - least) / (most - least) : 0;
  const rgb = interpolateYlGnBu(SCALE_START + SCALE_LENGTH * share);
  const channels = (rgb.match(/\d+/g) as string[]).map(Number);
  return {
    fill: `#${channels.map((value) => value.toString(16).padStart(2, '0')).join('')}`,
    ink: luminanceOf(channels) > MIDDLE_LUMINANCE ? '#000000' : '#ffffff',
  };
}

/** The relative luminance of sRGB, without the straight part of its curve, which only the darkest values need. */
function luminanceOf(channels: readonly number[]): number {
  const [red, green, blue] = channels.map((value) => ((value / 255 + 0.055) / 1.055) ** 2.4);
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** A shade as a terminal's codes: in full colour, or else in the 6x6x6 cube of a terminal with 256 colours. */
export function terminalCodes({ fill, ink }: Shade, fullColour: boolean): string {
  const codes = (colour: string): string => {
    const channels = [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16));
    if (fullColour) return `2;${channels.join(';')}`;
    const [red, green, blue] = channels.map(levelInCube);
    return `5;${16 + 36 * red + 6 * green + blue}`;
  };
  // 48 sets the background, and 38 the text.
  return `48;${codes(fill)};38;${codes(ink)}`;
}

/** The nearest of the cube's six levels, which stand for 0, 95, 135, 175, 215 and 255. */
function levelInCube(channel: number): number {
  return channel < 48 ? 0 : Math.max(1, Math.round((channel - 55) / 40));
}
