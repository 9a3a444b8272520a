// One flood of a grid, for riders and lame pieces, and for any piece from several starts.
import { afterRun, runsOfSteps } from '../../model/run.js';
import { offsetOf, type Point } from '../../model/square.js';
import { RuleFlood } from '../../search/grid/rule-flood.js';
import { Declined, defineMethod, routeAndDistance, type Trip } from '../method.js';
import { ranOut } from './attempts.js';
import { answersByField } from './whole-field.js';

export const ruleFlood = defineMethod({
  name: 'Flood by rules',
  needs: ['plainRules', 'grid'],
  answers: ['distance', 'route', 'nearest', 'field', 'flood'],
  prepare({ piece, obstacles, maxVisited = Infinity, traits }) {
    const flood = new RuleFlood(...traits.grid, piece.rules, obstacles?.mask);
    const cellOf = ([x, y]: Point): number => flood.board.cellOf(Number(x), Number(y));
    /** The cell from which the flood has spread, if it had just one start. */
    let onlyStart: number | undefined;

    function startFrom(starts: readonly Point[]): void {
      flood.start(starts.map(cellOf));
      onlyStart = starts.length === 1 ? cellOf(starts[0]) : undefined;
    }

    /** Advances the flood until `find` returns a cell, and gives the trip to that cell. */
    function tripToFirst(find: () => number | undefined): Trip | 'unreachable' | Declined {
      let end = find();
      while (end === undefined) {
        if (flood.frontier.length === 0) return 'unreachable';
        if (flood.visited > maxVisited) return ranOut(maxVisited, flood.depth + 1);
        flood.advance();
        end = find();
      }
      const [x, y] = flood.board.squareAt(end);
      const to: Point = [BigInt(x), BigInt(y)];
      const runs = runsOfSteps(flood.stepsTo(end));
      // The flood does not record which start a route came from, so the start is worked out from the route.
      const travelled = runs.reduce(afterRun, [0n, 0n]);
      return { from: offsetOf(travelled, to), to, runs };
    }

    return {
      ...routeAndDistance(({ from, to }) => {
        // A visit or a batch asks about one start many times, and then one flood serves for all.
        if (cellOf(from) !== onlyStart) startFrom([from]);
        const target = cellOf(to);
        const trip = tripToFirst(() => (flood.movesTo(target) >= 0 ? target : undefined));
        return trip === 'unreachable' || trip instanceof Declined ? trip : trip.runs;
      }),
      nearest({ starts, targets }) {
        startFrom(starts);
        const wanted = new Set(targets.map(cellOf));
        return tripToFirst(() => {
          const { frontier } = flood;
          // A target that has just been reached is in both lists, so it is enough to look through the shorter.
          const candidates = wanted.size < frontier.length ? wanted : frontier;
          for (const cell of candidates) if (flood.movesTo(cell) >= 0 && wanted.has(cell)) return cell;
          return undefined;
        });
      },
      ...answersByField(traits.grid, (starts, maxMoves) => {
        startFrom(starts);
        while (flood.frontier.length > 0 && flood.depth < maxMoves) {
          if (flood.visited > maxVisited) return ranOut(maxVisited);
          flood.advance();
        }
        return flood.field();
      }),
    };
  },
});
