// Counting for the knight on the infinite board. It needs no solver, so it bundles small.
import { multisetLister, type Multiset } from '../methods/count/multisets.js';
import { Arithmetic, type CountOptions } from '../methods/count/arithmetic.js';
import { orderCounter } from '../methods/count/orders.js';
import { readEnds } from './infinite.js';
import type { Integer } from '../model/integer.js';
import { planeDistance } from '../methods/formula/plane.js';
import { KNIGHT_STEPS } from '../model/step.js';
import { offsetOf, type Square } from '../model/square.js';

/** The number of shortest knight routes between two squares of the infinite board. */
export function countRoutes<T extends Integer>(from: Square<T>, to: Square<T>, options: CountOptions = {}): bigint {
  const [start, end] = readEnds(from, to);
  const offset = offsetOf(start, end);
  // The knight's slack is under 4 moves, so its multisets are never too many.
  const multisets = multisetLister(KNIGHT_STEPS, true)(offset, planeDistance(...offset)) as Multiset[];
  return orderCounter(new Arithmetic(options))(multisets);
}
