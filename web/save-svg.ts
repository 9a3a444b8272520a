// Saves the picture that the command's --svg would, with the heat map if that is on.
import { fieldPicture, routePicture, type Picture } from '../src/draw/picture.js';
import { drawSvg, LARGEST_SVG } from '../src/draw/svg/index.js';
import { KnightpathError } from '../src/index.js';
import { readProblem } from '../src/model/problem.js';
import { countOf } from '../src/notation/count.js';
import type { PageScene } from './state/scene.js';
import { tourSvg } from './tour/picture.js';
import type { Tile } from './work/heat.js';
import { JobRunner } from './work/job-runner.js';
import type { PageAnswer } from './work/use-answer.js';

/** A longer route is not listed square by square. The picture then shows its ends, and says how long it is. */
const LONGEST_ROUTE = 100_000n;
const runner = new JobRunner('heat');

export async function saveSvg(scene: PageScene, answer: PageAnswer): Promise<void> {
  const { route, walk } = answer;
  const { link, options, mover, others, attacked } = scene;
  const scenery = {
    problem: readProblem(options),
    pieces: mover && [mover, ...others],
    attacked: link.safe ? attacked : [],
    trades: link.trades,
  };
  if (answer.tour) return download(tourSvg(scenery, answer.tour.found, scene.spelling));
  const isDrawable = route !== undefined && route.distance <= LONGEST_ROUTE;
  const squares = walk ?? (isDrawable ? [...route] : []);
  const targets = link.noTarget ? [] : [link.to];
  const frame = routePicture(scenery, [link.from, ...squares, link.to], targets, { largest: LARGEST_SVG, margin: 3 });
  if (!frame) {
    throw new KnightpathError(
      'limit-exceeded',
      `A picture holds up to ${LARGEST_SVG} squares a side, and this route spans more. Copy the link instead.`,
    );
  }
  let picture: Picture = { ...frame, route: squares, outcome: link.noTarget ? undefined : outcomeOf(answer) };
  const tile = link.noHeat || walk ? undefined : await heatOf(scene, frame);
  if (tile) {
    const moves = Int32Array.from(tile.moves, (entry) => (Number.isNaN(entry) ? -1 : Number(tile.base) + entry));
    picture = { ...picture, heat: fieldPicture(scenery, link.from, { ...frame, moves }).heat };
  }
  download(drawSvg(picture, scene.spelling));
}

function download(svg: string): void {
  const href = URL.createObjectURL(new Blob([svg], { type: 'image/svg+xml' }));
  Object.assign(document.createElement('a'), { href, download: 'knightpath.svg' }).click();
  URL.revokeObjectURL(href);
}

/** The words that the picture's title adds. There are none if the picture shows a shortest route. */
function outcomeOf({ search, route, walk, hasArrived, practiceCheck }: PageAnswer): string | undefined {
  if (search.result?.failure) return 'limit reached, so not known';
  const moves = search.result?.value.movesOnly;
  if (moves) return `${countOf(moves, 'move')}, not drawn`;
  if (!route) return 'unreachable';
  if (!walk) return route.distance > LONGEST_ROUTE ? `${route.distance} moves, too many to draw` : undefined;
  const made = countOf(walk.length - 1, 'move');
  if (!hasArrived) return `practice, ${made} so far`;
  if (practiceCheck.result?.value?.problem) return 'practice, not a legal route';
  const isShortest = walk.length - 1 <= route.distance;
  return isShortest ? `practice, ${made}` : `practice, ${made} where ${route.distance} would do`;
}

/** The distances of the picture's squares. They are undefined past a limit, where the page shows no heat map either. */
function heatOf({ options, link, capture }: PageScene, { corner, width, height }: Picture): Promise<Tile | undefined> {
  const input = { options, from: link.from, capture, patch: { corner, width, height, stride: 1n } };
  return new Promise((resolve) => runner.ask({ input, done: ({ value }) => resolve(value) }));
}
