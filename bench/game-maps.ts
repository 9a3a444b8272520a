// Maps of the kinds on which searches for games are usually compared. Each is rows of 0 for floor and 1 for wall.
import { seededRandom } from './harness.js';

export type Walls = number[][];

function mapOf(side: number, isWall: (x: number, y: number) => boolean): Walls {
  return Array.from({ length: side }, (_, y) => Array.from({ length: side }, (_, x) => Number(isWall(x, y))));
}

/** Open ground among lumps of rock, as in a game's caves: coarse noise, smoothed by a vote among neighbours. */
export function caves(side: number): Walls {
  const random = seededRandom(3);
  const noise = mapOf(side / 4, () => random() < 0.36);
  let walls = mapOf(side, (x, y) => noise[y >> 2][x >> 2] === 1);
  for (let round = 0; round < 4; round++) {
    const before = walls;
    walls = mapOf(side, (x, y) => {
      let votes = 0;
      for (let dy = -3; dy <= 3; dy++) for (let dx = -3; dx <= 3; dx++) votes += before[y + dy]?.[x + dx] ?? 1;
      return votes > 22;
    });
  }
  return walls;
}

/** Square rooms. Four walls in five have a door of one square. */
export function rooms(side: number, room: number): Walls {
  const random = seededRandom(5);
  const walls = mapOf(side, (x, y) => x % room === 0 || y % room === 0);
  const doorAlong = (corner: number): number => corner + 1 + Math.floor((room - 1) * random());
  for (let y = 0; y < side; y += room) {
    for (let x = 0; x < side; x += room) {
      if (x > 0 && random() < 0.8) walls[doorAlong(y)][x] = 0;
      if (y > 0 && random() < 0.8) walls[y][doorAlong(x)] = 0;
    }
  }
  return walls;
}

/** A maze with one way between any two places, dug by a depth-first walk. Its corridors are so many squares wide. */
export function maze(side: number, corridor: number): Walls {
  const random = seededRandom(7);
  const pitch = corridor + 1;
  const cells = Math.floor(side / pitch);
  const walls = mapOf(side, () => true);
  function dig([x1, y1]: number[], [x2, y2]: number[]): void {
    for (let y = Math.min(y1, y2) * pitch; y < Math.max(y1, y2) * pitch + corridor; y++) {
      walls[y].fill(0, Math.min(x1, x2) * pitch, Math.max(x1, x2) * pitch + corridor);
    }
  }
  const isUndug = ([x, y]: number[]): boolean =>
    x >= 0 && y >= 0 && x < cells && y < cells && walls[y * pitch][x * pitch] === 1;
  for (const trail = [[0, 0]]; trail.length > 0;) {
    const [x, y] = trail[trail.length - 1];
    const choices = [
      [x + 1, y],
      [x - 1, y],
      [x, y + 1],
      [x, y - 1],
    ].filter(isUndug);
    const next = choices[Math.floor(choices.length * random())];
    if (next) dig([x, y], next);
    if (next) trail.push(next);
    else trail.pop();
  }
  return walls;
}
