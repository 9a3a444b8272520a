import { useEffect, useState } from 'preact/hooks';
import { COLOURS } from '../../src/draw/colours.js';

export const FONT = 'system-ui, -apple-system, "Segoe UI", Roboto, "Liberation Sans", sans-serif';

const LIGHT = {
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
  heatOpacity: 0.88,
};

export type Theme = typeof LIGHT;

const DARK: Theme = {
  ground: '#11151b',
  light: '#333b47',
  dark: '#262d37',
  quiet: '#9aa5b4',
  ink: '#e9edf2',
  blocked: '#7d8694',
  attacked: '#f0876f',
  route: '#ffffff',
  casing: '#11151b',
  target: '#ff9447',
  accent: '#82b8f5',
  proof: '#d0a8ff',
  heatOpacity: 0.8,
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
