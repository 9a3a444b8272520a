// Counting routes: a huge exact count against printing it, a far remainder, and a map against its distance field.
import { countRoutes, createSolver } from 'knightpath';
import assert from 'node:assert/strict';
import { duration, percent, race, seededRandom, type Result } from './harness.js';

function exact(): Result {
  const build = (): bigint => countRoutes([0, 0], [1e6, 1e5 + 1]);
  const count = build();
  assert.equal(String(count).length, 146_152);
  const [building, printing] = race([build, () => String(count)]);
  return {
    work: '`countRoutes` to (1e6, 1e5 + 1), 146,152 digits',
    measured: `${percent(building / printing)} of the time of writing the count in decimal`,
    detail: `${duration(building)} against ${duration(printing)}`,
  };
}

function remainder(): Result {
  const modulo = 1_000_000_007;
  const [far, near] = race(
    [() => countRoutes([0n, 0n], [10n ** 18n, 7n], { modulo }), () => countRoutes([0, 0], [1e6, 7], { modulo })],
    5,
    1,
  );
  return {
    work: '`countRoutes` to (1e18, 7) modulo 1e9 + 7',
    measured: `${percent(far / near)} of the time at (1e6, 7)`,
    detail: `${duration(far)} against ${duration(near)}`,
  };
}

function onMap(): Result {
  const random = seededRandom(1);
  const blocked = Uint8Array.from({ length: 1e6 }, () => Number(random() < 0.2));
  blocked.fill(0, 0, 3000).fill(0, -3000);
  const solver = createSolver({ board: [1000, 1000], blocked });
  assert.ok(solver.countRoutes([0, 0], [999, 999]) > 0n);
  const [counting, flooding] = race([() => solver.countRoutes([0, 0], [999, 999]), () => solver.field([0, 0])]);
  return {
    work: '`countRoutes` across a 1000x1000 map, 20% blocked',
    measured: `${percent(counting / flooding)} of the time of its \`field\``,
    detail: `${duration(counting)} against ${duration(flooding)}`,
  };
}

export function count(): Result[] {
  return [exact(), remainder(), onMap()];
}
