// The worker's part: a tour that has to be searched for.
import type { SolverOptions } from '../../src/index.js';
import { readProblem } from '../../src/model/problem.js';
import type { Point } from '../../src/model/square.js';
import type { Link } from '../../src/notation/link.js';
import { pathOfTour, rectangleOf } from '../../src/tour/tour.js';
import { spellSquare } from '../numbers.js';

export interface TourQuestion extends Pick<Link, 'named' | 'oneBased'> {
  readonly options: SolverOptions;
  /** The start, which must be a free square. */
  readonly from: Point;
  readonly closed: boolean;
}

/** The index y * width + x of each square in order, or the reason that there is no tour. */
export function tour(question: TourQuestion): Int32Array | string {
  const problem = readProblem(question.options);
  const show = (square: Point): string => spellSquare(square, question);
  const path = pathOfTour(problem, { from: question.from, closed: question.closed, show });
  if (typeof path === 'string') return path;
  const order = new Int32Array(Number(path.length));
  path.trace(order, [0, 1, Number(rectangleOf(problem)[0])]);
  return order;
}
