// Squares within k moves: 1e18 against 1e6, each on a new solver with a budget of 300,000 squares.
import { createSolver, type SolverOptions } from 'knightpath';
import { duration, percent, race, seededRandom, type Result } from './harness.js';

function farAgainstNear(what: string, options: SolverOptions): Result {
  const count = (moves: bigint): bigint => createSolver({ ...options, maxVisited: 300_000 }).countWithin([0, 0], moves);
  const [far, near] = race([() => count(10n ** 18n), () => count(10n ** 6n)]);
  return {
    work: `\`countWithin\` 1e18 moves, ${what}`,
    measured: `${percent(far / near)} of the time at 1e6`,
    detail: `${duration(far)} against ${duration(near)}`,
  };
}

export function within(): Result[] {
  const random = seededRandom(1);
  const near = (): number => Math.floor(21 * random()) - 10;
  const blocked = Array.from({ length: 200 }, () => [near(), near()] as const).filter(([x, y]) => x !== 0 || y !== 0);
  return [
    farAgainstNear('giraffe', { piece: 'giraffe' }),
    farAgainstNear('zebra on the half-plane', { piece: 'zebra', board: 'half-plane' }),
    farAgainstNear('antelope on the quadrant', { piece: 'antelope', board: 'quadrant' }),
    farAgainstNear('knight among obstacles within 10 squares', { blocked }),
  ];
}
