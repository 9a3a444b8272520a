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
  readonly search: Job<FoundRoute>;
  readonly route?: Route<bigint>;
  /** Which of the shortest routes that is. */
  readonly index: number;
  /** Whether the route that the link asks for is still being listed. */
  readonly isListing: boolean;
  /** Why the route that the link asks for could not be listed, so that the first stands in. */
  readonly unlisted?: Failure;
  readonly count: Job<Count>;
  readonly explanation?: Explanation;
  /** In practice, the start and the squares moved to. */
  readonly walk?: readonly Point[];
  readonly hasArrived: boolean;
  readonly practiceCheck: Job<PracticeResult>;
  readonly tour?: TourJob;
}

export function useAnswer(scene: PageScene): PageAnswer {
  const { link, options, key: sceneKey } = scene;
  const tour = useTour(scene);
  const { from, to, route: index = 1, practice, noTarget } = link;
  const [question, key] = [{ options, from, to }, `${sceneKey} ${to}`];
  // Each has a worker of its own, so that a long or refused count or listing never holds the distance back.
  const search = useJob('route', key, noTarget ? undefined : { ...question, key, index: 1 });
  const other = useJob('route', `${key} ${index}`, index > 1 && !noTarget ? { ...question, key, index } : undefined);
  const count = useJob('count', key, noTarget ? undefined : question);
  const walk = practice && [from, ...practice];
  const hasArrived = walk !== undefined && !noTarget && samePoint(walk[walk.length - 1], to);
  const practiceCheck = useJob('judge', `${key} ${practice}`, hasArrived ? { ...question, walk } : undefined);

  // Until the next route is listed, the last one shown is still an answer to this question.
  const shown = useRef<{ key: string; found?: FoundRoute } | undefined>(undefined);
  const waiting = other.isBusy && shown.current?.key === key ? shown.current.found : undefined;
  const found = other.result?.value ?? waiting ?? search.result?.value;
  shown.current = { key, found };
  const route = useMemo(() => found && routeOf(found), [found]);
  const explanation = useExplanation(scene, search.result?.value);
  const unlisted = route && other.result?.failure;
  return {
    search,
    route,
    index: found?.index ?? 1,
    isListing: other.isBusy,
    unlisted,
    count,
    explanation,
    walk,
    hasArrived,
    practiceCheck,
    tour,
  };
}
