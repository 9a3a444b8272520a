// Questions on either side of a size at which the method changes. Neither side should be much slower than the other.
import { createSolver, type Square } from 'knightpath';
import assert from 'node:assert/strict';
import { duration, percent, race, seededRandom, type Result } from './harness.js';

/** The largest round side of a board that is laid out in arrays, and one that is too large for that. */
const GRID_SIDE = 11_500;
const LARGER_SIDE = 12_000;

function compare(work: string, ask: () => unknown, rival: string, askRival: () => unknown): Result {
  const [time, rivalTime] = race([ask, askRival], 7, 2);
  return {
    work,
    measured: `${percent(time / rivalTime)} of the time ${rival}`,
    detail: `${duration(time)} against ${duration(rivalTime)}`,
  };
}

function nearCount(): Result {
  function countOn(side: number): () => void {
    const random = seededRandom(1);
    const blocked = Uint8Array.from({ length: side * side }, () => Number(random() < 0.3));
    for (let y = 0; y < 4; y++) blocked.fill(0, y * side, y * side + 4);
    return () => assert.equal(createSolver({ board: [side, side], blocked }).countRoutes([0, 0], [3, 3]), 2n);
  }
  return compare('`countRoutes` to 3,3 on 2049x2049, 30% blocked', countOn(2049), 'on 2048x2048', countOn(2048));
}

function farPatches(): Result {
  const patchAt = (y: number): Square[] => Array.from({ length: 2500 }, (_, i) => [i % 50, y + Math.floor(i / 50)]);
  const starts = patchAt(0);
  const targets = patchAt(7000);
  const nearestOn = (side: number) => () =>
    assert.equal(createSolver({ board: [side, side] }).nearest(starts, targets)?.distance, 3476);
  return compare('`nearest` between two 50x50 patches on 8000x8000', nearestOn(8000), 'on 1e9x1e9', nearestOn(1e9));
}

function horseAcross(): Result {
  const horse = { board: [GRID_SIDE, GRID_SIDE], piece: 'horse', blocked: [[1, 0]] } as const;
  return compare(
    'The horse across 11500x11500, with 1,0 blocked',
    () => assert.ok(createSolver(horse).distance([0, 0], [GRID_SIDE - 1, GRID_SIDE - 1])),
    "of a knight's `field` on 3000x3000",
    () => createSolver({ board: [3000, 3000] }).field([0, 0]),
  );
}

function rookAcross(): Result {
  const rookOn = (side: number) => () => {
    for (let x = 1; x <= 100; x++) {
      assert.equal(createSolver({ board: [side, side], piece: 'rook' }).distance([0, 0], [x, side - 1]), 2);
    }
  };
  return compare(
    '100 new solvers for a rook, across an empty 11500x11500',
    rookOn(GRID_SIDE),
    'on 1e9x1e9',
    rookOn(1e9),
  );
}

function farWindow(): Result {
  const window = { corner: [11_000, 11_000], width: 20, height: 20 } as const;
  const windowOn = (side: number) => () =>
    createSolver({ board: [side, side], blocked: [[1, 2]] }).field([0, 0], { window });
  return compare('A far 20x20 `field` on 11500x11500', windowOn(GRID_SIDE), 'on 12000x12000', windowOn(LARGER_SIDE));
}

export function cliffs(): Result[] {
  return [nearCount(), farPatches(), horseAcross(), rookAcross(), farWindow()];
}
