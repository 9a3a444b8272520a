// Draws whole questions at random: a board, a leaper, the two ends, a number of moves, and a layout. The layout of a
// question is what its grid or its lists show, namely its obstacles and its targets.
import { max, min } from '../../../math/bigint.js';
import type { Rectangle } from '../../../model/board.js';
import { areaOf, contains, farCorner, type Box } from '../../../model/box.js';
import { isFree } from '../../../model/problem.js';
import type { Point } from '../../../model/square.js';
import type { Draft, Obstacle } from '../draft.js';
import type { TestPlan } from '../plan.js';
import { clampTo, type Range } from '../ranges.js';
import { around, cornersOf, eachAxis } from './boxes.js';
import { asksTarget, isEndless, isFair, withStatedEnds } from './fair.js';
import { drawMoves, openDistance, type QuestionSize } from './moves.js';
import { allButOneIn, pick, type Draw } from './random.js';
import { SquareSet } from './square-set.js';
import { middleSide, problemOf, randomBoard, withEachLeaper, type Task } from './tasks.js';
import { scattered, type WallPattern } from './walls.js';

/** The squares of a small question are this near home, and a pattern for the list `blocked` is this near the start. */
const SMALL_RADIUS = 7n;

/** The ends of a question that crosses the board are this near opposite corners. */
const CORNER_RADIUS = 2n;

/** A small question's list is at most this much longer than the shortest that is allowed. */
const SMALL_LIST_SLACK = 3n;

/** Some pieces reach few squares, so the ends are drawn up to this many times until a route joins them. */
const MOST_TRIES = 12;

/** A drawn square may be taken or blocked, so up to this many are drawn for each square that is wanted. */
const DRAWS_PER_SQUARE = 20;

/** With more holes than this there is hardly ever a tour. */
const MOST_HOLES_IN_TOUR = 3n;

/** Where a legend has several kinds of ground, this share of the squares gets another kind than the plain one. */
const PERCENT_OF_OTHER_GROUND = 50;

/** Undefined if the draws gave a question that a judge would not ask. */
export function drawQuestion(plan: TestPlan, size: QuestionSize, pattern: WallPattern, draw: Draw): Draft | undefined {
  let ends = drawEnds(plan, size, draw);
  // A few of the smaller questions keep their ends even if no route joins them, so that this answer is tested too.
  const needsRoute = asksTarget(plan) && (size === 'large' || allButOneIn(8n, draw));
  if (needsRoute) {
    for (let tries = 1; tries < MOST_TRIES && openDistance(plan, ends) === undefined; tries++) {
      ends = drawEnds(plan, size, draw);
    }
  }
  return completeQuestion(plan, ends, size, pattern, draw);
}

/**
 * Gives two ends the targets, moves and obstacles that the format has. Undefined if a judge would not ask the result.
 */
export function completeQuestion(
  plan: TestPlan,
  ends: Draft,
  size: QuestionSize,
  pattern: WallPattern,
  draw: Draw,
): Draft | undefined {
  const targets = drawTargets(plan, ends, size, draw);
  const moves = drawMoves(plan, ends, size, draw);
  const open = withStatedEnds(plan, { ...ends, targets, moves });
  // The pattern goes by the `to` that was drawn, so that it has two squares even where no target is asked about.
  const obstacles = plan.hasLayout ? drawObstacles(plan, { ...open, to: ends.to }, size, pattern, draw) : undefined;
  const draft = { ...open, obstacles };
  return isFair(plan, draft) && !isEndless(plan, draft) ? draft : undefined;
}

function drawBoard(sides: Range, size: QuestionSize, isSquare: boolean, draw: Draw): Rectangle {
  const [least, most] = sides;
  if (size === 'any') return randomBoard(sides, isSquare, draw);
  function side(): bigint {
    if (size === 'small') return draw(least, middleSide(sides));
    // Half of the large sides are the largest, which a solution's arrays must hold. The others are 1 to 3 less, which
    // gives each remainder.
    const shortfall = draw(0n, 1n) * draw(1n, 3n);
    return max(least, most - shortfall);
  }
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
  // Most large questions cross the board. Those about walks never do, since near ends have the larger counts.
  const odds = plan.statement.asked.has('walks') ? 1n : 4n;
  const crossesBoard = size === 'large' && allButOneIn(odds, draw);
  const corners = cornersOf(area);
  const startCorner = Number(draw(0n, 3n));
  const drawEnd = (corner: Point): Point => drawSquare(crossesBoard ? around(area, corner, CORNER_RADIUS) : area, draw);
  const from = task.fixedStart ? task.home : drawEnd(corners[startCorner]);
  const to = task.goal ?? drawEnd(corners[3 - startCorner]);
  return { from, to, task };
}

function drawLength([least, most]: Range, size: QuestionSize, draw: Draw): number {
  if (size === 'large') return Number(most);
  return Number(draw(least, size === 'small' ? min(most, least + SMALL_LIST_SLACK) : most));
}

/**
 * Undefined unless a question has several targets. The last target is `to`, and the first is `from` if a visit starts
 * there. A small board may have room for fewer targets than were drawn.
 */
function drawTargets(plan: TestPlan, { from, to, task }: Draft, size: QuestionSize, draw: Draw): Point[] | undefined {
  if (!plan.lengths.targets) return undefined;
  const length = drawLength(plan.lengths.targets, size, draw);
  const placer = new Placer(task, [from]);
  const first = plan.startsOnTarget ? [from] : [];
  const last = length > first.length ? placer.takeFree([to], 1) : [];
  const between = placer.drawFree(length - first.length - last.length, areaFor(task, size), draw);
  return [...first, ...between, ...last];
}

/** Shares the pattern's walls out to the list `blocked` and then to the grid, of which a format may have both. */
function drawObstacles(plan: TestPlan, draft: Draft, size: QuestionSize, pattern: WallPattern, draw: Draw): Obstacle[] {
  const { format, lengths, statement } = plan;
  const { grid } = format;
  if (!grid && !lengths.blocked) return [];
  const { from, to, task } = draft;
  const targets = draft.targets ?? (asksTarget(plan) ? [to] : []);
  const area = grid ? task.box : around(task.box, from, SMALL_RADIUS);
  const mostWalls = statement.asked.has('tour') ? Number(draw(0n, MOST_HOLES_IN_TOUR)) : Infinity;
  const walls = pattern(draft, area, draw).filter((square) => contains(task.box, square));
  const placer = new Placer(task, [from, ...targets]);

  /** The list takes the pattern's first walls, and random squares make up its length. */
  function drawList(range: Range): Point[] {
    const [least, most] = range;
    const wantedWalls = grid || size === 'any' ? drawLength(range, size, draw) : Math.min(walls.length, mostWalls);
    const fromPattern = placer.takeFree(walls, Number(clampTo(range, BigInt(wantedWalls))));
    const leastLength = { small: Number(least), any: wantedWalls, large: Number(most) }[size];
    return [...fromPattern, ...placer.drawFree(leastLength - fromPattern.length, areaFor(task, size), draw)];
  }
  const listed = lengths.blocked ? drawList(lengths.blocked) : [];
  const inList: Obstacle[] = listed.map((square) => ({ square }));
  if (!grid) return inList;

  const gridWalls = grid.walls.length > 0 ? placer.takeFree(walls, mostWalls) : [];
  const blocked = [...inList, ...asCells(gridWalls, grid.walls)];
  if (grid.grounds.length === 0) return blocked;
  const taken = new SquareSet([...listed, ...gridWalls]);
  const otherGround = scattered(PERCENT_OF_OTHER_GROUND)(draft, area, draw).filter((square) => !taken.has(square));
  return [...blocked, ...asCells(otherGround, grid.grounds)];
}

/** The squares as cells of a grid, which take the characters in turn. */
function asCells(squares: readonly Point[], characters: readonly string[]): Obstacle[] {
  return squares.map((square, i) => ({ square, character: characters[i % characters.length] }));
}

/** Hands out free squares, none of them twice. */
class Placer {
  readonly #task: Task;
  readonly #taken: SquareSet;

  constructor(task: Task, taken: readonly Point[]) {
    this.#task = task;
    this.#taken = new SquareSet(taken);
  }

  /** The first `most` of these squares that are free and not yet handed out. */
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

  /** Random free squares. There are fewer than `count` only if the area has no more room, or nearly none. */
  drawFree(count: number, area: Box, draw: Draw): Point[] {
    const tries = DRAWS_PER_SQUARE * Math.min(count, Number(areaOf(area)));
    function* drawn(): Generator<Point> {
      for (let i = 0; i < tries; i++) yield drawSquare(area, draw);
    }
    return this.takeFree(drawn(), count);
  }
}
