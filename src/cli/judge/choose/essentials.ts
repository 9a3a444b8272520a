// The essential questions, which are asked however small the sample is, and whatever the seed.
import type { Draft, IsAskable } from '../draft.js';
import { findCounterexample } from './counterexample.js';
import { lostRule, misplacedEdges, swappedAxes, swappedSides } from './mistakes.js';
import { findRides, findStep } from './single-moves.js';
import { problemOf, type Task } from './tasks.js';

/** Each single move, and a counterexample to each usual mistake. The tasks are one piece's boards, smallest first. */
export function essentials(tasks: readonly Task[], isAskable: IsAskable): Draft[] {
  const { rules } = problemOf(tasks[0]).piece;
  // From a fixed start, a step that leads off the board or onto an obstacle may still be needed later in a route.
  const steps = rules.flatMap(
    (rule) => findStep(tasks, rule, isAskable) ?? findCounterexample(tasks, lostRule(rule), isAskable) ?? [],
  );
  const rides = rules.flatMap((rule) => findRides(tasks, rule, isAskable));
  const mistakes = [...misplacedEdges(tasks[0]), swappedAxes];
  const counterexamples = mistakes.flatMap((mistake) => findCounterexample(tasks, mistake, isAskable) ?? []);
  const oblongs = tasks.filter(({ setting: { board } }) => typeof board !== 'string' && board[0] !== board[1]);
  const forSides = findCounterexample(oblongs, swappedSides, isAskable) ?? [];
  return [steps, rides, counterexamples, forSides].flat();
}
