// The methods for boards that fit in arrays.
import type { Box } from '../../model/box.js';
import { Budget } from '../../model/budget.js';
import { afterRun, tidy } from '../../model/run.js';
import type { Point } from '../../model/square.js';
import { copyBox, countReached } from '../entries.js';
import type { Answers, Method, ProblemWith, Trip } from '../method.js';
import { Grid } from './grid.js';
import { RuleFlood } from './rule-flood.js';

export const gridSearch: Method<'leaps' | 'grid'> = {
  name: 'Grid search',
  needs: ['leaps', 'grid'],
  prepare(problem) {
    const { piece, obstacles, maxVisited, traits } = problem;
    const [{ steps, reach }, [width, height]] = [traits.leaps, traits.grid];
    // A rider of limited range on an empty board has leaps too, but its rides are quicker.
    if (steps.length > 4 * piece.rules.length) return {};
    const grid = new Grid(width, height, steps, obstacles?.mask, maxVisited);
    const inNumbers = ([x, y]: Point): [number, number] => [Number(x), Number(y)];
    return {
      distance(from, to) {
        const moves = grid.distance(...inNumbers(from), ...inNumbers(to));
        return moves === undefined ? 'unreachable' : BigInt(moves);
      },
      route: (from, to) => grid.runs(...inNumbers(from), ...inNumbers(to)) ?? 'unreachable',
      ...floodAnswers(problem, reach, (starts, maxMoves) =>
        starts.length > 1 ? 'declined' : grid.flood(...inNumbers(starts[0]), maxMoves),
      ),
    };
  },
};

export const gridFlood: Method<'grid'> = {
  name: 'Grid flood',
  needs: ['grid'],
  prepare(problem) {
    const { piece, obstacles, maxVisited = Infinity, traits } = problem;
    const [width, height] = traits.grid;
    let flood: RuleFlood | undefined;
    const indexOf = ([x, y]: Point): number => Number(y) * width + Number(x);

    function run(
      starts: readonly Point[],
      goals: readonly Point[],
      maxMoves: number,
    ): [RuleFlood, number | 'finished'] {
      flood ??= new RuleFlood(width, height, piece.rules, obstacles?.mask);
      const result = flood.run(starts.map(indexOf), goals.map(indexOf), maxMoves, maxVisited);
      if (result === 'unsettled') throw new Budget(maxVisited).exhausted();
      return [flood, result];
    }

    function nearest(starts: readonly Point[], targets: readonly Point[]): Trip | 'unreachable' {
      const [flood, end] = run(starts, targets, Infinity);
      if (end === 'finished') return 'unreachable';
      const runs = tidy(flood.stepsTo(end).map((step) => ({ steps: [step], times: 1n })));
      const [to, [dx, dy]] = [
        [BigInt(end % width), BigInt(Math.floor(end / width))] as const,
        runs.reduce(afterRun, [0n, 0n]),
      ];
      return { from: [to[0] - dx, to[1] - dy], to, runs };
    }

    return {
      nearest,
      route(from, to) {
        const trip = nearest([from], [to]);
        return trip === 'unreachable' ? trip : trip.runs;
      },
      ...floodAnswers(problem, piece.onEmptyBoard?.reach ?? Infinity, (starts, maxMoves) =>
        run(starts, [], maxMoves)[0].field(),
      ),
    };
  },
};

/** The answers that follow from the distances to all squares. `reach` bounds how far one move goes. */
function floodAnswers(
  { traits }: ProblemWith<'grid'>,
  reach: number,
  fill: (starts: readonly Point[], maxMoves: number) => Int32Array | 'declined',
): Answers {
  const [width, height] = traits.grid;
  const whole: Box = { corner: [0n, 0n], width: BigInt(width), height: BigInt(height) };
  return {
    field(starts, box, maxMoves) {
      const moves = fill(starts, maxMoves);
      return moves === 'declined' ? moves : copyBox(moves, whole, box);
    },
    flood(from, maxMoves) {
      // A few moves on a large board do not pay for an entry for each of its squares.
      const isShort = width * height > 128 * (Number(maxMoves) * reach) ** 2;
      const moves = isShort ? 'declined' : fill([from], Math.min(Number(maxMoves), width * height));
      if (moves === 'declined') return moves;
      const [x, y] = from.map(Number);
      return {
        movesAt: (dx, dy) =>
          x + dx >= 0 && x + dx < width && y + dy >= 0 && y + dy < height ? moves[(y + dy) * width + x + dx] : -1,
        size: () => countReached(moves),
      };
    },
  };
}
