import { useMemo } from 'preact/hooks';
import { cacheKey } from '../../src/notation/link.js';
import { isOpenKnight, type PageScene } from '../state/scene.js';
import { routeOf } from '../work/found-route.js';
import type { FoundRoute } from '../work/jobs.js';
import { useJob } from '../work/use-job.js';
import { whyDetour } from './detour.js';
import { whyNoRoute } from './no-route.js';
import type { Explanation } from './explanation.js';

/**
 * Why there is no route, or what the obstacles cost.
 * It is undefined while Why is closed, and where a certificate says more.
 */
export function useExplanation(scene: PageScene, found: FoundRoute | undefined): Explanation | undefined {
  const { link, options } = scene;
  const { from, to } = link;
  const isWanted = link.why && !link.noTarget && !link.practice && !isOpenKnight(scene);
  // The same question is also asked of the open board, which has no obstacles.
  const key = `${cacheKey({ ...link, blocked: [] })} ${to}`;
  const openQuestion = { options: { ...options, blocked: [] }, from, to, key, index: 1 };
  const needsOpenRoute = isWanted && options.blocked.length > 0;
  const open = useJob('route', key, needsOpenRoute ? openQuestion : undefined).result?.value;

  return useMemo(() => {
    if (!isWanted || !found || found.movesOnly !== undefined) return undefined;
    const route = routeOf(found);
    if (!route) return whyNoRoute(scene);
    const openRoute = open && routeOf(open);
    return openRoute && whyDetour(scene, route.distance, openRoute);
  }, [scene, found, open]);
}
