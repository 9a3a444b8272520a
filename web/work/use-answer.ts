// Asks the workers everything about one scene, apart from its heat map.
import { useMemo, useRef } from 'preact/hooks';
import type { Route } from '../../src/index.js';
import { samePoint, type Point } from '../../src/model/square.js';
import type { Explanation } from '../reasons/explanation.js';
import { useExplanation } from '../reasons/use-explanation.js';
import type { PageScene } from '../state/scene.js';
import { useTour, type TourJob } from '../tour/use-tour.js';
import { routeOf } from './found-route.js';
import type { Count, Failure, FoundRoute, PracticeResult } from './jobs.js';
import { useJob, type Job } from './use-job.js';

export interface PageAnswer {
  /** The search for the first route, which settles the distance. */
  readonly search: Job<FoundRoute>;
  /** The route to show. */
  readonly route?: Route<bigint>;
  /** Which of the shortest routes `route` is, counted from 1. */
  readonly index: number;
  /** Whether the route that the link asks for is still being listed. */
  readonly isListing: boolean;
  /** Why the route that the link asks for could not be listed. The first route is then shown in its place. */
  readonly unlisted?: Failure;
  readonly count: Job<Count>;
  readonly explanation?: Explanation;
  /** In practice, the start and the squares moved to. */
  readonly walk?: readonly Point[];
  /** In practice, whether the walk is on the target. The walk is checked only then. */
  readonly hasArrived: boolean;
  readonly practiceCheck: Job<PracticeResult>;
  readonly tour?: TourJob;
}

export function useAnswer(scene: PageScene): PageAnswer {
  const { link, options, key: sceneKey } = scene;
  const tour = useTour(scene);
  const { from, to, route: index = 1, practice, noTarget } = link;
  const question = { options, from, to };
  const key = `${sceneKey} ${to}`;
  // Each job has a worker of its own, so that a long or refused count or listing never holds the distance back.
  const search = useJob('route', key, noTarget ? undefined : { ...question, key, index: 1 });
  const wantsLaterRoute = index > 1 && !noTarget;
  const listing = useJob('route', `${key} ${index}`, wantsLaterRoute ? { ...question, key, index } : undefined);
  const count = useJob('count', key, noTarget ? undefined : question);
  const walk = practice && [from, ...practice];
  const hasArrived = walk !== undefined && !noTarget && samePoint(walk[walk.length - 1], to);
  const practiceCheck = useJob('judge', `${key} ${practice}`, hasArrived ? { ...question, walk } : undefined);

  // Until the next route is listed, the last one shown is still an answer to this question.
  const shown = useRef<{ key: string; found?: FoundRoute } | undefined>(undefined);
  const previous = listing.isBusy && shown.current?.key === key ? shown.current.found : undefined;
  const found = listing.result?.value ?? previous ?? search.result?.value;
  shown.current = { key, found };
  const route = useMemo(() => found && routeOf(found), [found]);
  const explanation = useExplanation(scene, search.result?.value);
  const unlisted = route && listing.result?.failure;
  return {
    search,
    route,
    index: found?.index ?? 1,
    isListing: listing.isBusy,
    unlisted,
    count,
    explanation,
    walk,
    hasArrived,
    practiceCheck,
    tour,
  };
}

/** Whether the answer itself is still awaited. A count, or a later route, does not hold it back. */
export function isPending({ search, practiceCheck, tour }: PageAnswer): boolean {
  return search.isBusy || practiceCheck.isBusy || tour?.isBusy === true;
}

/** The number of moves in the tour or route that is shown, or 0 if there is none. */
export function movesToPlay({ tour, route }: PageAnswer): bigint {
  if (tour?.found) return tour.found.size - 1n;
  return route?.distance ?? 0n;
}
