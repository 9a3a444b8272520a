// The colours of the canvas, for a light and a dark page. The colours of the rest of the page are in style.css.
import { useEffect, useState } from 'preact/hooks';
import type { Side } from '../../src/chess/fen.js';
import { COLOURS, shadeOf, type Shade } from '../../src/draw/colours.js';

export const FONT = '-apple-system, BlinkMacSystemFont, "Segoe UI", Roboto, Arial, sans-serif';

export interface Scale {
  /** From the fewest moves, at level 0, to the most, at `TOP_LEVEL`. */
  readonly shades: readonly Shade[];
  /** The shades' fills, as the pixels of an ImageData. */
  readonly pixels: Uint32Array;
}

export const TOP_LEVEL = 255;

/** Turns colours of the form `#rrggbb` into opaque pixels of an ImageData. */
export function pixelsOf(colours: readonly string[]): Uint32Array {
  const bytes = colours.flatMap((colour) => {
    const [red, green, blue] = [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16));
    return [red, green, blue, 255];
  });
  return new Uint32Array(Uint8Array.from(bytes).buffer);
}

/**
 * `near` and `far` are places in the range of `shadeOf`. The scale starts at the end that is more like the background,
 * and changes slowly there, so that the route stands out.
 */
function scaleBetween(near: number, far: number): Scale {
  const shareAt = (level: number): number => near + (far - near) * (level / TOP_LEVEL) ** 1.4;
  const shades = Array.from({ length: TOP_LEVEL + 1 }, (_, level) => shadeOf(shareAt(level), { least: 0, most: 1 }));
  return { shades, pixels: pixelsOf(shades.map(({ fill }) => fill)) };
}

/** The scale as a CSS gradient, for a legend. Every 17th level gives 16 stops, which include both ends. */
export function gradientOf({ shades }: Scale): string {
  const stops = shades.filter((_, level) => level % 17 === 0).map(({ fill }) => fill);
  return `linear-gradient(to right, ${stops})`;
}

const LIGHT = {
  scale: scaleBetween(0, 0.96),
  ground: '#f4f3ee',
  light: '#fdfcf9',
  dark: '#e3e1d8',
  quiet: COLOURS.quiet as string,
  ink: COLOURS.ink as string,
  blocked: '#454b56',
  attacked: COLOURS.attacked as string,
  /** Arrows and their numbers. */
  route: COLOURS.ink as string,
  /** The outline that sets a mark off from any shade under it. */
  casing: '#ffffff',
  target: COLOURS.target as string,
  accent: COLOURS.route as string,
  proof: '#7b3fb5',

  piece: 'black' as Side,
  /** The square under a chess piece. Both black and white pieces show on this colour. */
  underPiece: '#e9e7df',
};

export type Theme = typeof LIGHT;

const DARK: Theme = {
  scale: scaleBetween(1.14, 0.24),
  ground: '#11151b',
  light: '#39424f',
  dark: '#29303a',
  quiet: '#9aa5b4',
  ink: '#e9edf2',
  blocked: '#8b919b',
  attacked: '#f0876f',
  route: '#ffffff',
  casing: '#11151b',
  target: '#ff9447',
  accent: '#82b8f5',
  proof: '#d0a8ff',

  piece: 'white',
  underPiece: '#727c8b',
};

export function useMedia(query: string): boolean {
  const [list] = useState(() => matchMedia(query));
  const [matches, setMatches] = useState(list.matches);
  useEffect(() => {
    list.onchange = () => setMatches(list.matches);
    setMatches(list.matches);
  }, [list]);
  return matches;
}

export function useTheme(): Theme {
  return useMedia('(prefers-color-scheme: dark)') ? DARK : LIGHT;
}
