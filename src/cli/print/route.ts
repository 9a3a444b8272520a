import type { Flags } from '../../notation/options.js';
import { routePicture } from '../../draw/picture.js';
import { drawText } from '../../draw/text.js';
import { overLimit, shorten } from '../../model/errors.js';
import { countOf } from '../../notation/count.js';
import { describeRoute, LONGEST_LISTED } from '../../notation/route.js';
import type { Route } from '../../model/route.js';
import { noteIfRouteLeaves } from './infinite-note.js';
import { note, print, printUnreachable, textStyle, toJson } from './output.js';
import type { Visit } from '../input/arguments.js';
import type { Setting } from '../input/setting.js';

export interface PictureOptions extends Flags {
  readonly svg?: string;
}

/** It has a cost on a map whose legend gives costs. */
type PricedRoute = Route<bigint> & { readonly cost?: number };

/** The most squares along each side of a board that is drawn in text. */
const LARGEST_DRAWN = 32;

/** JSON always has the legs, and also the squares up to this many moves. */
const LONGEST_IN_JSON = 10_000n;

const LONGEST_IN_SVG = 200_000n;

export function routeFields(route: Route<bigint>, { json, spelling }: Setting): object {
  const { from, to, distance } = route;
  const legs = route.legs.map(({ steps, times }) => ({ steps: steps.map((step) => spelling.step(step)), times }));
  const squares = distance <= LONGEST_IN_JSON ? Array.from(route, json) : null;
  return { from: json(from), to: json(to), distance, legs, squares };
}

/** Prints a route to `targets`, or that there is none. `heading` starts the JSON answer. */
export async function printRoute(
  route: PricedRoute | undefined,
  question: Visit & { readonly heading: object },
  options: PictureOptions,
): Promise<void> {
  const { spelling, targets, problem } = question;
  const heading = question.costs ? { ...question.heading, cost: route && String(route.cost) } : question.heading;
  if (!route) {
    if (options.svg !== undefined) note('there is no route to draw, so no SVG was saved.');
    return printUnreachable(options.json, heading);
  }
  if (options.svg !== undefined) await saveRoute(options.svg, route, question);
  noteIfRouteLeaves(question, [question.from, ...targets], route);
  if (options.json) return print(toJson({ ...heading, ...routeFields(route, question) }));
  print(countOf(route.distance, 'move') + (question.costs ? `, cost ${route.cost}` : ''));
  print(describeRoute(route, spelling));

  const size = { largest: LARGEST_DRAWN, margin: problem.obstacles ? 2 : 0 };
  const picture = route.distance <= LONGEST_LISTED && routePicture(question, [...route], targets, size);
  const drawn = picture && drawText(picture, spelling, textStyle());
  if (drawn) print(`\n${drawn}`);
}

async function saveRoute(path: string, route: PricedRoute, question: Visit): Promise<void> {
  const { LARGEST_SVG } = await import('../../draw/svg/index.js');
  const { saveSvg } = await import('./save-svg.js');
  // The longer a way round obstacles, the more of its surroundings it takes to see why.
  const size = { largest: LARGEST_SVG, margin: question.problem.obstacles ? 2 + Number(route.distance / 8n) : 1 };
  const picture = route.distance <= LONGEST_IN_SVG && routePicture(question, [...route], question.targets, size);
  if (picture) return saveSvg(path, { ...picture, cost: route.cost }, question.spelling);
  throw overLimit(
    `The route, of ${countOf(route.distance, 'move').replace(/\d+/, shorten)}, is too large to draw: the limits are ${LARGEST_SVG} ` +
      `squares a side and ${LONGEST_IN_SVG} moves. Leave out --svg.`,
  );
}
