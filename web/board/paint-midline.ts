// The midline method, drawn round the target and mirrored to the side where the knight stands.
import type { Link } from '../../src/notation/link.js';
import { cheatSheet, midlineMirror } from '../../src/methods/formula/midline.js';
import { afterStep } from '../../src/model/run.js';
import { offsetOf, samePoint, type Point } from '../../src/model/square.js';
import { areaInView, isInView, spotOf, type Camera } from './camera.js';
import { discRadius } from './paint-route.js';
import { badge, faded, LEGIBLE_CELL, stroke, traceSquare, type Surface } from './surface.js';
import { along, repeatsIn, widened } from './repeats.js';

/** The midline has no end. This many steps along it lead past every square that the camera can show. */
const ENDLESS = 10n ** 110n;

const CHEAT_SHEET = [0n, 1n, 2n, 3n]
  .flatMap((x) => [0n, 1n, 2n].map((y) => ({ offset: [x, y] as Point, moves: cheatSheet(x, y).length })))
  .filter(({ moves }) => moves > 0);

/**
 * The method works in one octant. This mirrors an offset there into the octant of the target where the knight stands.
 */
function mirrored({ from, to }: Link, [x, y]: Point): Point {
  return afterStep([0n, 0n], midlineMirror(...offsetOf(from, to))([Number(x), Number(y)]));
}

/** The squares of the cheat sheet that are drawn. */
export function cheatSheetInView(camera: Camera, link: Link): { square: Point; moves: number }[] {
  if (camera.cell < LEGIBLE_CELL) return [];
  const squares = CHEAT_SHEET.map(({ offset, moves }) => ({
    square: along(link.to, mirrored(link, offset), 1n),
    moves,
  }));
  return squares.filter(({ square }) => isInView(camera, square, camera.cell / 2));
}

/** Writes the cheat sheet's numbers. On a square that is `covered` by another mark, the number moves to the corner. */
export function paintCheatNumbers(surface: Surface, link: Link, covered: readonly Point[]): void {
  const { camera, theme } = surface;
  for (const { square, moves } of cheatSheetInView(camera, link)) {
    const [x, y] = spotOf(camera, square);
    const isCovered = covered.some((each) => samePoint(each, square));
    const aside = isCovered ? discRadius(camera.cell) + 2 : 0;
    const radius = Math.max(6.5, (isCovered ? 0.17 : 0.22) * camera.cell);
    badge(surface, String(moves), [x + aside, y + aside], radius, theme.proof, 1.5 * radius);
  }
}

/** Tints the squares of the cheat sheet, and draws the midline with its label. */
export function paintMidline(surface: Surface, link: Link): void {
  const { context, camera, theme } = surface;
  const { to } = link;
  context.beginPath();
  for (const { square } of cheatSheetInView(camera, link)) traceSquare(surface, spotOf(camera, square), 2);
  context.fillStyle = theme.proof;
  faded(surface, 0.2, () => context.fill());
  stroke(surface, theme.proof, 1.5);

  const step = mirrored(link, [2n, 1n]);
  const [first, last] = repeatsIn(widened(areaInView(camera), 2n), to, step, ENDLESS);
  if (first > last) return;
  const [start, end] = [first, last].map((times) => spotOf(camera, along(to, step, times)));
  context.beginPath();
  context.moveTo(...start);
  context.lineTo(...end);
  context.setLineDash([7, 7]);
  stroke(surface, theme.proof, 2);
  context.setLineDash([]);
  paintMidlineLabel(surface, link, step, last);
}

/** The label goes where the line leaves the window, which is at most `mostSteps` steps from the target. */
function paintMidlineLabel(surface: Surface, { from, to }: Link, step: Point, mostSteps: bigint): void {
  const { camera, theme } = surface;
  const [, stepsToLabel] = repeatsIn(areaInView(camera, -60), to, step, mostSteps);
  const square = along(to, step, stepsToLabel);
  if (stepsToLabel <= 1n || !isInView(camera, square)) return;
  // The route keeps to the knight's side of the line, so the label takes the other side.
  const [dx, dy] = offsetOf(to, from);
  const side = step[0] * dy > step[1] * dx ? 14 : -14;
  const [x, y] = spotOf(camera, square);
  badge(surface, 'midline', [x + side * Number(step[1]), y + side * Number(step[0])], 11, theme.proof, 12);
}
