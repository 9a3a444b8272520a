// Judges a route. Any shortest one is right, or with costs any cheapest one.
import { samePoint, type Point } from '../../model/square.js';
import { parsePrintedSquares } from '../../notation/square-list.js';
import type { Query } from '../answers/question.js';
import type { PrintedRoute } from '../print/route.js';
import { pointsOf } from './check-input.js';

/**
 * Says what is wrong with the route, if anything is.
 * Even where there is no `right` route, it finds the first wrong move.
 */
export function judgeRoute(printed: string, right: PrintedRoute | undefined, query: Query): string | undefined {
  const { setting, scene, starts, targets } = query;
  const show = (square: Point): string => setting.spelling.square(square);
  const written = parsePrintedSquares(printed, () => {});
  const squares = pointsOf(written, setting);
  const first = squares[0];
  const last = squares[squares.length - 1];
  if (!samePoint(first, starts[0])) return `It starts on ${show(first)}, not on ${show(starts[0])}.`;
  const { legal, problem } = scene.solver.checkRoute(squares);
  if (!legal) return problem;
  if (!samePoint(last, targets[0])) return `It ends on ${show(last)}, not on ${show(targets[0])}.`;

  const { costs } = setting;
  // Without costs, what `checkRoute` can still hold against a legal route is that a shorter one exists.
  if (!costs) return problem;
  const [width] = scene.problem.traits.grid as [number, number];
  const cost = squares.slice(1).reduce((sum, [x, y]) => sum + costs[Number(y) * width + Number(x)], 0);
  return cost === right?.cost ? undefined : `The route costs ${cost}, but it can be done for ${right?.cost}.`;
}
