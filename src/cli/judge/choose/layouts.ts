// Draws whole questions by lot: a board, a leaper, ends, targets, obstacles and a number of moves.
import { max, min } from '../../../math/bigint.js';
import type { Rectangle } from '../../../model/board.js';
import { areaOf, contains, farCorner, type Box } from '../../../model/box.js';
import { isFree } from '../../../model/problem.js';
import type { Point } from '../../../model/square.js';
import type { Draft, Obstacle } from '../draft.js';
import type { TestPlan } from '../plan.js';
import { clampTo, type Range } from '../ranges.js';
import { asksTarget, isEndless, isFair, withStatedEnds } from './fair.js';
import { drawMoves, openDistance, type QuestionSize } from './moves.js';
import { around, cornersOf, eachAxis, type Draw } from './pairs.js';
import { SquareSet } from './square-set.js';
import { middleSide, problemOf, randomBoard, withEachLeaper, type Task } from './tasks.js';
import { scattered, type WallPattern } from './walls.js';

/** The squares of a small question are this near the start, and those of a list's pattern too. */
const SMALL_RADIUS = 7n;

/** Some pieces reach few squares, so the ends are drawn up to this many times until a route joins them. */
const MOST_TRIES = 12;

/** With more holes than this there is hardly ever a tour. */
const MOST_HOLES_IN_TOUR = 3n;

/** Undefined if the lot fell on a question that a judge would not ask. */
export function drawLayout(plan: TestPlan, size: QuestionSize, pattern: WallPattern, draw: Draw): Draft | undefined {
  let ends = drawEnds(plan, size, draw);
  const needsRoute = asksTarget(plan) && (size === 'large' || draw(0n, 7n) > 0n);
  for (let tries = 1; needsRoute && tries < MOST_TRIES && openDistance(plan, ends) === undefined; tries++) {
    ends = drawEnds(plan, size, draw);
  }
  return furnish(plan, ends, size, pattern, draw);
}

/** Gives a pair of squares the rest of what its format has. */
export function furnish(
  plan: TestPlan,
  ends: Draft,
  size: QuestionSize,
  pattern: WallPattern,
  draw: Draw,
): Draft | undefined {
  const area = areaFor(ends.task, size);
  const targets =
    plan.lengths.targets && drawTargets(plan, ends, drawLength(plan.lengths.targets, size, draw), area, draw);
  const bare = withStatedEnds(plan, { ...ends, targets, moves: drawMoves(plan, ends, size, draw) });
  // Where no target is asked about, the pattern still has a square to go by.
  const obstacles = plan.hasLayout ? drawObstacles(plan, { ...bare, to: ends.to }, size, pattern, draw) : undefined;
  const draft = { ...bare, obstacles };
  return isFair(plan, draft) && !isEndless(plan, draft) ? draft : undefined;
}

export function pick<T>(items: readonly T[], draw: Draw): T {
  return items[Number(draw(0n, BigInt(items.length - 1)))];
}

function drawBoard(sides: Range, size: QuestionSize, isSquare: boolean, draw: Draw): Rectangle {
  const [least, most] = sides;
  if (size === 'any') return randomBoard(sides, isSquare, draw);
  // Half of the large sides are the largest, which a solution's arrays must hold. The others have each remainder.
  const side = (): bigint =>
    size === 'small' ? draw(least, middleSide(sides)) : max(least, most - draw(0n, 1n) * draw(1n, 3n));
  const width = side();
  return [width, isSquare ? width : side()];
}

function areaFor({ box, home }: Task, size: QuestionSize): Box {
  return size === 'small' ? around(box, home, SMALL_RADIUS) : box;
}

function drawSquare(area: Box, draw: Draw): Point {
  return eachAxis((axis) => draw(area.corner[axis], farCorner(area)[axis]));
}

function drawEnds(plan: TestPlan, size: QuestionSize, draw: Draw): Draft {
  const board = plan.sides ? plan.taskOn(drawBoard(plan.sides, size, plan.has('n'), draw)) : plan;
  const task = plan.has('a') ? pick(withEachLeaper(board), draw) : board;
  const area = areaFor(task, size);
  // Most large questions cross the board, except for walks, which are the more the nearer their ends are.
  const crosses = size === 'large' && draw(0n, plan.statement.asked.has('walks') ? 0n : 3n) > 0n;
  const corner = Number(draw(0n, 3n));
  const end = (index: number): Point => drawSquare(crosses ? around(area, cornersOf(area)[index], 2n) : area, draw);
  return { from: task.fixedStart ? task.home : end(corner), to: task.goal ?? end(3 - corner), task };
}

function drawLength([least, most]: Range, size: QuestionSize, draw: Draw): number {
  if (size === 'large') return Number(most);
  return Number(draw(least, size === 'small' ? min(most, least + 3n) : most));
}

/** The last is `to`, and the first is `from` if a visit starts there. A small board may have room for fewer. */
function drawTargets(plan: TestPlan, { from, to, task }: Draft, length: number, area: Box, draw: Draw): Point[] {
  const place = new Placer(task, [from]);
  const first = plan.startsOnTarget ? [from] : [];
  const last = length > first.length ? place.takeFree([to], 1) : [];
  return [...first, ...place.drawFree(length - first.length - last.length, area, draw), ...last];
}

function drawObstacles(plan: TestPlan, draft: Draft, size: QuestionSize, pattern: WallPattern, draw: Draw): Obstacle[] {
  const { format, lengths, statement } = plan;
  const { grid } = format;
  const { from, to, task, targets = asksTarget(plan) ? [to] : [] } = draft;
  if (!grid && !lengths.blocked) return [];
  const area = grid ? task.box : around(task.box, from, SMALL_RADIUS);
  const mostWalls = statement.asked.has('tour') ? Number(draw(0n, MOST_HOLES_IN_TOUR)) : Infinity;
  const walls = pattern(draft, area, draw).filter((square) => contains(task.box, square));
  const place = new Placer(task, [from, ...targets]);

  const listed: Point[] = [];
  if (lengths.blocked) {
    const range = lengths.blocked;
    const wanted = grid || size === 'any' ? drawLength(range, size, draw) : Math.min(walls.length, mostWalls);
    listed.push(...place.takeFree(walls, Number(clampTo(range, BigInt(wanted)))));
    const length = size === 'large' ? range[1] : clampTo(range, BigInt(size === 'any' ? wanted : 0));
    listed.push(...place.drawFree(Number(length) - listed.length, areaFor(task, size), draw));
  }
  const obstacles: Obstacle[] = listed.map((square) => ({ square }));
  if (!grid) return obstacles;

  const inCells = (squares: readonly Point[], characters: readonly string[]): Obstacle[] =>
    squares.map((square, i) => ({ square, character: characters[i % characters.length] }));
  const blocked = grid.walls.length > 0 ? place.takeFree(walls, mostWalls) : [];
  const walled = [...obstacles, ...inCells(blocked, grid.walls)];
  if (grid.grounds.length === 0) return walled;
  const taken = new SquareSet([...listed, ...blocked]);
  const grounds = scattered(50)(draft, area, draw);
  const free = grounds.filter((square) => !taken.has(square));
  return [...walled, ...inCells(free, grid.grounds)];
}

/** Hands out free squares, none of them twice. */
class Placer {
  readonly #task: Task;
  readonly #taken: SquareSet;

  constructor(task: Task, taken: readonly Point[]) {
    this.#task = task;
    this.#taken = new SquareSet(taken);
  }

  takeFree(squares: Iterable<Point>, most: number): Point[] {
    const problem = problemOf(this.#task);
    const found: Point[] = [];
    for (const square of squares) {
      if (found.length >= most) break;
      if (!this.#taken.has(square) && isFree(problem, square)) found.push(square);
      this.#taken.add(square);
    }
    return found;
  }

  /** It finds fewer only if the area has no more room, or nearly none. */
  drawFree(count: number, area: Box, draw: Draw): Point[] {
    const tries = 20 * Math.min(count, Number(areaOf(area)));
    function* drawn(): Generator<Point> {
      for (let i = 0; i < tries; i++) yield drawSquare(area, draw);
    }
    return this.takeFree(drawn(), count);
  }
}
