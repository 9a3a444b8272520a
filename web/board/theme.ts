import { useEffect, useState } from 'preact/hooks';
import type { Side } from '../../src/chess/fen.js';
import { COLOURS, shadeOf, type Shade } from '../../src/draw/colours.js';

export const FONT = '-apple-system, BlinkMacSystemFont, "Segoe UI", Roboto, Arial, sans-serif';

export interface Scale {
  /** From the fewest moves to the most, in 256 levels. */
  readonly shades: readonly Shade[];
  /** The same, as the pixels of an ImageData. */
  readonly pixels: Uint32Array;
}

export function pixelsOf(colours: readonly string[]): Uint32Array {
  const bytes = colours.flatMap((colour) => [...[1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16)), 255]);
  return new Uint32Array(Uint8Array.from(bytes).buffer);
}

/** The scale starts at the end that is nearer the background and lingers there, so that the route stands out. */
function scaleBetween(near: number, far: number): Scale {
  const shareAt = (level: number): number => near + (far - near) * (level / 255) ** 1.4;
  const shades = Array.from({ length: 256 }, (_, level) => shadeOf(shareAt(level), { least: 0, most: 1 }));
  return { shades, pixels: pixelsOf(shades.map(({ fill }) => fill)) };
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
  /** Arrows and their numbers, and the casing that sets them off from any shade. */
  route: COLOURS.ink as string,
  casing: '#ffffff',
  target: COLOURS.target as string,
  accent: COLOURS.route as string,
  proof: '#7b3fb5',

  piece: 'black' as Side,
  /** Both black and white pieces show on it. */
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
