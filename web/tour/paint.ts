// The part of a tour that is in the window. It is looked up square by square, so the board's size costs nothing.
import { clip, type Board } from '../../src/model/board.js';
import type { Box } from '../../src/model/box.js';
import type { Point } from '../../src/model/square.js';
import type { Tour } from '../../src/tour/tour.js';
import { areaInView, boxOf, isInView, spotOf, type Camera } from '../board/camera.js';
import { drawStretched } from '../board/paint-ground.js';
import { discRadius } from '../board/paint-route.js';
import { badge, circle, faded, stroke, write, type Surface } from '../board/surface.js';
import { lastDigits } from '../numbers.js';

/** On smaller squares the lines would merge, so the board is shaded by move, from samples this many pixels apart. */
const SMALLEST_TRACED_CELL = 5;
/** On smaller squares the numbers would hide the lines. */
const SMALLEST_NUMBERED_CELL = 26;
/** Squares of this many pixels have room for four digits, and smaller ones for three. */
const FOUR_DIGIT_CELL = 60;

export function isTraced({ cell }: Camera): boolean {
  return cell >= SMALLEST_TRACED_CELL;
}

interface Visit {
  readonly move: bigint;
  readonly square: Point;
  readonly next?: Point;
  /** The square before, but only if that is outside the area and so has no visit of its own. */
  readonly previous?: Point;
}

/** A cache of one value, since a hop or a moving pointer redraws the same window many times. */
function keepingLast<T>(): (tour: Tour<bigint>, key: string, make: () => T) => T {
  let last: { tour: Tour<bigint>; key: string; value: T } | undefined;
  return (tour, key, make) => {
    if (last?.tour !== tour || last.key !== key) last = { tour, key, value: make() };
    return last.value;
  };
}
const keptVisits = keepingLast<Visit[]>();
const keptShades = keepingLast<ImageData>();

function visitsIn(tour: Tour<bigint>, { corner: [left, bottom], width, height }: Box): Visit[] {
  const right = left + width;
  const top = bottom + height;
  const visits = new Map<bigint, Point>();
  for (let y = bottom; y < top; y++) {
    for (let x = left; x < right; x++) {
      const move = tour.moveAt([x, y]);
      if (move !== undefined) visits.set(move, [x, y]);
    }
  }
  return Array.from(visits, ([move, square]) => ({
    move,
    square,
    next: visits.get(move + 1n) ?? tour.squareAt(move + 1n),
    previous: visits.has(move - 1n) ? undefined : tour.squareAt(move - 1n),
  }));
}

/** Where squares are too small for lines, shades them from the tour's first move to its last. */
export function shadeTour(surface: Surface, board: Board, tour: Tour<bigint>): void {
  const { camera, theme } = surface;
  if (isTraced(camera)) return;
  const area = clip(board, areaInView(camera));
  const [, , width, height] = boxOf(camera, area);
  const columns = Math.max(1, Math.ceil(width / SMALLEST_TRACED_CELL));
  const rows = Math.max(1, Math.ceil(height / SMALLEST_TRACED_CELL));
  // A side is cut into `count` equal parts, and each part is sampled in its middle.
  const middleOf = (part: number, count: number, side: bigint): bigint =>
    (BigInt(2 * part + 1) * side) / BigInt(2 * count);
  const levels = BigInt(theme.scale.pixels.length);
  const image = keptShades(tour, `${Object.values(area)} ${columns} ${rows} ${theme.ground}`, () => {
    const image = new ImageData(columns, rows);
    const pixels = new Uint32Array(image.data.buffer);
    pixels.forEach((_, i) => {
      const x = area.corner[0] + middleOf(i % columns, columns, area.width);
      const y = area.corner[1] + middleOf(rows - 1 - Math.floor(i / columns), rows, area.height);
      const move = tour.moveAt([x, y]);
      if (move !== undefined) pixels[i] = theme.scale.pixels[Number((levels * move) / tour.size)];
    });
    return image;
  });
  drawStretched(surface, area, image, false);
}

/** `played` counts the moves that are played. Later moves are faint. */
export function paintTour(surface: Surface, board: Board, tour: Tour<bigint>, played: bigint | undefined): void {
  const { camera } = surface;
  // The spare squares are for moves that only cut a corner of the window.
  const area = clip(board, areaInView(camera, 2 * camera.cell));
  const visits = isTraced(camera) ? keptVisits(tour, String(Object.values(area)), () => visitsIn(tour, area)) : [];
  const isMade = (move: bigint): boolean => played === undefined || move <= played;
  paintLines(surface, tour, visits, isMade);
  paintNumbers(surface, tour, visits, isMade);
}

type MoveTest = (move: bigint) => boolean;

function lastSquareOf(tour: Tour<bigint>): Point {
  return tour.squareAt(tour.size - 1n) as Point;
}

/** The move that closes a closed tour is dashed. */
function paintLines(surface: Surface, tour: Tour<bigint>, visits: readonly Visit[], isMade: MoveTest): void {
  const { context, camera, theme } = surface;
  const width = Math.max(0.8, camera.cell / 28);
  const line = (from: Point, to: Point): void => {
    context.moveTo(...spotOf(camera, from));
    context.lineTo(...spotOf(camera, to));
  };

  for (const made of [false, true]) {
    context.beginPath();
    for (const { move, square, next, previous } of visits) {
      if (next && isMade(move + 1n) === made) line(square, next);
      if (previous && isMade(move) === made) line(previous, square);
    }
    faded(surface, made ? 0.8 : 0.22, () => stroke(surface, theme.accent, width));
  }
  const first = tour.squareAt(0n) as Point;
  if (tour.closed && isInView(camera, first, 8 * camera.cell)) {
    context.beginPath();
    line(lastSquareOf(tour), first);
    context.setLineDash([2 * width, 3 * width]);
    stroke(surface, theme.target, width);
    context.setLineDash([]);
  }
}

/** Squares are numbered from 1, as the command prints them. The last square has its number at any zoom. */
function paintNumbers(surface: Surface, tour: Tour<bigint>, visits: readonly Visit[], isMade: MoveTest): void {
  const { context, camera, theme } = surface;
  const { cell } = camera;
  const radius = Math.max(10, discRadius(cell));
  const mostDigits = cell < FOUR_DIGIT_CELL ? 3 : 4;
  const numbered = cell < SMALLEST_NUMBERED_CELL ? [] : visits;
  for (const { move, square } of numbered) {
    const text = lastDigits(move + 1n, mostDigits);
    const spot = spotOf(camera, square);
    const fontSize = radius * (text.length > 2 ? 2.7 / text.length : 1.1);
    circle(surface, spot, radius);
    context.fillStyle = isMade(move) ? theme.accent : theme.light;
    context.fill();
    write(surface, text, spot, fontSize, isMade(move) ? theme.casing : theme.quiet, 600);
  }
  const last = lastSquareOf(tour);
  if (isInView(camera, last, radius)) {
    const text = lastDigits(tour.size, 5);
    badge(surface, text, spotOf(camera, last), radius, theme.target, radius * (text.length > 2 ? 0.8 : 1.1));
  }
}
