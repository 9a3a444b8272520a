// No ride is longer than its board. On a thin board that may leave a rider few enough moves to be taken for a piece
// that leaps, as it leaves the bishop on a board 8 thick.
import type { Rectangle } from '../../model/board.js';
import { pieceOf, type Piece } from '../../model/piece.js';
import { problemOf } from '../../model/problem.js';
import { defineMethod } from '../method.js';

export const ridesCutToBoard = defineMethod({
  name: 'Rides cut to the board',
  needs: ['plainRules', 'rectangle'],
  suits: {
    when: 'The board is no grid, and so thin that only it makes the rides short',
    test: ({ piece, traits: { grid, openLeaps, rectangle } }) =>
      !grid && !openLeaps && cutTo(rectangle as Rectangle, piece).onEmptyBoard !== undefined,
  },
  answers: ['distance', 'route', 'routes', 'countRoutes', 'countWithin'],
  prepare(problem, pathfinder) {
    const cut = pathfinder.of(problemOf({ ...problem, piece: cutTo(problem.traits.rectangle, problem.piece) }));
    return {
      distance: (ends, budget) => cut.ask('distance', ends, budget),
      route: (ends, budget) => cut.ask('route', ends, budget),
      routes: (first) => cut.otherRoutes(first),
      countRoutes: (asked, budget) => cut.ask('countRoutes', asked, budget),
      countWithin: (asked, budget) => cut.ask('countWithin', asked, budget),
    };
  },
});

function cutTo(sides: Rectangle, { rules }: Piece): Piece {
  const cut = rules.map((rule) => {
    const rooms = rule.step.map((entry, axis) =>
      entry === 0 ? Infinity : Number((sides[axis] - 1n) / BigInt(Math.abs(entry))),
    );
    return { ...rule, range: Math.max(1, Math.min(rule.range, ...rooms)) };
  });
  return pieceOf(cut);
}
