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
const SMALLEST_NUMBERED_CELL = 26;

export function isTraced({ cell }: Camera): boolean {
  return cell >= SMALLEST_TRACED_CELL;
}

interface Visit {
  readonly move: bigint;
  readonly square: Point;
  readonly next?: Point;
  /** Only if it is outside the area, and so has no visit of its own. */
  readonly previous?: Point;
}

/** A hop or a moving pointer redraws the same window many times. */
function keepingLast<T>(): (tour: Tour<bigint>, key: string, make: () => T) => T {
  let last: { tour: Tour<bigint>; key: string; value: T } | undefined;
  return (tour, key, make) =>
    (last?.tour === tour && last.key === key ? last : (last = { tour, key, value: make() })).value;
}
const [keptVisits, keptShades] = [keepingLast<Visit[]>(), keepingLast<ImageData>()];

function visitsIn(tour: Tour<bigint>, { corner: [left, bottom], width, height }: Box): Visit[] {
  const [right, top] = [left + width, bottom + height];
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

/** Goes under the obstacles. */
export function shadeTour(surface: Surface, board: Board, tour: Tour<bigint>): void {
  const { camera, theme } = surface;
  if (isTraced(camera)) return;
  const area = clip(board, areaInView(camera));
  const [columns, rows] = boxOf(camera, area)
    .slice(2)
    .map((pixels) => Math.max(1, Math.ceil(pixels / SMALLEST_TRACED_CELL)));
  const sample = (index: number, count: number, side: bigint): bigint =>
    (BigInt(2 * index + 1) * side) / BigInt(2 * count);
  const image = keptShades(tour, `${Object.values(area)} ${columns} ${rows} ${theme.ground}`, () => {
    const image = new ImageData(columns, rows);
    const pixels = new Uint32Array(image.data.buffer);
    pixels.forEach((_, i) => {
      const x = area.corner[0] + sample(i % columns, columns, area.width);
      const y = area.corner[1] + sample(rows - 1 - Math.floor(i / columns), rows, area.height);
      const move = tour.moveAt([x, y]);
      if (move !== undefined) pixels[i] = theme.scale.pixels[Number((256n * move) / tour.size)];
    });
    return image;
  });
  drawStretched(surface, area, image, false);
}

/** Moves after the one `played` are faint. Squares are numbered from 1, as the command prints them. */
export function paintTour(surface: Surface, board: Board, tour: Tour<bigint>, played: bigint | undefined): void {
  const { context, camera, theme } = surface;
  const { cell } = camera;
  // The spare squares are for moves that only cut a corner of the window.
  const area = clip(board, areaInView(camera, 2 * cell));
  const visits = isTraced(camera) ? keptVisits(tour, String(Object.values(area)), () => visitsIn(tour, area)) : [];
  const lastMove = tour.size - 1n;
  const [first, last] = [0n, lastMove].map((move) => tour.squareAt(move) as Point);
  const isMade = (move: bigint): boolean => move <= (played ?? move);
  const width = Math.max(0.8, cell / 28);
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
  if (tour.closed && isInView(camera, first, 8 * cell)) {
    context.beginPath();
    line(last, first);
    context.setLineDash([2 * width, 3 * width]);
    stroke(surface, theme.target, width);
    context.setLineDash([]);
  }

  const radius = Math.max(10, discRadius(cell));
  const textOf = (move: bigint): string => lastDigits(move + 1n, cell < 60 ? 3 : 4);
  for (const { move, square } of cell < SMALLEST_NUMBERED_CELL ? [] : visits) {
    const [text, spot] = [textOf(move), spotOf(camera, square)];
    const size = radius * (text.length > 2 ? 2.7 / text.length : 1.1);
    circle(surface, spot, radius);
    context.fillStyle = isMade(move) ? theme.accent : theme.light;
    context.fill();
    write(surface, text, spot, size, isMade(move) ? theme.casing : theme.quiet, 600);
  }
  if (isInView(camera, last, radius)) {
    const text = lastDigits(tour.size, 5);
    badge(surface, text, spotOf(camera, last), radius, theme.target, radius * (text.length > 2 ? 0.8 : 1.1));
  }
}
