import type { Links } from '../search/graph.js';

/** The two sets of squares that a piece's moves alternate between. They need not be the chessboard's colours. */
export const LIGHT = 0;
export const DARK = 1;

/**
 * Colours the squares so that every link changes colour. Undefined if no colouring does that.
 * `distances` are those from any one square, and must reach every square.
 */
export function coloursOf(links: Links, distances: Int32Array): Uint8Array | undefined {
  const colours = new Uint8Array(distances.length);
  for (let square = 0; square < colours.length; square++) colours[square] = distances[square] % 2;
  for (let square = 0; square < colours.length; square++) {
    for (let i = links.first[square]; i < links.first[square + 1]; i++) {
      if (colours[links.to[i]] === colours[square]) return undefined;
    }
  }
  return colours;
}

export function countsOf(colours: Uint8Array): [light: number, dark: number] {
  const dark = colours.reduce((count, colour) => count + Number(colour === DARK), 0);
  return [colours.length - dark, dark];
}

export function opposite(colour: number): number {
  return colour === LIGHT ? DARK : LIGHT;
}
