// The right answers, smallest question first.
import { KnightpathError } from '../../model/errors.js';
import { abs, compare, max } from '../../math/bigint.js';
import type { Point } from '../../model/square.js';
import type { Pair } from './questions.js';

export interface Case extends Pair {
  readonly distance: bigint | undefined;
}

export const REFUSED = Symbol('refused');

/** Each refusal may cost a whole search budget, so after this many with no route found between them, stop trying. */
const MOST_REFUSALS = 16;

export function unlessRefused<T>(ask: () => T): T | typeof REFUSED {
  try {
    return ask();
  } catch (error) {
    if (error instanceof KnightpathError && error.code === 'limit-exceeded') return REFUSED;
    throw error;
  }
}

/** Leaves out the questions that are beyond the solver's limits. */
export function answerKey(
  solver: { distance(from: Point, to: Point): bigint | undefined },
  questions: readonly Pair[],
  home: Point,
): Case[] {
  const cases: Case[] = [];
  let refusals = 0;
  for (const { from, to } of sortedBy(questions, (pair) => [apart(pair.from, pair.to)])) {
    const distance = unlessRefused(() => solver.distance(from, to));
    if (distance !== REFUSED) cases.push({ from, to, distance });
    else if (++refusals === MOST_REFUSALS) break;
    if (typeof distance === 'bigint') refusals = 0;
  }
  // Ties go to a start at home, then to a short hop, then to a target that is up and to the right.
  return sortedBy(cases, (pair) => {
    const { from, to } = pair;
    return [sizeOf(pair, home), apart(home, from), abs(to[0] - from[0]) + abs(to[1] - from[1]), -to[0], -to[1]];
  });
}

/** How far its squares are from home or from each other. */
export function sizeOf({ from, to }: Pair, home: Point): bigint {
  return max(apart(from, to), max(apart(home, from), apart(home, to)));
}

function apart(a: Point, b: Point): bigint {
  return max(abs(a[0] - b[0]), abs(a[1] - b[1]));
}

function sortedBy<T>(items: readonly T[], keysOf: (item: T) => bigint[]): T[] {
  return items
    .map((item) => ({ item, keys: keysOf(item) }))
    .sort((a, b) => {
      const i = a.keys.findIndex((key, at) => key !== b.keys[at]);
      return i < 0 ? 0 : compare(a.keys[i], b.keys[i]);
    })
    .map(({ item }) => item);
}
