// A game's usual unit: eight directions, dearer diagonals, and no cutting of corners.
import { createTerrain, type PieceOption, type Square, type Terrain } from 'knightpath/terrain';
import assert from 'node:assert/strict';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { caves, maze, rooms, type Walls } from './game-maps.js';
import { DIAGONAL, jumpPointSearch, STRAIGHT, wholeMapDijkstra } from './game-rivals.js';
import { duration, percent, race, seededRandom, times, type Result } from './harness.js';

const SIDE = 512;
const PAIRS = 40;
const CROWD = 1000;
const UNITS = 100;

const WALKER: PieceOption = {
  mirrored: true,
  rules: [
    { step: [1, 0], cost: STRAIGHT },
    {
      step: [1, 1],
      via: [
        [1, 0],
        [0, 1],
      ],
      cost: DIAGONAL,
    },
  ],
};

function terrainOf(walls: Walls): Terrain {
  return createTerrain({ piece: WALKER, costs: walls.map((row) => row.map((wall) => (wall ? Infinity : 1))) });
}

/** Random squares that are all joined to each other, and to most of the floor. */
function joinedSquares(land: Terrain, count: number): Square[] {
  const random = seededRandom(11);
  const anySquare = (): Square => [Math.floor(SIDE * random()), Math.floor(SIDE * random())];
  const regions = Array.from({ length: 5 }, () => land.reach(anySquare(), Infinity).slice(1));
  const [largest] = regions.sort((a, b) => b.length - a.length);
  return Array.from({ length: count }, () => largest[Math.floor(largest.length * random())].square);
}

function routes(name: string, walls: Walls): Result {
  const land = terrainOf(walls);
  const squares = joinedSquares(land, 2 * PAIRS);
  const pairs = squares.slice(0, PAIRS).map((from, i) => [from, squares[PAIRS + i]]);
  const [mine] = race([() => pairs.forEach(([from, to]) => land.route(from, to))], 5, 1);
  const rival = jumpPointSearch(walls);
  let theirs = 0;
  // The first few searches warm the rival up.
  for (const [i, [from, to]] of [...pairs.slice(0, 5), ...pairs].entries()) {
    const { length, milliseconds } = rival(from, to);
    assert.ok(Math.abs((land.route(from, to)?.cost ?? 0) / STRAIGHT - length) < 1e-5 * length + 1e-9);
    if (i >= 5) theirs += milliseconds;
  }
  return {
    work: `Routes in eight directions on ${name}, ${SIDE}x${SIDE}, mean of ${PAIRS} pairs`,
    measured: `${times(theirs / mine)} the jump point search of PathFinding.js`,
    detail: `${duration(mine / PAIRS)} against ${duration(theirs / PAIRS)}`,
  };
}

function crowd(walls: Walls): Result {
  const land = terrainOf(walls);
  const [target, ...units] = joinedSquares(land, CROWD + 1);
  const rival = wholeMapDijkstra(walls);
  const costs = rival(target);
  const ways = land.toward([target]);
  for (const [x, y] of units) assert.equal(ways.cost([x, y]), costs[y * SIDE + x]);
  const [mine, theirs] = race([() => units.map(land.toward([target]).next), () => rival(target)]);
  return {
    work: `\`toward\` on rooms, ${SIDE}x${SIDE}, and the next step of 1,000 units`,
    measured: `${times(theirs / mine)} one Dijkstra with a binary heap`,
    detail: `${duration(mine)} against ${duration(theirs)}`,
  };
}

/** Frees what earlier rows left, which would otherwise go in the middle of a measurement. */
function typedArrayBytes(): number {
  setFlagsFromString('--expose-gc');
  const collectGarbage = runInNewContext('gc') as () => void;
  // The first collection frees its arrays in the background, and the second waits for that.
  collectGarbage();
  collectGarbage();
  return process.memoryUsage().arrayBuffers;
}

/** The typed arrays that so many units keep on 1000x1000, when each has found a route. */
function memoryOf(count: number): number {
  const pieces: PieceOption[] = [WALKER, 'king', 'queen', 'rook', 'wazir'];
  const before = typedArrayBytes();
  const land = createTerrain({ board: [1000, 1000], piece: WALKER });
  const units = Array.from({ length: count }, (_, unit) =>
    land.forUnit({ piece: pieces[unit % pieces.length], costs: { 1: 1 + unit, 9: Infinity } }),
  );
  for (const unit of units) assert.ok(unit.route([0, 0], [30, 20]));
  const bytes = typedArrayBytes() - before;
  // This use keeps the units alive until they have been measured.
  assert.equal(units.length, count);
  return bytes;
}

function manyUnits(): Result {
  const one = memoryOf(1);
  const many = memoryOf(UNITS);
  return {
    work: `${UNITS} units of five pieces on 1000x1000, each with its own costs`,
    measured: `${percent(many / one)} of the memory of one`,
    detail: `${(many / 1e6).toFixed(0)} MB against ${(one / 1e6).toFixed(0)} MB`,
  };
}

export function game(): Result[] {
  return [
    routes('caves', caves(SIDE)),
    routes('rooms', rooms(SIDE, 32)),
    routes('a maze with corridors 1 wide', maze(SIDE, 1)),
    routes('a maze with corridors 16 wide', maze(SIDE, 16)),
    crowd(rooms(SIDE, 32)),
    manyUnits(),
  ];
}
