// Ways to place obstacles round the ends of a question. Each lists its most telling squares first.
import { createHash } from 'node:crypto';
import { areaOf, type Box } from '../../../model/box.js';
import { afterStep } from '../../../model/run.js';
import type { Point } from '../../../model/square.js';
import { apart, unlessRefused } from '../answer-key.js';
import type { Draft } from '../draft.js';
import { squaresIn, type Draw } from './pairs.js';
import { SquareSet } from './square-set.js';
import { problemOf } from './tasks.js';

/** `area` is the part of the board to fill. The squares may repeat, be ends or lie outside it. */
export type WallPattern = (draft: Draft, area: Box, draw: Draw) => Point[];

/** Each costs a search. */
const MOST_DETOURS = 8n;

/** Past this, a route is too long to search for again and again, so only its first moves are blocked. */
const LONGEST_DETOURED = 300n;

export const none: WallPattern = () => [];

export function scattered(percent: number): WallPattern {
  return (_, area, draw) => {
    const outputLength = Number(areaOf(area));
    // One hash gives a byte for each square, which is far quicker than a draw for each.
    const bytes = createHash('shake256', { outputLength })
      .update(String(draw(0n, 1n << 64n)))
      .digest();
    const width = Number(area.width);
    const [left, bottom] = area.corner;
    // In the order of their lots, so that a list that takes only the first few is scattered too.
    const byLot = Array.from({ length: Math.ceil((256 * percent) / 100) }, (): Point[] => []);
    bytes.forEach((lot, i) => byLot[lot]?.push([left + BigInt(i % width), bottom + BigInt(Math.floor(i / width))]));
    return byLot.flat();
  };
}

const sealedStart: WallPattern = ({ from, task }) =>
  problemOf(task).piece.rules.map(({ step }) => afterStep(from, step));

export const sealedTarget: WallPattern = ({ to, task }) =>
  problemOf(task).piece.rules.map(({ step: [dx, dy] }) => afterStep(to, [-dx, -dy]));

/** Leaves one way out. */
const nearlySealed: WallPattern = (draft, area, draw) => {
  const ring = (draw(0n, 1n) ? sealedStart : sealedTarget)(draft, area, draw);
  const gap = Number(draw(0n, BigInt(ring.length - 1)));
  return ring.filter((_, i) => i !== gap);
};

/** Blocks a square of a shortest route, then one of the next, and so on while another route remains. */
function detoured({ from, to, task }: Draft, draw: Draw): { walls: Point[]; route: Point[] } {
  const routeAmong = (walls: readonly Point[]): Point[] => {
    const found = unlessRefused(() => task.setting.withObstacles(walls).sceneFor(from, [to]).solver.route(from, to));
    return found ? [...found] : [];
  };
  const walls: Point[] = [];
  let route = routeAmong([]);
  for (let left = draw(1n, MOST_DETOURS); left > 0n && route.length > 2; left--) {
    const wall = route[Number(draw(1n, BigInt(route.length - 2)))];
    const next = routeAmong([...walls, wall]);
    if (next.length === 0) continue;
    walls.push(wall);
    route = next;
  }
  return { walls, route };
}

export const detour: WallPattern = (draft, area, draw) =>
  apart(draft.from, draft.to) > LONGEST_DETOURED ? nearlySealed(draft, area, draw) : detoured(draft, draw).walls;

/** Leaves only the squares of one route. */
const corridor: WallPattern = (draft, area, draw) => {
  if (apart(draft.from, draft.to) > LONGEST_DETOURED) return nearlySealed(draft, area, draw);
  const { walls, route } = detoured(draft, draw);
  const open = new SquareSet(route);
  return [...walls, ...scattered(100)(draft, area, draw).filter((square) => !open.has(square))];
};

/** Walls too thick for a knight to leap, with their gaps at either end in turn, so that routes wind. */
export const barriers: WallPattern = (_, area, draw) => {
  const along = Number(draw(0n, 1n));
  const length = along === 0 ? area.width : area.height;
  return squaresIn(area).filter((square) => {
    const place = square[along] - area.corner[along];
    const depth = square[1 - along] - area.corner[1 - along];
    const isInGap = (depth / 5n) % 2n === 0n ? place >= length - 3n : place < 3n;
    return depth % 5n >= 3n && !isInGap;
  });
};

export const SCATTERED: readonly WallPattern[] = [scattered(10), scattered(25), scattered(40)];
export const TRAPS: readonly WallPattern[] = [
  detour,
  sealedTarget,
  corridor,
  nearlySealed,
  barriers,
  sealedStart,
  none,
];
