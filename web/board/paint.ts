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

export interface FrameContents {
  readonly scene: PageScene;
  readonly heat?: VisibleHeat;
  readonly route?: Route<bigint>;
  readonly tour?: Tour<bigint>;
  /** Moves after this one are faint. */
  readonly played?: bigint;
  readonly mover: Mover;
  /** The squares that get a dot, as one move away. */
  readonly choices: readonly Point[];
  readonly hindrances: readonly Hindrance[];
  readonly attempt?: { readonly walk: readonly Point[]; readonly astray?: number };
  readonly hasMidline: boolean;
  readonly cursor?: Point;
  /** Whether the keyboard put the cursor there, so that no pointer shows where it is. */
  readonly isKeyed: boolean;
  readonly isLifted: boolean;
}

export function paint(surface: Surface, contents: FrameContents): void {
  const { context, camera, theme } = surface;
  const { scene, heat, route, attempt, mover, cursor } = contents;
  const { link, others } = scene;
  const isLegible = camera.cell >= LEGIBLE_CELL;
  context.save();
  Object.assign(context, { textAlign: 'center', lineJoin: 'round', lineCap: 'round' });

  const moves = route && isLegible ? movesInView(camera, route) : [];
  const walk = attempt?.walk ?? [];
  const tried = walk.slice(1).map((to, i): NumberedMove => ({ number: BigInt(i + 1), from: walk[i], to }));
  const occupied = [mover.square, ...others.map(({ square }) => square)];
  const isOccupied = (square: Point): boolean => occupied.some((each) => samePoint(each, square));

  context.save();
  clipToBoard(surface, scene);
  paintSquares(surface, scene, heat);
  if (contents.tour) shadeTour(surface, link.board, contents.tour);
  paintObstacles(surface, scene);
  if (heat)
    paintNumerals(surface, heat, [...occupied, ...contents.choices, link.from, link.to, ...moves.map(({ to }) => to)]);
  if (contents.hasMidline) paintMidline(surface, link);
  context.restore();

  context.save();
  context.beginPath();
  context.rect(-6, -6, camera.width + 12, camera.height + 12);
  context.clip();
  for (const square of contents.choices) {
    circle(surface, spotOf(camera, square), Math.max(2, 0.12 * camera.cell));
    context.fillStyle = theme.accent;
    if (heat) stroke(surface, theme.casing, 3);
    faded(surface, heat ? 1 : 0.6, () => context.fill());
  }
  if (isLegible) paintHindrances(surface, contents.hindrances);
  if (route && !isLegible) paintLegs(surface, route);
  paintEnds(surface, contents);
  if (contents.tour) paintTour(surface, link.board, contents.tour, contents.played);
  for (const { kind, side, square } of others) paintPiece(surface, OUTLINES[kind], side, spotOf(camera, square));

  const room = (square: Point): number =>
    isOccupied(square) || samePoint(square, link.to) ? 0.47 * camera.cell : discRadius(camera.cell) + 4;
  const isFaint = ({ number }: NumberedMove): boolean => attempt !== undefined || number > (contents.played ?? number);
  const colourTried = ({ number }: NumberedMove): string =>
    Number(number) === attempt?.astray ? theme.attacked : theme.accent;
  for (const move of moves) faded(surface, isFaint(move) ? 0.3 : 1, () => paintArrow(surface, move, theme.route, room));
  for (const move of tried) paintArrow(surface, move, colourTried(move), room);
  for (const move of attempt ? [] : moves) {
    const isTarget = samePoint(move.to, link.to);
    if (isOccupied(move.to)) continue;
    faded(surface, isFaint(move) && !isTarget ? 0.45 : 1, () =>
      paintNumber(surface, move, isTarget ? theme.target : theme.route, false),
    );
  }
  paintMover(surface, scene, mover, contents.isLifted);
  for (const move of attempt ? [] : moves.filter(({ to }) => isOccupied(to))) {
    paintNumber(surface, move, samePoint(move.to, link.to) ? theme.target : theme.route, true);
  }
  for (const move of isLegible ? tried : []) paintNumber(surface, move, colourTried(move), isOccupied(move.to));
  if (contents.hasMidline) paintCheatNumbers(surface, link, [link.from, ...moves.map(({ to }) => to)]);
  if (cursor && (contents.isKeyed || camera.cell >= 6)) paintCursor(surface, cursor, contents.isKeyed);
  context.restore();

  paintAxes(surface, scene);
  context.restore();
}

function clipToBoard({ context, camera }: Surface, { link }: PageScene): void {
  const [x, y, width, height] = boxOf(camera, clip(link.board, areaInView(camera)));
  const [left, top] = [Math.max(0, x), Math.max(0, y)];
  const [right, bottom] = [Math.min(camera.width, x + width), Math.min(camera.height, y + height)];
  context.beginPath();
  // On whole pixels, since a soft edge would slow everything that is drawn within it.
  context.rect(Math.round(left), Math.round(top), Math.ceil(right - left), Math.ceil(bottom - top));
  context.clip();
}

/** A ring round the target, and a dot on the start for when the piece has left it. */
function paintEnds(surface: Surface, { scene: { link } }: FrameContents): void {
  const { context, camera, theme } = surface;
  const radius = Math.max(11, 0.37 * camera.cell);
  for (const end of link.noTarget ? (['from'] as const) : (['from', 'to'] as const)) {
    const [square, colour] = [link[end], end === 'to' ? theme.target : theme.route];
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
  context.beginPath();
  traceSquare(surface, spotOf(camera, square), isKeyed && camera.cell < LEGIBLE_CELL ? camera.cell / 2 - 16 : 2);
  stroke(surface, theme.casing, isKeyed ? 7 : 4);
  stroke(surface, theme.route, isKeyed ? 4 : 1.5);
}
