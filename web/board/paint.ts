// Draws one frame, back to front.
import { clip } from '../../src/model/board.js';
import { OUTLINES } from '../../src/draw/outlines.js';
import type { Route } from '../../src/index.js';
import { samePoint, type Point } from '../../src/model/square.js';
import type { Tour } from '../../src/tour/tour.js';
import type { PageScene } from '../state/scene.js';
import { paintTour, shadeTour } from '../tour/paint.js';
import { areaInView, boxOf, isInView, spotOf } from './camera.js';
import type { VisibleHeat } from './heat.js';
import type { Hindrance } from '../reasons/hindrances.js';
import { paintAxes } from './paint-axes.js';
import { paintNumerals, paintObstacles, paintSquares } from './paint-ground.js';
import { paintCheatNumbers, paintMidline } from './paint-midline.js';
import { paintHindrances, paintMover, paintPiece, type Mover } from './paint-piece.js';
import { discRadius, movesInView, paintArrow, paintLegs, paintNumber, type NumberedMove } from './paint-route.js';
import { circle, faded, LEGIBLE_CELL, stroke, traceSquare, type Surface } from './surface.js';

/** On squares of fewer pixels, the pointer's square gets no outline, since the pointer would hide it. */
const SMALLEST_OUTLINED_CELL = 6;

/** Everything that a frame shows. */
export interface FrameContents {
  readonly scene: PageScene;
  readonly heat?: VisibleHeat;
  readonly route?: Route<bigint>;
  readonly tour?: Tour<bigint>;
  /** How many moves are played. Later moves are faint. */
  readonly played?: bigint;
  readonly mover: Mover;
  /** The squares that get a dot, as one move away. */
  readonly choices: readonly Point[];
  readonly hindrances: readonly Hindrance[];
  /** In practice, the user's own squares, and the number of the first wasted move once that is known. */
  readonly attempt?: { readonly walk: readonly Point[]; readonly astray?: number };
  readonly hasMidline: boolean;
  readonly cursor?: Point;
  /** Whether the keyboard put the cursor there, so that no pointer shows where it is. */
  readonly isKeyed: boolean;
  /** Whether the user has picked the piece up, to put it on another square. */
  readonly isLifted: boolean;
}

export function paint(surface: Surface, contents: FrameContents): void {
  const { context, camera } = surface;
  const { scene, route } = contents;
  const moves = route && camera.cell >= LEGIBLE_CELL ? movesInView(camera, route) : [];
  context.save();
  Object.assign(context, { textAlign: 'center', lineJoin: 'round', lineCap: 'round' });

  context.save();
  clipToBoard(surface, scene);
  paintGround(surface, contents, moves);
  context.restore();

  context.save();
  clipToWindow(surface);
  paintMarks(surface, contents, moves);
  context.restore();

  paintAxes(surface, scene);
  context.restore();
}

function clipToBoard({ context, camera }: Surface, { link }: PageScene): void {
  const [x, y, width, height] = boxOf(camera, clip(link.board, areaInView(camera)));
  const left = Math.max(0, x);
  const top = Math.max(0, y);
  const right = Math.min(camera.width, x + width);
  const bottom = Math.min(camera.height, y + height);
  context.beginPath();
  // The clip lies on whole pixels, since a soft edge would slow everything that is drawn within it.
  context.rect(Math.round(left), Math.round(top), Math.ceil(right - left), Math.ceil(bottom - top));
  context.clip();
}

/** A mark on a square at the edge may reach a few pixels past the window. */
function clipToWindow({ context, camera }: Surface): void {
  context.beginPath();
  context.rect(-6, -6, camera.width + 12, camera.height + 12);
  context.clip();
}

function occupiedSquares({ scene, mover }: FrameContents): Point[] {
  return [mover.square, ...scene.others.map(({ square }) => square)];
}

/** The squares, and what is written on them. `moves` are the route's moves that get an arrow. */
function paintGround(surface: Surface, contents: FrameContents, moves: readonly NumberedMove[]): void {
  const { scene, heat, tour, choices } = contents;
  const { link } = scene;
  paintSquares(surface, scene, heat);
  if (tour) shadeTour(surface, link.board, tour);
  paintObstacles(surface, scene);
  if (heat) {
    const covered = [...occupiedSquares(contents), ...choices, link.from, link.to, ...moves.map(({ to }) => to)];
    paintNumerals(surface, heat, covered);
  }
  if (contents.hasMidline) paintMidline(surface, link);
}

/** Everything that stands on the squares. */
function paintMarks(surface: Surface, contents: FrameContents, moves: readonly NumberedMove[]): void {
  const { camera } = surface;
  const { scene, route, tour, cursor, isKeyed } = contents;
  const { link, others } = scene;
  paintChoices(surface, contents);
  if (camera.cell >= LEGIBLE_CELL) paintHindrances(surface, contents.hindrances);
  else if (route) paintLegs(surface, route);
  paintEnds(surface, scene);
  if (tour) paintTour(surface, link.board, tour, contents.played);
  for (const { kind, side, square } of others) paintPiece(surface, OUTLINES[kind], side, spotOf(camera, square));
  paintMovesAndMover(surface, contents, moves);
  if (contents.hasMidline) paintCheatNumbers(surface, link, [link.from, ...moves.map(({ to }) => to)]);
  const showsCursor = isKeyed || camera.cell >= SMALLEST_OUTLINED_CELL;
  if (cursor && showsCursor) paintCursor(surface, cursor, isKeyed);
}

function paintChoices(surface: Surface, { choices, heat }: FrameContents): void {
  const { context, camera, theme } = surface;
  for (const square of choices) {
    circle(surface, spotOf(camera, square), Math.max(2, 0.12 * camera.cell));
    context.fillStyle = theme.accent;
    if (heat) stroke(surface, theme.casing, 3);
    faded(surface, heat ? 1 : 0.6, () => context.fill());
  }
}

/** The piece goes over the arrows, but under a number that shares its square. */
function paintMovesAndMover(surface: Surface, contents: FrameContents, moves: readonly NumberedMove[]): void {
  const { camera, theme } = surface;
  const { scene, attempt, played } = contents;
  const occupied = occupiedSquares(contents);
  const isOccupied = (square: Point): boolean => occupied.some((each) => samePoint(each, square));
  const isTarget = (square: Point): boolean => samePoint(square, scene.link.to);
  const room = (square: Point): number =>
    isOccupied(square) || isTarget(square) ? 0.47 * camera.cell : discRadius(camera.cell) + 4;
  const isUnplayed = ({ number }: NumberedMove): boolean => played !== undefined && number > played;
  const colourOfNumber = ({ to }: NumberedMove): string => (isTarget(to) ? theme.target : theme.route);

  // In practice the user's own moves are numbered, and a shortest route is only a faint trail of arrows.
  const numbered = attempt ? [] : moves;
  const walk = attempt?.walk ?? [];
  const tried = walk.slice(1).map((to, i): NumberedMove => ({ number: BigInt(i + 1), from: walk[i], to }));
  const colourOfTried = ({ number }: NumberedMove): string =>
    Number(number) === attempt?.astray ? theme.attacked : theme.accent;

  for (const move of moves) {
    const isFaint = attempt !== undefined || isUnplayed(move);
    faded(surface, isFaint ? 0.3 : 1, () => paintArrow(surface, move, theme.route, room));
  }
  for (const move of tried) paintArrow(surface, move, colourOfTried(move), room);
  for (const move of numbered) {
    if (isOccupied(move.to)) continue;
    const isFaint = isUnplayed(move) && !isTarget(move.to);
    faded(surface, isFaint ? 0.45 : 1, () => paintNumber(surface, move, colourOfNumber(move), false));
  }
  paintMover(surface, scene, contents.mover, contents.isLifted);
  for (const move of numbered) {
    if (isOccupied(move.to)) paintNumber(surface, move, colourOfNumber(move), true);
  }
  if (camera.cell < LEGIBLE_CELL) return;
  for (const move of tried) paintNumber(surface, move, colourOfTried(move), isOccupied(move.to));
}

/** A ring round the target, and a dot on the start for when the piece has left it. */
function paintEnds(surface: Surface, { link }: PageScene): void {
  const { context, camera, theme } = surface;
  const radius = Math.max(11, 0.37 * camera.cell);
  for (const end of link.noTarget ? (['from'] as const) : (['from', 'to'] as const)) {
    const square = link[end];
    const colour = end === 'to' ? theme.target : theme.route;
    if (!isInView(camera, square, camera.cell + radius)) continue;
    const spot = spotOf(camera, square);
    if (end === 'to') {
      circle(surface, spot, radius);
      context.fillStyle = theme.casing;
      faded(surface, 0.92, () => context.fill());
      stroke(surface, colour, Math.max(2, 0.045 * camera.cell));
    }
    circle(surface, spot, Math.max(4.5, 0.09 * camera.cell));
    context.fillStyle = colour;
    context.fill();
  }
}

function paintCursor(surface: Surface, square: Point, isKeyed: boolean): void {
  const { context, camera, theme } = surface;
  // Round a very small square, the keyboard's cursor is 32 pixels wide, so that it can be found.
  const inset = isKeyed && camera.cell < LEGIBLE_CELL ? camera.cell / 2 - 16 : 2;
  context.beginPath();
  traceSquare(surface, spotOf(camera, square), inset);
  stroke(surface, theme.casing, isKeyed ? 7 : 4);
  stroke(surface, theme.route, isKeyed ? 4 : 1.5);
}
