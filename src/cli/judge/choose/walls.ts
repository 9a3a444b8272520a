// Patterns of obstacles for a question with a grid or a list. A list may have room for only some of a pattern's
// squares, so each pattern gives the squares that matter most first.
import { createHash } from 'node:crypto';
import { areaOf, type Box } from '../../../model/box.js';
import { afterStep } from '../../../model/run.js';
import type { Point } from '../../../model/square.js';
import { apart, unlessRefused } from '../answer-key.js';
import type { Draft } from '../draft.js';
import { squaresIn } from './boxes.js';
import { pick, tossCoin, type Draw } from './random.js';
import { SquareSet } from './square-set.js';
import { problemOf } from './tasks.js';

/** `area` is the part of the board to fill. The caller drops any squares that repeat, are ends or are off the board. */
export type WallPattern = (draft: Draft, area: Box, draw: Draw) => Point[];

/** The most squares that a detour blocks. Each one costs a search. */
const MOST_DETOURS = 8n;

/**
 * Between ends that are farther apart, a route is too long to search for again and again. An end is walled in instead.
 */
const LONGEST_DETOURED = 300n;

/** Of every `BARRIER_PERIOD` lines, the last two are a barrier, and each barrier has a gap of `BARRIER_GAP` squares. */
const BARRIER_PERIOD = 5n;
const BARRIER_THICKNESS = 2n;
const BARRIER_GAP = 3n;

export const noWalls: WallPattern = () => [];

export function scattered(percent: number): WallPattern {
  return (_, area, draw) => {
    const outputLength = Number(areaOf(area));
    // One hash gives a random byte for each square, which is far quicker than a draw for each.
    const bytes = createHash('shake256', { outputLength })
      .update(String(draw(0n, 1n << 64n)))
      .digest();
    const width = Number(area.width);
    const [left, bottom] = area.corner;
    // A square is a wall if its byte is low.
    // The walls are sorted by that byte, so that the first few are scattered too.
    const wallsByByte = Array.from({ length: Math.ceil((256 * percent) / 100) }, (): Point[] => []);
    bytes.forEach((byte, i) => {
      wallsByByte[byte]?.push([left + BigInt(i % width), bottom + BigInt(Math.floor(i / width))]);
    });
    return wallsByByte.flat();
  };
}

const sealedStart: WallPattern = ({ from, task }) =>
  problemOf(task).piece.rules.map(({ step }) => afterStep(from, step));

export const sealedTarget: WallPattern = ({ to, task }) =>
  problemOf(task).piece.rules.map(({ step: [dx, dy] }) => afterStep(to, [-dx, -dy]));

/** Seals the start or the target, but for one square. */
const nearlySealed: WallPattern = (draft, area, draw) => {
  const sealed = tossCoin(draw) ? sealedStart : sealedTarget;
  const ring = sealed(draft, area, draw);
  const gap = Number(draw(0n, BigInt(ring.length - 1)));
  return ring.filter((_, i) => i !== gap);
};

/**
 * Blocks a square of a shortest route, then a square of the new shortest route, and so on, but always leaves a route.
 */
function detoured({ from, to, task }: Draft, draw: Draw): { walls: Point[]; route: Point[] } {
  const routeAmong = (walls: readonly Point[]): Point[] => {
    const found = unlessRefused(() => task.setting.withObstacles(walls).sceneFor(from, [to]).solver.route(from, to));
    return found ? [...found] : [];
  };
  const walls: Point[] = [];
  let route = routeAmong([]);
  for (let left = draw(1n, MOST_DETOURS); left > 0n && route.length > 2; left--) {
    const wall = pick(route.slice(1, -1), draw);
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
  const across = 1 - along;
  const length = along === 0 ? area.width : area.height;
  return squaresIn(area).filter((square) => {
    const place = square[along] - area.corner[along];
    const depth = square[across] - area.corner[across];
    const isInBarrier = depth % BARRIER_PERIOD >= BARRIER_PERIOD - BARRIER_THICKNESS;
    const hasGapAtFarEnd = (depth / BARRIER_PERIOD) % 2n === 0n;
    const isInGap = hasGapAtFarEnd ? place >= length - BARRIER_GAP : place < BARRIER_GAP;
    return isInBarrier && !isInGap;
  });
};

export const SCATTERED_PATTERNS: readonly WallPattern[] = [scattered(10), scattered(25), scattered(40)];

/** The patterns that are each aimed at a weakness of a search. */
export const TRAP_PATTERNS: readonly WallPattern[] = [
  detour,
  sealedTarget,
  corridor,
  nearlySealed,
  barriers,
  sealedStart,
  noWalls,
];
