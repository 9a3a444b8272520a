// Prints every shortest route, each as soon as it is found.
import type { Route } from '../../model/route.js';
import { listLegs, listSquares, LONGEST_LISTED } from '../../notation/route.js';
import type { Spelling } from '../../notation/spelling.js';
import { endsAsJson, type PrintOptions, type Query } from '../answers/question.js';
import { noteIfRouteLeaves } from './infinite-note.js';
import { EXIT, print, toJson, write } from './output.js';
import { routeFields } from './route.js';

export async function printRoutes(query: Query, limit: bigint | undefined, { json }: PrintOptions): Promise<void> {
  const { setting, scene } = query;
  const [from] = query.starts;
  const [to] = query.targets;
  let printed = 0n;
  let noted = false;
  for (const route of scene.solver.routes(from, to)) {
    if (!noted) noted = noteIfRouteLeaves(setting, [from, to], route);
    const line = json ? toJson(routeFields(route, setting)) : onOneLine(route, setting.spelling);
    await write(`${line}\n`);
    printed++;
    if (printed === limit) break;
  }
  if (printed > 0n) return;
  process.exitCode = EXIT.negative;
  print(json ? toJson({ ...endsAsJson(query), distance: null }) : 'unreachable');
}

function onOneLine(route: Route<bigint>, spelling: Spelling): string {
  if (route.distance <= LONGEST_LISTED) return listSquares(route, spelling);
  return [`from ${spelling.square(route.from)}`, ...listLegs(route, spelling)].join('; ');
}
