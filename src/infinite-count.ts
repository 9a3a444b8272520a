// Counting for the knight on the infinite board. It needs no solver, so it bundles small.
import { mixer, type Mix } from './count/mixes.js';
import { Tally, type CountOptions } from './count/tally.js';
import { readEnds } from './infinite.js';
import type { Integer } from './integer.js';
import { planeDistance } from './open/plane.js';
import { KNIGHT_STEPS } from './piece.js';
import { offsetOf, type Square } from './square.js';

/** The number of shortest knight routes between two squares of the infinite board. */
export function countRoutes<T extends Integer>(from: Square<T>, to: Square<T>, options: CountOptions = {}): bigint {
  const [start, end] = readEnds(from, to);
  const offset = offsetOf(start, end);
  // The knight's slack is under 4 moves, so its mixes are never too many.
  return new Tally(options).orders(mixer(KNIGHT_STEPS, true)(offset, planeDistance(...offset)) as Mix[]);
}
