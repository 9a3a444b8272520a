import { isOnBoard } from '../board.js';
import type { Engine } from '../engine.js';
import { KnightpathError } from '../errors.js';
import { RouteOfRuns } from '../route.js';
import { lengthOf, type Run } from '../run.js';
import type { Point } from '../square.js';

export interface RouteCheck {
  readonly legal: boolean;
  readonly shortest: boolean;
  /** The first bad move, or a shorter route. */
  readonly problem?: string;
}

/** A longer route is cut short in a message. */
const MOST_SHOWN = 200;

export function checkRoute(engine: Engine, points: readonly Point[], show: (point: Point) => string): RouteCheck {
  if (points.length === 0) throw new KnightpathError('invalid-input', 'A route has at least one square.');
  const { board, piece, obstacles } = engine.world;
  const steps = new Set(piece.steps.map(String));
  for (const [move, point] of points.entries()) {
    const last = points[move - 1];
    const fault =
      last && !steps.has(`${point[0] - last[0]},${point[1] - last[1]}`)
        ? `is not a move of ${piece.isKnight ? 'the knight' : 'this piece'}`
        : !isOnBoard(board, point)
          ? `${last ? 'lands' : 'is'} off the board`
          : obstacles?.has(point) && `${last ? 'lands' : 'is'} on a blocked square`;
    if (!fault) continue;
    const subject = last ? `Move ${move}, from ${show(last)} to ${show(point)}` : `The start, ${show(point)}`;
    return { legal: false, shortest: false, problem: `${subject}, ${fault}.` };
  }

  const [from, to, moves] = [points[0], points[points.length - 1], points.length - 1];
  const runs = engine.runs(from, to) as Run[];
  const fewest = Number(lengthOf(runs));
  if (fewest === moves) return { legal: true, shortest: true };
  const shorter = new RouteOfRuns(from, to, runs, 'bigint');
  const shown = Array.from({ length: Math.min(fewest + 1, MOST_SHOWN) }, (_, move) =>
    show(shorter.squareAt(move) as Point),
  );
  const problem = `The route takes ${moves} moves, but it can be done in ${fewest}: ${shown.join(' ')}${fewest < MOST_SHOWN ? '' : ' …'}`;
  return { legal: true, shortest: false, problem };
}
