// Tours: a whole board, with and without holes, against Warnsdorff's rule, and a lookup on a huge board against one on a small board.
import { checkTour, findTour, type Tour } from 'knightpath/tour';
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { apart, BARE_NODE, duration, percent, race, seededRandom, times, type Result } from './harness.js';

const SIDE = 1000;

/** The baseline, on a padded typed array. Ties go to the square farthest from the centre, or it would not finish. */
function warnsdorff(): number {
  const stride = SIDE + 4;
  const jumps = Int32Array.from([stride + 2, stride - 2, 2 * stride + 1, 2 * stride - 1].flatMap((j) => [j, -j]));
  const numbers = new Int32Array(stride * stride).fill(-2);
  for (let y = 2; y < SIDE + 2; y++) numbers.fill(-1, y * stride + 2, y * stride + SIDE + 2);
  const waysOn = new Int8Array(numbers.length);
  for (let cell = 0; cell < numbers.length; cell++) {
    if (numbers[cell] === -1) for (let i = 0; i < 8; i++) waysOn[cell + jumps[i]]++;
  }
  const spread = (cell: number): number => ((cell % stride) - stride / 2) ** 2 + (cell / stride - stride / 2) ** 2;
  let made = 0;
  for (let at = 2 * stride + 2; at >= 0;) {
    numbers[at] = made++;
    let [best, least] = [-1, 9];
    for (let i = 0; i < 8; i++) {
      const next = at + jumps[i];
      if (numbers[next] !== -1) continue;
      const ways = --waysOn[next];
      if (ways > least || (ways === least && spread(next) <= spread(best))) continue;
      best = next;
      least = ways;
    }
    at = best;
  }
  return made;
}

function wholeBoard(): Result {
  const numbers = (): Int32Array => (findTour({ board: [SIDE, SIDE], from: [377, 610] }) as Tour).numbers();
  assert.equal(new Set(numbers()).size, SIDE * SIDE);
  const [built, plain] = race([numbers, warnsdorff]);
  return {
    work: '`findTour` and `numbers` on 1000x1000',
    measured: `${times(plain / built)} Warnsdorff's rule on typed arrays`,
    detail: `${duration(built)} against ${duration(plain)}, in which the rule visits ${percent(warnsdorff() / SIDE ** 2)} of the squares`,
  };
}

const HOLED = {
  board: [SIDE, SIDE],
  blocked: [
    [5, 5],
    [500, 501],
  ],
} as const;

/** The peak memory, in MB, of a process that does nothing but find the tour. */
function memoryWithHoles(): number {
  const program = `
    const { findTour } = await import(${JSON.stringify(import.meta.resolve('knightpath/tour'))});
    findTour(${JSON.stringify({ ...HOLED, closed: true })});
    console.log(process.resourceUsage().maxRSS);`;
  const { status, stdout, stderr } = spawnSync(...apart(['--input-type=module', '--eval', program]), BARE_NODE);
  assert.equal(status, 0, stderr);
  return Number(stdout) / 1024;
}

/** The baseline does an easier job: an open tour of the board without holes, which it does not check. */
function withHoles(): Result {
  const find = (): Tour => findTour({ ...HOLED, closed: true }) as Tour;
  assert.deepEqual(checkTour(find(), HOLED), { valid: true, closed: true });
  const [found, plain] = race([find, warnsdorff], 5, 1);
  return {
    work: 'A closed tour of 1000x1000 with two holes, found and checked',
    measured: `${percent(found / plain)} of the time of Warnsdorff's rule with no holes`,
    detail: `${duration(found)} against ${duration(plain)}, in ${memoryWithHoles().toFixed(0)} MB`,
  };
}

const LOOKUPS = 20_000;

function lookupsOn(side: bigint): Record<'squareAt' | 'moveAt', () => unknown> {
  const tour = findTour({ board: [side, side] }) as Tour<bigint>;
  const random = seededRandom(1);
  const coordinate = (): bigint => BigInt(Math.floor(random() * Number(side)));
  const squares = Array.from({ length: LOOKUPS }, () => [coordinate(), coordinate()] as const);
  const moves = squares.map((square) => tour.moveAt(square) as bigint);
  assert.deepEqual(tour.squareAt(moves[0]), squares[0]);
  return {
    squareAt: () => moves.reduce((odd, move) => odd ^ (tour.squareAt(move)?.[0] ?? 0n), 0n),
    moveAt: () => squares.reduce((count, square) => count + Number(tour.moveAt(square) !== undefined), 0),
  };
}

function lookups(): Result[] {
  const [huge, small] = [lookupsOn(10n ** 18n), lookupsOn(1000n)];
  return (['squareAt', 'moveAt'] as const).map((name) => {
    const [far, near] = race([huge[name], small[name]]);
    return {
      work: `A tour's \`${name}\` on 1e18 x 1e18`,
      measured: `${percent(far / near)} of the time on 1000x1000`,
      detail: `${duration(far / LOOKUPS)} against ${duration(near / LOOKUPS)}`,
    };
  });
}

export function tour(): Result[] {
  return [wholeBoard(), withHoles(), ...lookups()];
}
