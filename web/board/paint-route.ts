// A route as numbered arrows or, where the squares are too small for those, as labelled legs.
import type { Spot } from '../../src/draw/svg/markup.js';
import type { Leg, Route } from '../../src/index.js';
import { abs, min } from '../../src/math/bigint.js';
import type { Point } from '../../src/model/square.js';
import { brief, lastDigits } from '../numbers.js';
import { areaInView, spotOf, type Camera } from './camera.js';
import { badge, circle, faded, LEGIBLE_CELL, mostDigitsOn, stroke, type Surface } from './surface.js';
import { along, repeatsIn, widened } from './repeats.js';

export interface NumberedMove {
  readonly number: bigint;
  readonly from: Point;
  readonly to: Point;
}

/** The repeats of a leg that pass through the window. */
interface VisibleRepeats {
  readonly leg: Leg<bigint>;
  readonly start: Point;
  readonly end: Point;
  readonly repeats: bigint;
  /** How many moves the route makes before `start`. */
  readonly movesBefore: bigint;
}

/** A leg with more repeats in view is drawn as one straight line, which bounds the time of a frame. */
const MOST_REPEATS_DRAWN = 2000n;

// Only the look of a route's legs rests on these. The sizes are in pixels.
const SMALLEST_DOTTED_CELL = LEGIBLE_CELL / 3;
const SHORTEST_LEG_WITH_END_DOTS = 40;
const SHORTEST_LABELLED_LEG = 60;
const MOST_STEPS_IN_LABEL = 3;

function visibleRepeatsOf(camera: Camera, route: Route<bigint>): VisibleRepeats[] {
  const area = areaInView(camera, 20);
  const visible: VisibleRepeats[] = [];
  let legStart = route.from;
  let movesMade = 0n;
  for (const leg of route.legs) {
    const movesPerRepeat = BigInt(leg.steps.length);
    const offset = leg.steps.reduce((sum, step) => along(sum, step, 1n));
    // No square of a repeat is further than this from the square where the repeat starts.
    const reach = leg.steps.flat().reduce((sum, part) => sum + abs(part), 0n);
    const [first, last] = repeatsIn(widened(area, reach), legStart, offset, leg.times - 1n);
    if (first <= last) {
      visible.push({
        leg,
        start: along(legStart, offset, first),
        end: along(legStart, offset, last + 1n),
        repeats: last + 1n - first,
        movesBefore: movesMade + first * movesPerRepeat,
      });
    }
    legStart = along(legStart, offset, leg.times);
    movesMade += leg.times * movesPerRepeat;
  }
  return visible;
}

function movesOf({ leg, start, repeats, movesBefore }: VisibleRepeats): NumberedMove[] {
  const moves: NumberedMove[] = [];
  let from = start;
  for (let left = min(repeats, MOST_REPEATS_DRAWN); left > 0n; left--) {
    for (const step of leg.steps) {
      const to = along(from, step, 1n);
      moves.push({ number: movesBefore + BigInt(moves.length + 1), from, to });
      from = to;
    }
  }
  return moves;
}

/** Call this only while the squares are legible. The window then holds few squares, and so few moves. */
export function movesInView(camera: Camera, route: Route<bigint>): NumberedMove[] {
  return visibleRepeatsOf(camera, route).flatMap(movesOf);
}

/** The radius of the disc that holds the number of a move. */
export function discRadius(cell: number): number {
  return Math.min(19, Math.max(7.5, 4 + cell * 0.2));
}

/** `room` tells how many pixels the arrow keeps from the middle of a square. */
export function paintArrow(
  surface: Surface,
  { from, to }: NumberedMove,
  colour: string,
  room: (square: Point) => number,
): void {
  const { context, camera, theme } = surface;
  const start = spotOf(camera, from);
  const end = spotOf(camera, to);
  const length = Math.hypot(end[0] - start[0], end[1] - start[1]);
  const halfWidth = Math.min(2.4, 0.7 + camera.cell * 0.02);
  // On a short move the room at both ends shrinks, so that some arrow is left.
  const squeeze = Math.min(1, (0.72 * length) / (room(from) + room(to)));
  const tail = room(from) * squeeze;
  const tip = length - room(to) * squeeze;
  const head = Math.min(3 + 5 * halfWidth, 0.8 * (tip - tail));
  context.save();
  context.translate(...start);
  context.rotate(Math.atan2(end[1] - start[1], end[0] - start[0]));
  context.beginPath();
  context.arc(tail + halfWidth, 0, halfWidth, Math.PI / 2, -Math.PI / 2);
  context.lineTo(tip - 0.85 * head, -halfWidth);
  context.lineTo(tip - head, -0.5 * head);
  context.lineTo(tip, 0);
  context.lineTo(tip - head, 0.5 * head);
  context.lineTo(tip - 0.85 * head, halfWidth);
  context.closePath();
  faded(surface, 0.85, () => stroke(surface, theme.casing, 2.5));
  context.fillStyle = colour;
  context.fill();
  context.restore();
}

/** Writes the number of a move where it lands. On a square that holds a piece, the number moves to the corner. */
export function paintNumber(surface: Surface, { number, to }: NumberedMove, colour: string, isOccupied: boolean): void {
  const { cell } = surface.camera;
  const [x, y] = spotOf(surface.camera, to);
  const aside = isOccupied ? 0.3 * cell : 0;
  const radius = isOccupied ? Math.max(8, 0.72 * discRadius(cell)) : discRadius(cell);
  const text = lastDigits(number, mostDigitsOn(cell));
  const fontSize = radius * (text.length > 2 ? 0.85 : 1.12);
  badge(surface, text, [x + aside, y - aside], radius, colour, fontSize);
}

export function paintLegs(surface: Surface, route: Route<bigint>): void {
  const { context, camera, theme } = surface;
  const lines = visibleRepeatsOf(camera, route).map((part) => ({ leg: part.leg, spots: spotsAlong(camera, part) }));
  context.beginPath();
  for (const { spots } of lines) {
    spots.forEach((spot, i) => (i === 0 ? context.moveTo(...spot) : context.lineTo(...spot)));
  }
  stroke(surface, theme.casing, 5.5);
  stroke(surface, theme.route, 2.5);

  const labels: Spot[] = [];
  for (const { leg, spots } of lines) {
    const start = spots[0];
    const end = spots[spots.length - 1];
    const length = Math.hypot(end[0] - start[0], end[1] - start[1]);
    if (camera.cell >= SMALLEST_DOTTED_CELL) paintDots(surface, spots, 3.2);
    else if (length > SHORTEST_LEG_WITH_END_DOTS) paintDots(surface, [start, end], 4.5);

    const isWorthLabel = length >= SHORTEST_LABELLED_LEG && leg.times > 1n && leg.steps.length <= MOST_STEPS_IN_LABEL;
    if (!isWorthLabel) continue;
    const text = describeLeg(leg);
    const halfWidth = 3.2 * text.length + 8;
    const [x, y] = spotForLabel(camera, start, end, halfWidth);
    const overlaps = labels.some((other) => Math.abs(other[0] - x) < 2 * halfWidth && Math.abs(other[1] - y) < 28);
    if (overlaps) continue;
    labels.push([x, y]);
    badge(surface, text, [x, y], 11.5, theme.route, 12);
  }
}

/** The corners of a leg's line: every square that it lands on, or only its ends where single moves would not show. */
function spotsAlong(camera: Camera, part: VisibleRepeats): Spot[] {
  const isDetailed = camera.cell >= 1 && part.repeats <= MOST_REPEATS_DRAWN;
  const landings = isDetailed ? movesOf(part).map(({ to }) => to) : [part.end];
  return [part.start, ...landings].map((square) => spotOf(camera, square));
}

function paintDots(surface: Surface, spots: readonly Spot[], radius: number): void {
  const { context, theme } = surface;
  for (const spot of spots) {
    circle(surface, spot, radius);
    stroke(surface, theme.casing, 2.5);
    context.fillStyle = theme.route;
    context.fill();
  }
}

/** A label goes below the middle of its leg, clear of the line, and within the window. */
function spotForLabel(camera: Camera, start: Spot, end: Spot, halfWidth: number): Spot {
  const dx = end[0] - start[0];
  const dy = end[1] - start[1];
  const length = Math.hypot(dx, dy);
  const clearance = (halfWidth * Math.abs(dy) + 12 * Math.abs(dx)) / length + 8;
  // A level leg has its label above, since a thin board has its axis below.
  const isLevel = Math.abs(dy) < 1;
  const goesLeft = dx < 0;
  const side = (goesLeft === isLevel ? clearance : -clearance) / length;
  const x = start[0] + dx / 2 - dy * side;
  const y = start[1] + dy / 2 + dx * side;
  return [Math.max(halfWidth, Math.min(camera.width - halfWidth, x)), Math.max(16, Math.min(camera.height - 16, y))];
}

/** Such as `5 × (+2, −1)`. A count that is a sum gets brackets, as in `(1e30+7) × (+2, −1)`. */
function describeLeg({ steps, times }: Leg<bigint>): string {
  const signed = (part: bigint): string => (part > 0n ? `+${part}` : String(part).replace('-', '−'));
  const count = brief(times).replace(/.+[+−].+/, '($&)');
  const pattern = steps.map((step) => `(${step.map(signed).join(', ')})`).join(' ');
  return `${count} × ${pattern}`;
}
