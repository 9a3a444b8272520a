// The midline method, drawn round the target and mirrored to the side where the knight stands.
import type { Link } from '../../src/notation/link.js';
import { cheatSheet, midlineMirror } from '../../src/methods/formula/midline.js';
import { afterStep } from '../../src/model/run.js';
import { offsetOf, samePoint, type Point } from '../../src/model/square.js';
import { areaInView, isInView, spotOf } from './camera.js';
import { badge, faded, LEGIBLE_CELL, stroke, traceSquare, write, type Surface } from './surface.js';
import { along, repeatsIn, widened } from './stretches.js';

const CHEAT_SHEET = [0n, 1n, 2n, 3n]
  .flatMap((x) => [0n, 1n, 2n].map((y) => ({ offset: [x, y] as Point, moves: cheatSheet(x, y).length })))
  .filter(({ moves }) => moves > 0);

/** On a square that is `covered`, the cheat sheet's number moves to the corner. */
export function paintMidline(surface: Surface, { from, to }: Link, covered: readonly Point[]): void {
  const { context, camera, theme } = surface;
  const [dx, dy] = offsetOf(to, from);
  const mirror = midlineMirror(-dx, -dy);
  const mirrored = ([x, y]: Point): Point => afterStep([0n, 0n], mirror([Number(x), Number(y)]));

  if (camera.cell >= LEGIBLE_CELL) {
    for (const { offset, moves } of CHEAT_SHEET) {
      const square = along(to, mirrored(offset), 1n);
      if (!isInView(camera, square, camera.cell)) continue;
      const spot = spotOf(camera, square);
      context.beginPath();
      traceSquare(surface, spot, 2);
      context.fillStyle = theme.proof;
      faded(surface, 0.2, () => context.fill());
      stroke(surface, theme.proof, 1.5);
      const aside = covered.some((each) => samePoint(each, square)) ? 0.31 * camera.cell : 0;
      const size = Math.max(9, (aside ? 0.24 : 0.36) * camera.cell);
      write(surface, String(moves), [spot[0] - aside, spot[1] - aside], size, theme.proof, 700);
    }
  }

  const step = mirrored([2n, 1n]);
  const [first, last] = repeatsIn(widened(areaInView(camera), 2n), to, step, 10n ** 110n);
  if (first > last) return;
  const [start, end] = [first, last].map((times) => spotOf(camera, along(to, step, times)));
  context.beginPath();
  context.moveTo(...start);
  context.lineTo(...end);
  context.setLineDash([7, 7]);
  stroke(surface, theme.proof, 2);
  context.setLineDash([]);
  const [, labelled] = repeatsIn(areaInView(camera, -60), to, step, last);
  const square = along(to, step, labelled);
  if (labelled <= 1n || !isInView(camera, square)) return;
  // On the side of the line where the knight is not, since its route keeps to the other.
  const side = step[0] * dy > step[1] * dx ? 14 : -14;
  const [x, y] = spotOf(camera, square);
  badge(surface, 'midline', [x + side * Number(step[1]), y + side * Number(step[0])], 11, theme.proof, 12);
}
