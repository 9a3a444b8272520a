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

/** A route has a cost on a map whose legend gives costs. */
export type PrintedRoute = Route<bigint> & { readonly cost?: number };

/** The most squares along each side of a board that is drawn in text. */
const LARGEST_DRAWN = 32;

/** JSON always has the legs, and also the squares up to this many moves. */
const LONGEST_IN_JSON = 10_000n;

/** About a gigabyte of text. */
const MOST_LINES = 100_000_000n;

/** The most moves of a visit that is listed leg by leg. Finding where it meets its targets needs all its squares. */
const LONGEST_BY_LEGS = 10_000n;

const LONGEST_IN_SVG = 200_000n;

// A picture shows some squares round its route. Only its looks rest on these numbers.
const MARGIN_WITH_OBSTACLES = 2;
/** The longer a way round obstacles, the more of its surroundings an SVG needs to show why the way is so long. */
const MOVES_PER_EXTRA_MARGIN = 8n;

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

  if (route.distance > LONGEST_LISTED) return;
  const margin = scene.problem.obstacles ? MARGIN_WITH_OBSTACLES : 0;
  const picture = routePicture(scene, [...route], targets, { largest: LARGEST_DRAWN, margin });
  const drawn = picture && drawText(picture, setting.spelling, textStyle());
  if (drawn) print(`\n${drawn}`);
}

/** A line for each leg, with its squares unless the leg is too long to list. */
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
  const extraMargin = Number(route.distance / MOVES_PER_EXTRA_MARGIN);
  const margin = scene.problem.obstacles ? MARGIN_WITH_OBSTACLES + extraMargin : 1;
  const size = { largest: LARGEST_SVG, margin };
  const picture = route.distance <= LONGEST_IN_SVG ? routePicture(scene, [...route], targets, size) : undefined;
  if (!picture) {
    const moves = countOf(route.distance, 'move').replace(/\d+/, shorten);
    throw overLimit(
      `The route, of ${moves}, is too large to draw: the limits are ${LARGEST_SVG} ` +
        `squares a side and ${LONGEST_IN_SVG} moves. Leave out --svg.`,
    );
  }
  const isByLegs = legs.length > 0 && isTangled(picture.route) && fitsLegByLeg(picture, legs);
  if (isByLegs) writeSvg(path, drawLegsSvg(picture, legs, setting.spelling));
  else saveSvg(path, { ...picture, cost: route.cost }, setting.spelling);
}
