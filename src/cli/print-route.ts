import { routePicture } from '../draw/picture.js';
import { drawText } from '../draw/text.js';
import { countOf, describeRoute, LONGEST_LISTED } from '../notation/route.js';
import type { Route } from '../route.js';
import { print, toJson, useColour } from './output.js';
import type { Setting, SettingOptions } from './setting.js';

/** The most squares along each side of a board that is drawn in text. */
const LARGEST_DRAWN = 32;

/** JSON always has the legs, and also the squares up to this many moves. */
const LONGEST_IN_JSON = 10_000n;

export function routeFields(route: Route<bigint>, { json }: Setting): object {
  const { from, to, distance, legs } = route;
  const squares = distance <= LONGEST_IN_JSON ? Array.from(route, json) : null;
  return { from: json(from), to: json(to), distance, legs, squares };
}

export function printRoute(route: Route<bigint>, setting: Setting, options: SettingOptions): void {
  if (options.json) return print(toJson(routeFields(route, setting)));
  print(countOf(route.distance, 'move'));
  print(describeRoute(route, setting.spelling));

  const picture = route.distance <= LONGEST_LISTED && routePicture(setting.board, [...route], LARGEST_DRAWN);
  const drawn = picture && drawText(picture, setting.spelling, useColour(), process.stdout.columns || 140);
  if (drawn) print(`\n${drawn}`);
}
