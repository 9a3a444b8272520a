// The kinds of mark that are in the window, for the legend to list.
import type { Point } from '../../src/model/square.js';
import { hatchedIn } from '../state/scene.js';
import { isInView, type Camera } from './camera.js';
import { hidesGaps, isShown, type VisibleHeat } from './heat.js';
import { cheatSheetInView } from './paint-midline.js';
import type { FrameContents } from './paint.js';
import { LEGIBLE_CELL } from './surface.js';

export type Mark = 'cheat' | 'blocked' | 'hindrance' | 'attacked' | 'unreached' | 'holes';

export function marksInView(camera: Camera, { scene, heat, hasMidline, hindrances }: FrameContents): Mark[] {
  const shows = (square: Point): boolean => isInView(camera, square, camera.cell / 2);
  const hasHoles = heat !== undefined && hidesGaps(heat, scene.piece);
  const isDrawn: Record<Mark, boolean> = {
    cheat: hasMidline && cheatSheetInView(camera, scene.link).length > 0,
    blocked: scene.link.blocked.some(shows),
    hindrance: camera.cell >= LEGIBLE_CELL && hindrances.some(({ obstacle }) => shows(obstacle)),
    attacked: hatchedIn(scene).some(shows),
    unreached: heat !== undefined && !hasHoles && hasFreeGap(heat, scene.options.blocked),
    holes: hasHoles,
  };
  return (Object.keys(isDrawn) as Mark[]).filter((mark) => isDrawn[mark]);
}

/** Whether a free square in view is not reached. An obstacle is not reached either, but it has a mark of its own. */
function hasFreeGap(heat: VisibleHeat, obstacles: readonly Point[]): boolean {
  if (heat.gaps === 0) return false;
  const obstaclesInView = new Set(obstacles.filter((square) => isShown(heat, square)).map(String));
  return heat.gaps > obstaclesInView.size;
}
