// Terrains: a long cheapest route, and whether a turn of a game takes longer on a larger board.
import type { Square } from 'knightpath';
import { createTerrain } from 'knightpath/terrain';
import assert from 'node:assert/strict';
import { duration, percent, race, seededRandom, times, type Result } from './harness.js';
import { ngraphCheapest, plainDijkstra, type LeastCost } from './terrain-rivals.js';

const SIDE = 1000;
const TURNS = 2000;

function randomCosts(side: number): Uint16Array {
  const random = seededRandom(13);
  return Uint16Array.from({ length: side * side }, () => 1 + Math.floor(9 * random()));
}

function across(): Result {
  const costs = randomCosts(SIDE);
  const land = createTerrain({ board: [SIDE, SIDE], costs });
  const squareOf = (at: number): Square => [at % SIDE, Math.floor(at / SIDE)];
  const ours: LeastCost = (from, to) => land.route(squareOf(from), squareOf(to))?.cost;
  const pairs = [
    [0, SIDE * SIDE - 1],
    [500 * SIDE, 501 * SIDE - 1],
    [800, 999 * SIDE + 300],
  ];
  const answers = pairs.map(([from, to]) => ours(from, to));
  const all = (find: LeastCost) => () => pairs.forEach(([from, to], i) => assert.equal(find(from, to), answers[i]));
  const [mine, plain] = race([ours, plainDijkstra(SIDE, costs)].map(all), 9, 2);
  // It takes many seconds, so it gets the first pair alone.
  const [from, to] = pairs[0];
  const [mineOnFirst] = race([() => ours(from, to)]);
  const byNgraph = ngraphCheapest(SIDE, costs);
  const [ngraph] = race([() => assert.equal(byNgraph(from, to), answers[0])], 1, 0);
  return {
    work: `Cheapest route across ${SIDE}x${SIDE}, costs 1 to 9, mean of ${pairs.length} pairs`,
    measured: `${times(plain / mine)} Dijkstra with a binary heap; ${times(ngraph / mineOnFirst)} ngraph.path on one pair`,
    detail: `${duration(mine / pairs.length)} against ${duration(plain / pairs.length)} and ${duration(ngraph)}`,
  };
}

/** The same turns on the same ground, which is repeated to fill the board, and played at its centre. */
function turnsOn(side: number): () => void {
  const tile = randomCosts(50);
  const costs = new Uint16Array(side * side).map((_, at) => tile[(Math.floor(at / side) % 50) * 50 + (at % 50)]);
  const land = createTerrain({ board: [side, side], costs });
  const corner = 50 * Math.floor(side / 100) + 20;
  return () => {
    const random = seededRandom(5);
    const near = (): Square => [corner + Math.floor(10 * random()), corner + Math.floor(10 * random())];
    for (let turn = 0; turn < TURNS; turn++) {
      land.setCost(near(), 1 + Math.floor(9 * random()));
      assert.ok(land.route(near(), near()));
      land.reach(near(), 8);
    }
  };
}

function turns(): Result {
  const rivals = [50, 2000].map(turnsOn);
  const [small, large] = race(rivals);
  const before = process.memoryUsage().arrayBuffers;
  rivals[1]();
  const grown = Math.max(0, process.memoryUsage().arrayBuffers - before);
  return {
    work: 'Change a square, then a short route and `reach`, on 2000x2000',
    measured: `${percent(large / small)} of the time on 50x50`,
    detail: `${duration(large / TURNS)} against ${duration(small / TURNS)}; ${grown} bytes of new typed arrays`,
  };
}

export function terrain(): Result[] {
  // ngraph's graph comes last, since collecting it would slow what follows.
  const turn = turns();
  return [across(), turn];
}
