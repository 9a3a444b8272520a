// Counts the knight's routes on the infinite board. It needs no solver, which keeps a bundle small.
import { multisetLister, type Multiset } from '../methods/count/multisets.js';
import { Arithmetic, type CountOptions } from '../methods/count/arithmetic.js';
import { orderCounter } from '../methods/count/orders.js';
import { readEnds } from './infinite.js';
import type { Integer } from '../model/integer.js';
import { planeDistance } from '../methods/formula/plane.js';
import { KNIGHT_STEPS } from '../model/step.js';
import { offsetOf, type Square } from '../model/square.js';

/**
 * The number of shortest knight routes between two squares of the infinite board, or its remainder by `modulo`.
 * An exact count takes about as long as printing it, and throws `limit-exceeded` past 5,000,000 digits.
 */
export function countRoutes<T extends Integer>(from: Square<T>, to: Square<T>, options: CountOptions = {}): bigint {
  const [start, end] = readEnds(from, to);
  const offset = offsetOf(start, end);
  // A shortest route is an order of a multiset of steps. The knight's shortest routes waste under 4 moves, so the
  // multisets are never too many to list.
  const listMultisets = multisetLister(KNIGHT_STEPS, true);
  const multisets = listMultisets(offset, planeDistance(...offset)) as Multiset[];
  const countOrders = orderCounter(new Arithmetic(options));
  return countOrders(multisets);
}
