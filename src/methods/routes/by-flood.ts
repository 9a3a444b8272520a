// Lists the shortest routes square by square, where one flood from the target tells which moves lead nearer.
//
// A fork is a square of a route from which another step also leads one move nearer to the target. Every route but the
// first follows an earlier one to some fork, takes such a step, and goes on by any shortest way. Taking the forks from
// last to first, depth first, gives each route once and never a dead end.
import { Budget } from '../../model/budget.js';
import { lengthOf, runsOfSteps, type Run } from '../../model/run.js';
import { offsetOf } from '../../model/square.js';
import type { Step } from '../../model/step.js';
import { successorsAround } from '../../model/successors.js';
import { movesToGo } from '../general/counts.js';
import type { Pathfinder, Trip } from '../method.js';

/** The routes after `first`, which is any shortest route. */
export function routesByFlood(pathfinder: Pathfinder, first: Trip, budget: Budget): Iterable<Run[]> {
  const { from, to, runs } = first;
  const toGo = movesToGo(pathfinder, { from, to, distance: lengthOf(runs) }, budget);
  const distance = Number(lengthOf(runs));
  const successors = successorsAround(pathfinder.problem, to, new Budget(Infinity));

  /** The steps of the route in hand. */
  const steps = runs.flatMap((run) => Array<readonly Step[]>(Number(run.times)).fill(run.steps).flat());
  /** For each move that has been made along that route, the steps that are still to be tried in its place. */
  const untried: Step[][] = [];
  /** The square to which those moves lead, as an offset from the target. */
  let [x, y] = offsetOf(to, from).map(Number);

  /** Makes the remaining moves. They follow `steps` as far as that goes, which is all the way for the first route. */
  function goOnToTarget(): void {
    for (let move = untried.length; move < distance; move++) {
      const nearer: Step[] = [];
      successors(x, y, (nextX, nextY) => {
        if (toGo.movesAt(nextX, nextY) === distance - move - 1) nearer.push([nextX - x, nextY - y]);
      });
      steps[move] ??= nearer[0];
      const [dx, dy] = steps[move];
      untried.push(nearer.filter((step) => step[0] !== dx || step[1] !== dy));
      x += dx;
      y += dy;
    }
  }

  /** Takes moves back until one can be replaced, and replaces it. False if no fork is left. */
  function takeLastFork(): boolean {
    for (let last = steps.pop(); last; last = steps.pop()) {
      x -= last[0];
      y -= last[1];
      const other = untried[steps.length].pop();
      if (other) {
        steps.push(other);
        x += other[0];
        y += other[1];
        return true;
      }
      untried.pop();
    }
    return false;
  }

  function* others(): Generator<Run[]> {
    goOnToTarget();
    while (takeLastFork()) {
      goOnToTarget();
      yield runsOfSteps(steps);
    }
  }
  return others();
}
