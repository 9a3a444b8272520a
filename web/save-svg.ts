// Saves the picture that the command's --svg would, with the heat map if that is on.
import { fieldPicture, routePicture, type Picture } from '../src/draw/picture.js';
import { drawSvg, LARGEST_SVG } from '../src/draw/svg/index.js';
import { KnightpathError } from '../src/index.js';
import { readProblem } from '../src/model/problem.js';
import type { Scene } from './state/scene.js';
import type { Tile } from './work/heat.js';
import { JobRunner } from './work/job-runner.js';
import type { Answer } from './work/use-answer.js';

const LONGEST_ROUTE = 100_000n;
const runner = new JobRunner('heat');

export async function saveSvg(scene: Scene, { route, walk, hasArrived }: Answer): Promise<void> {
  const { link, options, mover, others, attacked } = scene;
  const scenery = {
    problem: readProblem(options),
    pieces: mover && [mover, ...others],
    attacked: link.safe ? attacked : [],
  };
  const squares = walk ? (hasArrived ? walk : []) : route && route.distance <= LONGEST_ROUTE ? [...route] : [];
  const framed = squares.length > 0 ? squares : [link.from, link.to];
  const frame = routePicture(scenery, framed, [link.to], { largest: LARGEST_SVG, margin: 3 });
  if (!frame) {
    throw new KnightpathError(
      'limit-exceeded',
      `A picture holds up to ${LARGEST_SVG} squares a side, and this route spans more. Copy the link instead.`,
    );
  }
  let picture: Picture = { ...frame, route: squares };
  const tile = link.noHeat || walk ? undefined : await heatOf(scene, frame);
  if (tile) {
    const moves = Int32Array.from(tile.moves, (entry) => (Number.isNaN(entry) ? -1 : Number(tile.base) + entry));
    picture = { ...picture, heat: fieldPicture(scenery, link.from, { ...frame, moves }).heat };
  }
  const href = URL.createObjectURL(new Blob([drawSvg(picture, scene.spelling)], { type: 'image/svg+xml' }));
  Object.assign(document.createElement('a'), { href, download: 'knightpath.svg' }).click();
  URL.revokeObjectURL(href);
}

/** Undefined past a limit, where the page shows no heat map either. */
function heatOf({ options, link }: Scene, { corner, width, height }: Picture): Promise<Tile | undefined> {
  const input = { options, from: link.from, patch: { corner, width, height, stride: 1n } };
  return new Promise((resolve) => runner.ask({ input, done: ({ value }) => resolve(value) }));
}
