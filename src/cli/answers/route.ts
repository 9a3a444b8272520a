// The questions whose answer is a route.
import { badOption } from '../../model/errors.js';
import type { Route } from '../../model/route.js';
import { samePoint } from '../../model/square.js';
import { judgeRoute } from '../judge/route.js';
import { judgeValue } from '../judge/value.js';
import { toJson } from '../print/output.js';
import { oneSquareALine, printRoute, routeFields, type PrintedRoute } from '../print/route.js';
import { cheapestRoute } from './costs.js';
import { endsAsJson, type Query, type Question } from './question.js';

export const route: Question<PrintedRoute | undefined> = {
  answer({ setting: { costs }, scene, starts: [from], targets: [to] }) {
    return costs ? cheapestRoute(scene.problem, costs, from, to) : scene.solver.route(from, to);
  },
  isMissing: (found) => !found,
  text: (found, { setting }) => found && oneSquareALine(found, found.distance + 1n, setting.spelling),
  json(found, query) {
    const cost = query.setting.costs ? { cost: found?.cost?.toString() } : {};
    return toJson({ ...endsAsJson(query), ...cost, ...routeFields(found, query.setting) });
  },
  judge: (printed, found, query) => judgeRoute(printed, found as PrintedRoute, query),
  print: (found, query, options) => printRoute(found, query, options, () => route.json(found, query)),
};

export const visit: Question<Route<bigint> | undefined> = {
  answer(query) {
    const { setting, scene, starts, targets, closed, order } = query;
    // A route to the nearest target ends at its first capture.
    if (order === 'nearest') return scene.solver.nearest(starts, targets);
    if (setting.options.safe) refuseCaptures(query);
    return scene.solver.visitAll(starts[0], targets, { closed, ordered: order === 'given' });
  },
  isMissing: (found) => !found,
  text: (found) => found?.distance.toString(),
  json(found, { setting, starts, targets, closed = false }) {
    const heading = { from: setting.json(starts[0]), targets: targets.map(setting.json), closed };
    return toJson({ ...heading, ...routeFields(found, setting) });
  },
  judge: (printed, found) => judgeValue(printed, (found as Route<bigint>).distance),
  print(found, query, options) {
    const targets = found && query.order === 'nearest' ? [found.to] : query.targets;
    return printRoute(found, { ...query, targets }, options, () => visit.json(found, query));
  },
};

/**
 * Refuses a safe visit that goes on after a capture. A captured piece attacks no more, so the later moves would be made
 * in another position.
 */
function refuseCaptures({ setting, scene: { pieces = [] }, starts: [from], targets, closed }: Query): void {
  const others = targets.filter((target) => !samePoint(target, from));
  const mover = pieces.find(({ square }) => samePoint(square, from));
  const enemies = pieces.filter(({ side }) => side !== mover?.side);
  const capture = enemies.find(({ square }) => others.some((other) => samePoint(other, square)));
  if (!capture) return;
  const isLastMove = !closed && others.every((other) => samePoint(other, capture.square));
  if (isLastMove) return;
  throw badOption(
    `Taking the ${capture.kind} on ${setting.spelling.square(capture.square)} changes which squares are safe. ` +
      'Leave out --safe, or ask for one capture at a time with route.',
  );
}
