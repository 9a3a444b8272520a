// A route as numbered arrows or, where the squares are too small for those, as labelled legs.
import type { Spot } from '../../src/draw/svg/markup.js';
import type { Leg, Route } from '../../src/index.js';
import { abs, min } from '../../src/math/bigint.js';
import type { Point } from '../../src/model/square.js';
import { brief, lastDigits } from '../numbers.js';
import { areaInView, spotOf, type Camera } from './camera.js';
import { badge, circle, faded, LEGIBLE_CELL, stroke, type Surface } from './surface.js';
import { along, repeatsIn, widened } from './repeats.js';

export interface NumberedMove {
  readonly number: bigint;
  readonly from: Point;
  readonly to: Point;
}

/** Repeats of a leg that pass the window: how many, from which square, and after how many moves. */
interface VisibleRepeats {
  readonly leg: Leg<bigint>;
  readonly start: Point;
  readonly end: Point;
  readonly repeats: bigint;
  readonly made: bigint;
}

const MOST_REPEATS_DRAWN = 2000n;

function stretchesOf(camera: Camera, route: Route<bigint>): VisibleRepeats[] {
  const area = areaInView(camera, 20);
  let [start, made] = [route.from, 0n];
  return route.legs.flatMap((leg) => {
    const step = leg.steps.reduce((sum, each) => along(sum, each, 1n));
    const reach = leg.steps.flat().reduce((sum, part) => sum + abs(part), 0n);
    const [first, last] = repeatsIn(widened(area, reach), start, step, leg.times - 1n);
    const period = BigInt(leg.steps.length);
    const ends = { start: along(start, step, first), end: along(start, step, last + 1n) };
    const stretch = { leg, ...ends, repeats: last + 1n - first, made: made + first * period };
    [start, made] = [along(start, step, leg.times), made + leg.times * period];
    return first <= last ? stretch : [];
  });
}

function movesOf({ leg, start, repeats, made }: VisibleRepeats): NumberedMove[] {
  const moves: NumberedMove[] = [];
  for (let [left, from] = [min(repeats, MOST_REPEATS_DRAWN), start]; left > 0n; left--) {
    for (const step of leg.steps) {
      moves.push({ number: made + BigInt(moves.length + 1), from, to: along(from, step, 1n) });
      from = moves[moves.length - 1].to;
    }
  }
  return moves;
}

/** Needs legible squares, of which the window holds few. */
export function movesInView(camera: Camera, route: Route<bigint>): NumberedMove[] {
  return stretchesOf(camera, route).flatMap(movesOf);
}

export function discRadius(cell: number): number {
  return Math.min(19, Math.max(7.5, 4 + cell * 0.2));
}

/** `room` is the distance to keep from the middle of a square. */
export function paintArrow(
  surface: Surface,
  { from, to }: NumberedMove,
  colour: string,
  room: (square: Point) => number,
): void {
  const { context, camera, theme } = surface;
  const [start, end] = [spotOf(camera, from), spotOf(camera, to)];
  const length = Math.hypot(end[0] - start[0], end[1] - start[1]);
  const half = Math.min(2.4, 0.7 + camera.cell * 0.02);
  const squeeze = Math.min(1, (0.72 * length) / (room(from) + room(to)));
  const [tail, tip] = [room(from) * squeeze, length - room(to) * squeeze];
  const head = Math.min(3 + 5 * half, 0.8 * (tip - tail));
  context.save();
  context.translate(...start);
  context.rotate(Math.atan2(end[1] - start[1], end[0] - start[0]));
  context.beginPath();
  context.arc(tail + half, 0, half, Math.PI / 2, -Math.PI / 2);
  context.lineTo(tip - 0.85 * head, -half);
  context.lineTo(tip - head, -0.5 * head);
  context.lineTo(tip, 0);
  context.lineTo(tip - head, 0.5 * head);
  context.lineTo(tip - 0.85 * head, half);
  context.closePath();
  faded(surface, 0.85, () => stroke(surface, theme.casing, 2.5));
  context.fillStyle = colour;
  context.fill();
  context.restore();
}

/** Beside a piece the number moves to the corner. */
export function paintNumber(surface: Surface, { number, to }: NumberedMove, colour: string, isBeside: boolean): void {
  const { cell } = surface.camera;
  const [x, y] = spotOf(surface.camera, to);
  const [aside, radius] = isBeside ? [0.3 * cell, Math.max(8, 0.72 * discRadius(cell))] : [0, discRadius(cell)];
  const text = lastDigits(number, cell < 72 ? 3 : 4);
  badge(surface, text, [x + aside, y - aside], radius, colour, radius * (text.length > 2 ? 0.85 : 1.12));
}

export function paintLegs(surface: Surface, route: Route<bigint>): void {
  const { context, camera, theme } = surface;
  const stretches = stretchesOf(camera, route);
  const hasDots = camera.cell >= LEGIBLE_CELL / 3;
  const corners = stretches.map((stretch) => {
    const isDetailed = camera.cell >= 1 && stretch.repeats <= MOST_REPEATS_DRAWN;
    const squares = isDetailed ? movesOf(stretch).map(({ to }) => to) : [stretch.end];
    return [stretch.start, ...squares].map((square) => spotOf(camera, square));
  });
  context.beginPath();
  for (const spots of corners)
    spots.forEach((spot, i) => (i === 0 ? context.moveTo(...spot) : context.lineTo(...spot)));
  stroke(surface, theme.casing, 5.5);
  stroke(surface, theme.route, 2.5);

  const labels: Spot[] = [];
  stretches.forEach(({ leg }, i) => {
    const [start, end] = [corners[i][0], corners[i][corners[i].length - 1]];
    const [dx, dy] = [end[0] - start[0], end[1] - start[1]];
    const length = Math.hypot(dx, dy);
    for (const spot of hasDots ? corners[i] : length > 40 ? [start, end] : []) {
      circle(surface, spot, hasDots ? 3.2 : 4.5);
      stroke(surface, theme.casing, 2.5);
      context.fillStyle = theme.route;
      context.fill();
    }
    if (length < 60 || leg.times < 2n || leg.steps.length > 3) return;

    // Below the middle of the leg, clear of its line, and within the window.
    const text = describeLeg(leg);
    const half = 3.2 * text.length + 8;
    const away = (half * Math.abs(dy) + 12 * Math.abs(dx)) / length + 8;
    // A level leg has its label above, since a thin board has its axis below.
    const side = (dx < 0 === Math.abs(dy) < 1 ? away : -away) / length;
    const x = Math.max(half, Math.min(camera.width - half, start[0] + dx / 2 - dy * side));
    const y = Math.max(16, Math.min(camera.height - 16, start[1] + dy / 2 + dx * side));
    if (labels.some((other) => Math.abs(other[0] - x) < 2 * half && Math.abs(other[1] - y) < 28)) return;
    labels.push([x, y]);
    badge(surface, text, [x, y], 11.5, theme.route, 12);
  });
}

function describeLeg({ steps, times }: Leg<bigint>): string {
  const signed = (part: bigint): string => (part > 0n ? `+${part}` : String(part).replace('-', '−'));
  const count = brief(times).replace(/.+[+−].+/, '($&)');
  return `${count} × ${steps.map((step) => `(${step.map(signed).join(', ')})`).join(' ')}`;
}
