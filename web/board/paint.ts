// Draws one frame, back to front.
import { clip } from '../../src/model/board.js';
import type { ChessPiece } from '../../src/chess/fen.js';
import { OUTLINE_STROKE, OUTLINES, PIECE_COLOURS } from '../../src/draw/outlines.js';
import type { Spot } from '../../src/draw/svg/markup.js';
import type { Route } from '../../src/index.js';
import { samePoint, type Point } from '../../src/model/square.js';
import type { Scene } from '../state/scene.js';
import { areaInView, boxOf, isInView, spotOf } from './camera.js';
import type { Shown } from './heat.js';
import { paintAxes } from './paint-axes.js';
import { paintNumerals, paintObstacles, paintSquares } from './paint-ground.js';
import { paintMidline } from './paint-midline.js';
import { discRadius, movesInView, paintArrow, paintLegs, paintNumber, type Move } from './paint-route.js';
import { circle, faded, LEGIBLE_CELL, stroke, traceSquare, type Surface } from './surface.js';

export interface Sight {
  readonly scene: Scene;
  readonly heat?: Shown;
  readonly route?: Route<bigint>;
  /** Moves after this one are faint. */
  readonly played?: bigint;
  /** Where the piece stands, and while it hops, where from and how much of the way is left. */
  readonly mover: { readonly square: Point; readonly hop?: { readonly from: Point; readonly left: number } };
  readonly attempt?: { readonly walk: readonly Point[]; readonly choices: readonly Point[]; readonly astray?: number };
  readonly hasMidline: boolean;
  readonly cursor?: Point;
  readonly isLifted: boolean;
}

export function paint(surface: Surface, sight: Sight): void {
  const { context, camera, theme } = surface;
  const { scene, heat, route, attempt, mover, cursor } = sight;
  const { link, others } = scene;
  const isLegible = camera.cell >= LEGIBLE_CELL;
  context.save();
  Object.assign(context, { textAlign: 'center', lineJoin: 'round', lineCap: 'round' });

  const moves = route && isLegible ? movesInView(camera, route) : [];
  const walk = attempt?.walk ?? [];
  const tried = walk.slice(1).map((to, i): Move => ({ number: BigInt(i + 1), from: walk[i], to }));
  const occupied = [mover.square, ...others.map(({ square }) => square)];
  const isOccupied = (square: Point): boolean => occupied.some((each) => samePoint(each, square));

  context.save();
  clipToBoard(surface, scene);
  paintSquares(surface, scene, heat);
  paintObstacles(surface, scene);
  if (heat) paintNumerals(surface, heat, [...occupied, link.from, link.to, ...moves.map(({ to }) => to)]);
  if (sight.hasMidline) paintMidline(surface, link, [link.from, ...moves.map(({ to }) => to)]);
  context.restore();

  context.save();
  context.beginPath();
  context.rect(-6, -6, camera.width + 12, camera.height + 12);
  context.clip();
  for (const square of attempt?.choices ?? []) {
    circle(surface, spotOf(camera, square), Math.max(2, 0.12 * camera.cell));
    context.fillStyle = theme.accent;
    faded(surface, 0.6, () => context.fill());
  }
  if (route && !isLegible) paintLegs(surface, route);
  paintEnds(surface, sight);
  for (const piece of others) paintPiece(surface, piece, spotOf(camera, piece.square));

  const room = (square: Point): number =>
    isOccupied(square) || samePoint(square, link.to) ? 0.47 * camera.cell : discRadius(camera.cell) + 4;
  const isFaint = ({ number }: Move): boolean => attempt !== undefined || number > (sight.played ?? number);
  const colourTried = ({ number }: Move): string =>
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
  paintMover(surface, sight);
  for (const move of attempt ? [] : moves.filter(({ to }) => isOccupied(to))) {
    paintNumber(surface, move, samePoint(move.to, link.to) ? theme.target : theme.route, true);
  }
  for (const move of isLegible ? tried : []) paintNumber(surface, move, colourTried(move), isOccupied(move.to));
  if (cursor && camera.cell >= 6) {
    context.beginPath();
    traceSquare(surface, spotOf(camera, cursor), 2);
    stroke(surface, theme.casing, 4);
    stroke(surface, theme.route, 1.5);
  }
  context.restore();

  paintAxes(surface, scene);
  context.restore();
}

function clipToBoard({ context, camera }: Surface, { link }: Scene): void {
  const [x, y, width, height] = boxOf(camera, clip(link.board, areaInView(camera)));
  const [left, top] = [Math.max(0, x), Math.max(0, y)];
  const [right, bottom] = [Math.min(camera.width, x + width), Math.min(camera.height, y + height)];
  context.beginPath();
  // On whole pixels, since a soft edge would slow everything that is drawn within it.
  context.rect(Math.round(left), Math.round(top), Math.ceil(right - left), Math.ceil(bottom - top));
  context.clip();
}

/** A ring round the target, and a dot on the start for when the piece has left it. */
function paintEnds(surface: Surface, { scene: { link } }: Sight): void {
  const { context, camera, theme } = surface;
  const radius = Math.max(11, 0.37 * camera.cell);
  for (const [square, colour] of [
    [link.from, theme.route],
    [link.to, theme.target],
  ] as const) {
    if (!isInView(camera, square, camera.cell + radius)) continue;
    const spot = spotOf(camera, square);
    if (square === link.to) {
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

function paintMover(surface: Surface, { scene, mover: { square, hop }, isLifted }: Sight): void {
  const { context, camera, theme } = surface;
  if (!isInView(camera, square, 4 * camera.cell + 20)) return;
  const [end, start, left] = [spotOf(camera, square), spotOf(camera, hop?.from ?? square), hop?.left ?? 0];
  const height = Math.sin(Math.PI * left) + (isLifted ? 0.5 : 0);
  const spot: Spot = [
    end[0] + (start[0] - end[0]) * left,
    end[1] + (start[1] - end[1]) * left - height * 0.14 * camera.cell,
  ];
  const size = Math.max(26, camera.cell) * (1 + 0.15 * height);
  if (scene.mover || camera.cell < LEGIBLE_CELL || !scene.piece.isKnight) {
    circle(surface, spot, Math.max(16, 0.45 * size));
    context.fillStyle = theme.light;
    context.fill();
    stroke(surface, theme.accent, Math.max(2, 0.04 * size));
  }
  if (scene.piece.isKnight)
    return paintPiece(
      surface,
      scene.mover ?? { kind: 'knight', side: theme.piece },
      spot,
      scene.mover ? 0.8 * size : size,
    );

  // Any other piece is shown by its own moves.
  const scale = (0.29 * size) / Math.max(...scene.piece.rules.map(({ step }) => Math.hypot(...step)));
  context.fillStyle = theme.ink;
  for (const {
    step: [dx, dy],
  } of scene.piece.rules.slice(0, 48)) {
    const tip: Spot = [spot[0] + dx * scale, spot[1] - dy * scale];
    context.beginPath();
    context.moveTo(...spot);
    context.lineTo(...tip);
    stroke(surface, theme.ink, Math.max(1, 0.02 * size));
    circle(surface, tip, 0.045 * size);
    context.fill();
  }
}

function paintPiece(
  surface: Surface,
  { kind, side }: Pick<ChessPiece, 'kind' | 'side'>,
  [x, y]: Spot,
  size = surface.camera.cell,
): void {
  const { context } = surface;
  const [body, { fill, edge, detail }] = [new Path2D(OUTLINES[kind].body), PIECE_COLOURS[side]];
  context.save();
  context.translate(x, y);
  context.scale(0.0092 * size, 0.0092 * size);
  context.translate(-50, -50);
  // A pale rim keeps a black piece apart from a dark square.
  Object.assign(context, { strokeStyle: '#ffffff99', lineWidth: side === 'black' ? 6 : 1 });
  context.stroke(body);
  Object.assign(context, { fillStyle: fill, strokeStyle: edge, lineWidth: OUTLINE_STROKE });
  context.fill(body);
  context.stroke(body);
  context.strokeStyle = detail;
  context.stroke(new Path2D(OUTLINES[kind].detail));
  context.restore();
}
