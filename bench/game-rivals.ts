// What a game would use for eight directions without this package.
import type { Square } from 'knightpath/terrain';
import PF from 'pathfinding';
import { insert, removeLeast } from './binary-heap.js';
import type { Walls } from './game-maps.js';

/** 577 / 408 is within two millionths of the square root of 2. */
export const STRAIGHT = 408;
export const DIAGONAL = 577;

/** PathFinding.js needs a fresh copy of its grid for each search. Making the copy is not counted in the time. */
export function jumpPointSearch(walls: Walls): (from: Square, to: Square) => { length: number; milliseconds: number } {
  const grid = new PF.Grid(walls);
  const finder = PF.JumpPointFinder({
    diagonalMovement: PF.DiagonalMovement.OnlyWhenNoObstacles,
    heuristic: PF.Heuristic.octile,
  });
  return (from, to) => {
    const copy = grid.clone();
    const start = performance.now();
    const path = finder.findPath(from[0], from[1], to[0], to[1], copy);
    const milliseconds = performance.now() - start;
    const steps = path.slice(1).map(([x, y], i) => Math.hypot(x - path[i][0], y - path[i][1]));
    return { length: steps.reduce((sum, step) => sum + step, 0), milliseconds };
  };
}

const DX = Int32Array.of(1, 0, -1, 0, 1, -1, -1, 1);
const DY = Int32Array.of(0, 1, 0, -1, 1, 1, -1, -1);

/** Dijkstra's search of the whole map with a binary heap, in typed arrays that it reuses. It gives each square's cost. */
export function wholeMapDijkstra(walls: Walls): (target: Square) => Int32Array {
  const side = walls.length;
  const isWall = Uint8Array.from(walls.flat());
  const best = new Int32Array(side * side);
  const keys = new Int32Array(8 * side * side);
  const items = new Int32Array(8 * side * side);
  return ([x, y]) => dijkstra(side | 0, isWall, best, keys, items, (y * side + x) | 0);
}

function dijkstra(
  side: number,
  isWall: Uint8Array,
  best: Int32Array,
  keys: Int32Array,
  items: Int32Array,
  from: number,
): Int32Array {
  best.fill(2 ** 30);
  best[from] = keys[0] = 0;
  items[0] = from;
  for (let size = 1; size > 0;) {
    const cost = keys[0];
    const at = items[0];
    removeLeast(keys, items, --size);
    if (cost > best[at]) continue;

    const y = (at / side) | 0;
    const x = at - y * side;
    for (let step = 0; step < 8; step++) {
      const nextX = x + DX[step];
      const nextY = y + DY[step];
      if (nextX < 0 || nextY < 0 || nextX >= side || nextY >= side) continue;
      const next = nextY * side + nextX;
      const total = cost + (step < 4 ? STRAIGHT : DIAGONAL);
      if (total >= best[next] || isWall[next] === 1) continue;
      if (isWall[y * side + nextX] === 1 || isWall[nextY * side + x] === 1) continue;
      best[next] = total;
      insert(keys, items, size++, total, next);
    }
  }
  return best;
}
