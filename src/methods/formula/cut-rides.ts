// No ride is longer than its board has room for. On a board 8 squares thick, a bishop rides at most 7 steps. A rider
// with such short rides has few enough moves to list, so the methods for pieces that leap can answer for it.
import type { Rectangle } from '../../model/board.js';
import { pieceOf, type Piece } from '../../model/piece.js';
import { problemOf } from '../../model/problem.js';
import { defineMethod } from '../method.js';

export const ridesCutToBoard = defineMethod({
  name: 'Rides cut to the board',
  needs: ['plainRules', 'rectangle'],
  suits: {
    when: 'The board is no grid, and so thin that only it makes the rides short',
    test({ piece, traits: { grid, openLeaps, rectangle } }) {
      if (grid || openLeaps) return false;
      return withRidesCut(piece, rectangle as Rectangle).onEmptyBoard !== undefined;
    },
  },
  answers: ['distance', 'route', 'routes', 'countRoutes', 'countWithin'],
  prepare(problem, pathfinder) {
    const piece = withRidesCut(problem.piece, problem.traits.rectangle);
    const cut = pathfinder.of(problemOf({ ...problem, piece }));
    return {
      distance: (ends, budget) => cut.ask('distance', ends, budget),
      route: (ends, budget) => cut.ask('route', ends, budget),
      routes: (first) => cut.otherRoutes(first),
      countRoutes: (asked, budget) => cut.ask('countRoutes', asked, budget),
      countWithin: (asked, budget) => cut.ask('countWithin', asked, budget),
    };
  },
});

function withRidesCut({ rules }: Piece, sides: Rectangle): Piece {
  const stepsThatFit = (stride: number, axis: number): number =>
    stride === 0 ? Infinity : Number((sides[axis] - 1n) / BigInt(Math.abs(stride)));
  const cutRules = rules.map((rule) => {
    const longestRide = Math.min(rule.range, ...rule.step.map(stepsThatFit));
    // A range is at least 1, even for a step that fits nowhere on the board.
    return { ...rule, range: Math.max(1, longestRide) };
  });
  return pieceOf(cutRules);
}
