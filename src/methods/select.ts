// The one table of methods. A question goes down it until a method answers.
import { Budget } from '../model/budget.js';
import type { Problem } from '../model/problem.js';
import { lengthOf, type Run } from '../model/run.js';
import type { Point } from '../model/square.js';
import { inclusionExclusion } from './count/exclusion.js';
import { knightFormula, knightOctagon, leaperFormula } from './formula/method.js';
import { generalSearch, nearEnds } from './general/method.js';
import { crossingRides } from './formula/riders.js';
import { bitboardFlood } from './grid/bitboard.js';
import { gridFlood, gridSearch } from './grid/method.js';
import type { Answers, Method, Pathfinder, ProblemWith, Questions } from './method.js';
import { thinBoard } from './periodic/thin.js';
import { endFloods } from './sparse/end-floods.js';
import { repeatingCones } from './periodic/within.js';
import { openRoute } from './sparse/open-route.js';
import { slackAmongObstacles } from './sparse/sparse.js';
import { slackOnPlane } from './sparse/step-set.js';
import { windowFlood } from './sparse/window.js';
import { openWalks, transferMatrix } from './walks/method.js';

/** docs/methods.md has the same rows, in the same order. */
export const METHODS: readonly Method[] = [
  knightFormula,
  bitboardFlood,
  knightOctagon,
  repeatingCones,
  leaperFormula,
  slackOnPlane,
  openRoute,
  inclusionExclusion,
  endFloods,
  thinBoard,
  gridSearch,
  gridFlood,
  crossingRides,
  nearEnds,
  slackAmongObstacles,
  windowFlood,
  openWalks,
  transferMatrix,
  generalSearch,
];

export function pathfinderOf(problem: Problem, methods = METHODS): Pathfinder {
  const prepared: Answers[] = [];

  function firstAnswer<T>(ask: (answers: Answers) => T | 'declined' | undefined): T {
    // The last method declines nothing.
    for (let row = 0; ; row++) {
      const method = methods[row];
      prepared[row] ??= method.needs.every((need) => problem.traits[need])
        ? method.prepare(problem as ProblemWith<Method['needs'][number]>, pathfinder)
        : {};
      const answer = ask(prepared[row]);
      if (answer !== undefined && answer !== 'declined') return answer;
    }
  }

  function between<T>(
    from: Point,
    to: Point,
    ask: (answers: Answers) => T | 'unreachable' | 'declined' | undefined,
  ): T | undefined {
    if (problem.obstacles?.has(from) || problem.obstacles?.has(to)) return undefined;
    const answer = firstAnswer(ask);
    return answer === 'unreachable' ? undefined : answer;
  }

  const pathfinder: Pathfinder = {
    problem,
    distance: (from, to, budget = new Budget(problem.maxVisited)) =>
      between<bigint>(from, to, ({ distance, route }) => {
        const answer = (distance ?? route)?.(from, to, budget);
        return Array.isArray(answer) ? lengthOf(answer) : answer;
      }),
    route: (from, to, budget = new Budget(problem.maxVisited)) =>
      between<Run[]>(from, to, ({ route }) => route?.(from, to, budget)),
    ask: <Name extends keyof Questions>(name: Name, ...asked: Parameters<Questions[Name]>) =>
      firstAnswer((answers) =>
        (answers[name] as unknown as (...all: typeof asked) => ReturnType<Questions[Name]>)?.(...asked),
      ),
    numberBounds: () => prepared.find((answers) => answers.numberBounds)?.numberBounds ?? false,
    inNumbers: () => firstAnswer(({ distance, route, inNumbers }) => (distance ?? route) && (inNumbers ?? false)),
    budget: () => new Budget(problem.maxVisited, true),
    of: (other) => (other === problem ? pathfinder : pathfinderOf(other)),
  };
  return pathfinder;
}
