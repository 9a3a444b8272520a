// The right answers, smallest question first.
import type { Solver } from '../../api/solver.js';
import { abs, compare, max } from '../../math/bigint.js';
import { badOption, KnightpathError, overLimit } from '../../model/errors.js';
import type { Point } from '../../model/square.js';
import { isSingleMove } from './single-moves.js';
import type { Question } from './tasks.js';

export interface Case extends Question {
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

/** Leaves out the questions that are beyond the solver's limits, except for single moves. */
export function answerKey(questions: readonly Question[]): Case[] {
  const cases: Case[] = [];
  let refusals = 0;
  for (const question of sortedBy(questions, ({ from, to }) => [apart(from, to)])) {
    const hasGivenUp = refusals === MOST_REFUSALS;
    const distance = hasGivenUp
      ? REFUSED
      : unlessRefused(() => solverFor(question).distance(question.from, question.to));
    if (distance !== REFUSED) cases.push({ ...question, distance });
    else if (isSingleMove(question)) cases.push({ ...question, distance: 1n });
    else if (!hasGivenUp) refusals++;
    if (typeof distance === 'bigint') refusals = 0;
  }
  // Ties go to a start at home, then to a short hop, then to a target that is up and to the right.
  return sortedBy(cases, (question) => {
    const { from, to, task } = question;
    const area = BigInt(task.values.w ?? 0) * BigInt(task.values.h ?? 0);
    const hop = abs(to[0] - from[0]) + abs(to[1] - from[1]);
    return [area, sizeOf(question), apart(task.home, from), hop, -to[0], -to[1]];
  });
}

export function refuseIfNone(questions: number, answered: number): void {
  if (questions === 0) throw badOption('Every question would be taken for the --end line. Check --end and --max.');
  if (answered > 0) return;
  throw overLimit(
    'The right answers are beyond the search budget, so nothing was tested. Lower --max, or raise --max-visited.',
  );
}

export function solverFor({ from, to, task }: Question): Solver {
  return task.setting.sceneFor(from, [to]).solver;
}

/** How far its squares are from home or from each other. */
export function sizeOf({ from, to, task: { home } }: Question): bigint {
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
