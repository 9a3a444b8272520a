// Questions that a plain search could not finish, asked at 1e6 and at 1e18 within a budget of 300,000 squares.
import { createSolver, type PieceOption, type SolverOptions } from 'knightpath';
import assert from 'node:assert/strict';
import { duration, percent, race, type Result } from './harness.js';

const LEAPERS = ['knight', 'camel', 'zebra', 'giraffe', 'antelope'] as const;

/** Each call has a new solver, so that nothing is remembered. */
function atBothSizes(
  work: string,
  ask: (size: bigint, options: SolverOptions & { piece: PieceOption }) => unknown,
): Result {
  const [near, far] = race(
    [10n ** 6n, 10n ** 18n].map((size) => () => {
      for (const piece of LEAPERS) assert.notEqual(ask(size, { piece, maxVisited: 300_000 }), undefined);
    }),
  );
  return {
    work: `${work}, at 1e18`,
    measured: `${percent(far / near)} of the time at 1e6`,
    detail: `${duration(far / LEAPERS.length)} against ${duration(near / LEAPERS.length)}`,
  };
}

function wall(): Result {
  const blocked = Array.from({ length: 5000 }, (_, i) => [3 + (i % 2), (i >> 1) - 1250] as const);
  const solver = createSolver({ blocked });
  const [near, far] = race(
    [10n ** 6n, 10n ** 18n].map((x) => () => assert.equal(solver.distance([0n, 0n], [x, 0n]), x / 2n + 624n)),
    5,
    1,
  );
  return {
    work: 'A wall of 5,000 obstacles before the start, at 1e18',
    measured: `${percent(far / near)} of the time at 1e6`,
    detail: `${duration(far)} against ${duration(near)}`,
  };
}

function horse(): Result {
  const [near, far] = race(
    [10n ** 6n, 10n ** 18n].map((size) => () => {
      const solver = createSolver({ piece: 'horse', blocked: [[1, 0]] });
      assert.equal(solver.distance([0n, 0n], [2n * size, size]), size + 2n);
    }),
  );
  return {
    work: 'The horse with a blocked leg, at 1e18',
    measured: `${percent(far / near)} of the time at 1e6`,
    detail: `${duration(far)} against ${duration(near)}`,
  };
}

export function far(): Result[] {
  return [
    atBothSizes('`route` along an edge, past 4 obstacles', (size, options) =>
      createSolver({
        ...options,
        board: 'half-plane',
        blocked: [
          [2, 1],
          [3, 2],
          [3, 1],
          [4, 1],
        ],
      }).route([0n, 0n], [size, 0n]),
    ),
    atBothSizes('`route` along a board 8 thick', (size, options) =>
      createSolver({ ...options, board: [size, 8] }).route([0n, 0n], [size - 1n, 7n]),
    ),
    atBothSizes('`route` from corner to corner', (size, options) =>
      createSolver({ ...options, board: [size, size] }).route([0n, size - 2n], [0n, 0n]),
    ),
    atBothSizes('`countRoutes` modulo 1e9 + 7 on a board 8 thick', (size, options) =>
      createSolver({ ...options, board: [size, 8] }).countRoutes([0n, 0n], [size - 1n, 7n], { modulo: 1e9 + 7 }),
    ),
    wall(),
    horse(),
  ];
}
