// A route as text, as JSON and as a picture.
import { routePicture } from '../../draw/picture.js';
import { drawText } from '../../draw/text.js';
import { describeLeg, isTangled, legsOfVisit, type VisitLeg } from '../../draw/visit-legs.js';
import { overLimit, shorten } from '../../model/errors.js';
import type { Route } from '../../model/route.js';
import type { Point } from '../../model/square.js';
import { countOf } from '../../notation/count.js';
import { describeRoute, LONGEST_LISTED } from '../../notation/route.js';
import type { Spelling } from '../../notation/spelling.js';
import type { PrintOptions, Query } from '../answers/question.js';
import type { Setting } from '../input/setting.js';
import { noteIfRouteLeaves } from './infinite-note.js';
import { EXIT, note, print, stream, textStyle, type Text } from './output.js';

/** It has a cost on a map whose legend gives costs. */
export type PrintedRoute = Route<bigint> & { readonly cost?: number };

/** The most squares along each side of a board that is drawn in text. */
const LARGEST_DRAWN = 32;

/** JSON always has the legs, and also the squares up to this many moves. */
const LONGEST_IN_JSON = 10_000n;

/** About a gigabyte of text. */
const MOST_LINES = 100_000_000n;

/** To find where a visit meets its targets, every square of it is listed. */
const LONGEST_BY_LEGS = 10_000n;

const LONGEST_IN_SVG = 200_000n;

export function routeFields(route: Route<bigint> | undefined, { json, spelling }: Setting): object {
  if (!route) return { distance: null };
  const { from, to, distance } = route;
  const legs = route.legs.map(({ steps, times }) => ({ steps: steps.map((step) => spelling.step(step)), times }));
  const squares = distance <= LONGEST_IN_JSON ? Array.from(route, json) : null;
  return { from: json(from), to: json(to), distance, legs, squares };
}

export function* oneSquareALine(squares: Iterable<Point>, count: bigint, spelling: Spelling): Generator<string> {
  if (count > MOST_LINES) {
    throw overLimit(`A list of ${shorten(String(count))} squares is over the limit of ${MOST_LINES} for printing.`);
  }
  let separator = '';
  for (const square of squares) {
    yield separator + spelling.square(square);
    separator = '\n';
  }
}

/** Prints a route through the query's targets, or that there is none. */
export async function printRoute(
  route: PrintedRoute | undefined,
  query: Query,
  options: PrintOptions,
  json: () => Text,
): Promise<void> {
  const { setting, scene, starts, targets } = query;
  if (!route) {
    if (options.svg !== undefined) note('there is no route to draw, so no SVG was saved.');
    process.exitCode = EXIT.negative;
    return stream(options.json ? json() : 'unreachable');
  }
  const mayHaveLegs = (targets.length > 1 || query.closed) && route.distance <= LONGEST_BY_LEGS;
  const legs = mayHaveLegs ? legsOfVisit([...route], targets, query.order === 'given') : [];
  if (options.svg !== undefined) await saveRoute(options.svg, route, legs, query);
  noteIfRouteLeaves(setting, [...starts, ...targets], route);
  if (options.json) return stream(json());
  print(countOf(route.distance, 'move') + (setting.costs ? `, cost ${route.cost}` : ''));
  print(describeRoute(route, setting.spelling));
  if (legs.length > 0) print(`\n${listVisitLegs(legs, setting.spelling)}`);
  if (legs.length > 0 && isTangled([...route])) return;

  const size = { largest: LARGEST_DRAWN, margin: scene.problem.obstacles ? 2 : 0 };
  const picture = route.distance <= LONGEST_LISTED && routePicture(scene, [...route], targets, size);
  const drawn = picture && drawText(picture, setting.spelling, textStyle());
  if (drawn) print(`\n${drawn}`);
}

/** A line for each leg, with its squares unless it is long itself. */
function listVisitLegs(legs: readonly VisitLeg[], spelling: Spelling): string {
  const headings = legs.map((leg) => describeLeg(leg, spelling));
  const headingWidth = Math.max(...headings.map(({ length }) => length));
  const lines = legs.map((leg, index) => {
    const number = String(index + 1).padStart(String(legs.length).length);
    const squares = leg.length - 1 <= LONGEST_LISTED ? leg.map((square) => spelling.square(square)) : [];
    return `${number}. ${headings[index].padEnd(headingWidth)}  ${squares.join(' ')}`.trimEnd();
  });
  return lines.join('\n');
}

async function saveRoute(
  path: string,
  route: PrintedRoute,
  legs: readonly VisitLeg[],
  { setting, scene, targets }: Query,
): Promise<void> {
  const { LARGEST_SVG } = await import('../../draw/svg/index.js');
  const { drawLegsSvg, fitsLegByLeg } = await import('../../draw/svg/visit-legs.js');
  const { saveSvg, writeSvg } = await import('./save-svg.js');
  // The longer a way round obstacles, the more of its surroundings it takes to see why.
  const size = { largest: LARGEST_SVG, margin: scene.problem.obstacles ? 2 + Number(route.distance / 8n) : 1 };
  const picture = route.distance <= LONGEST_IN_SVG && routePicture(scene, [...route], targets, size);
  const isByLegs = picture && legs.length > 0 && isTangled(picture.route) && fitsLegByLeg(picture, legs);
  if (isByLegs) return writeSvg(path, drawLegsSvg(picture, legs, setting.spelling));
  if (picture) return saveSvg(path, { ...picture, cost: route.cost }, setting.spelling);
  throw overLimit(
    `The route, of ${countOf(route.distance, 'move').replace(/\d+/, shorten)}, is too large to draw: the limits are ${LARGEST_SVG} ` +
      `squares a side and ${LONGEST_IN_SVG} moves. Leave out --svg.`,
  );
}
