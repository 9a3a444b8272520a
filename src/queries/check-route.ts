import { isOnBoard } from '../model/board.js';
import type { Pathfinder } from '../methods/method.js';
import { badInput } from '../model/errors.js';
import { RouteOfRuns } from '../model/route.js';
import { lengthOf, type Run } from '../model/run.js';
import { moveChecker } from '../model/moves.js';
import type { Point } from '../model/square.js';

export interface RouteCheck {
  readonly legal: boolean;
  readonly shortest: boolean;
  /** The first bad move, or a shorter route. */
  readonly problem?: string;
}

/** A longer route is cut short in a message. */
const MOST_SHOWN = 200;

export function checkRoute(
  pathfinder: Pathfinder,
  points: readonly Point[],
  show: (point: Point) => string,
): RouteCheck {
  if (points.length === 0) throw badInput('A route has at least one square.');
  const { board, piece, obstacles } = pathfinder.problem;
  const checkMove = moveChecker(pathfinder.problem);

  function faultOf(last: Point | undefined, point: Point): string | undefined {
    const move = last && checkMove(last, point);
    if (move === 'no move') return `is not a move of ${piece.isKnight ? 'the knight' : 'this piece'}`;
    if (move === 'obstructed') return 'passes a blocked square';
    const verb = last ? 'lands' : 'is';
    if (!isOnBoard(board, point)) return `${verb} off the board`;
    return obstacles?.has(point) ? `${verb} on a blocked square` : undefined;
  }

  for (const [move, point] of points.entries()) {
    const last = points[move - 1];
    const fault = faultOf(last, point);
    if (!fault) continue;
    const subject = last ? `Move ${move}, from ${show(last)} to ${show(point)}` : `The start, ${show(point)}`;
    return { legal: false, shortest: false, problem: `${subject}, ${fault}.` };
  }

  const [from, to, moves] = [points[0], points[points.length - 1], points.length - 1];
  const runs = pathfinder.route(from, to) as Run[];
  const fewest = Number(lengthOf(runs));
  if (fewest === moves) return { legal: true, shortest: true };
  const shorter = new RouteOfRuns(from, to, runs, 'bigint');
  const shown = Array.from({ length: Math.min(fewest + 1, MOST_SHOWN) }, (_, move) =>
    show(shorter.squareAt(move) as Point),
  );
  const problem = `The route takes ${moves} moves, but it can be done in ${fewest}: ${shown.join(' ')}${fewest < MOST_SHOWN ? '' : ' …'}`;
  return { legal: true, shortest: false, problem };
}
